/**
 * Whole fields by four moves in a narrow maze that is asked often, by the junctions kernel.
 * Time: O(cells), at a fraction of a search's cost for each. Memory: about 8 bytes a cell.
 * Tested against the oracle on mazes with and without loops, wrapped too, through long rows of edits.
 */
import type { BoundedJob } from "../../job.js";
import { LARGEST_DISTANCE } from "../field.js";
import { copyBands, GAVE_UP, runTo } from "./drive.js";
import { JunctionsMachine } from "./junctions-machine.js";
import { withMachine } from "./machine.js";
import { isMaze } from "./survey.js";

/** SIDE in kernels/junctions/blocks.ts. */
const BLOCK_SIDE = 64;
/** A larger machine would not be kept. */
const MOST_BLOCKS = 4096;
/** Contracting a whole maze takes less time than this many fields without it. */
const FIELDS_TO_CONTRACT = 4;
/** The time that one field saves pays for contracting this share of the blocks, for its sources or after an edit. */
const FREE_SHARE = 1 / 8;

/** What a family of grids has spent on fields since its maze was last contracted, if it ever was. */
interface Account {
  fields: number;
  price: number;
  hasMachine: boolean;
}

const accounts = new WeakMap<object, Account>();

function suitsJunctions({ rules: { walls, neighbourhood }, sources, delays, steps }: BoundedJob): boolean {
  const blocks = Math.ceil(walls.width / BLOCK_SIDE) * Math.ceil(walls.height / BLOCK_SIDE);
  const fits = sources.length > 0 && sources.length <= blocks * FREE_SHARE && blocks <= MOST_BLOCKS;
  return neighbourhood === "four" && !delays && steps === Infinity && fits && isMaze(walls, "four");
}

function fill(job: BoundedJob, machine: JunctionsMachine, distances: Int32Array): true | typeof GAVE_UP {
  const { kernel } = machine;
  const { width, height } = job.rules.walls;
  for (const [index, { x, y }] of job.sources.entries()) kernel.setSource(index, x, y);
  for (let y = 0; y < height; y += BLOCK_SIDE) {
    if (!kernel.contractRow(y)) return GAVE_UP;
    job.budget.check(0, 0);
  }
  kernel.begin();
  if (!runTo(job, kernel, LARGEST_DISTANCE)) return GAVE_UP;
  copyBands(machine.band(width * 8), width, distances, kernel.emit);
  return true;
}

export function fillByJunctions(job: BoundedJob, distances: Int32Array): true | typeof GAVE_UP {
  if (!suitsJunctions(job)) return GAVE_UP;
  const { walls, extra } = job.rules;
  const account = accounts.get(walls.family) ?? { fields: 0, price: FIELDS_TO_CONTRACT, hasMachine: false };
  accounts.set(walls.family, account);
  const isPaidFor = account.fields++ >= account.price;
  if (!isPaidFor && !account.hasMachine) return GAVE_UP;
  return withMachine(JunctionsMachine, { walls, wraps: extra.wrap === true }, (machine) => {
    account.hasMachine = isPaidFor || machine.kernel.staleShare() <= FREE_SHARE;
    account.fields = 0;
    if (account.hasMachine) return fill(job, machine, distances);
    // Large edits undid the work, and may well do so again.
    account.price *= 2;
    return GAVE_UP;
  });
}
