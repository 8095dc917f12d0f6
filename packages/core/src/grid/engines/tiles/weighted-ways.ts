/** The kernels' ways to search a weighted grid, and which of them suit a job. */
import { seedsOf } from "../../../search/job.js";
import type { Cell } from "../../../types.js";
import type { BoundedJob } from "../../job.js";
import { GAVE_UP, runTo } from "./drive.js";
import { KERNEL_MOVES } from "./kernel-moves.js";
import type { Lengths } from "./lengths.js";
import { fitsMachine, type Machine, withMachine } from "./machine.js";
import { OctileMachine } from "./octile-machine.js";
import { isMaze } from "./survey.js";
import {
  PAID,
  type SweepMachine,
  TerrainMachine,
  type WeightedKernel,
  WideMachine,
} from "./sweep-machine.js";

/** No kernel has labels above this. */
export const LONGEST = 0x7f000000;

/** A search that has its sources. */
export interface Search {
  readonly machine: Machine<WeightedKernel>;
  /** Whether it stops by itself at the goal. */
  readonly hasGoal: boolean;
  /** Settles every length up to `limit`. Returns false if the kernel ran out of room. */
  runTo(limit: number): boolean;
}

type Use<Answer> = (search: Search) => Answer | typeof GAVE_UP;

/** A bucket is about as wide as half the way across a tile. */
function bucketShift({ least, greatest, straight }: Lengths): number {
  return Math.max(
    4,
    Math.round(Math.log2(6 * straight * Math.sqrt(Math.max(least, 1) * Math.max(greatest, 1)))),
  );
}

function bySweep<Answer>(
  job: BoundedJob,
  lengths: Lengths,
  end: Cell | null,
  use: Use<Answer>,
): Answer | typeof GAVE_UP {
  const { walls, neighbourhood, extra } = job.rules;
  const { costs, scale, unit } = lengths;
  const paid = !costs ? PAID.noCell : extra.reversed ? PAID.left : PAID.entered;
  // See kernels/terrain/index.ts.
  const prepays = neighbourhood === "four" && paid === PAID.left;
  const seeds = seedsOf(job).map(({ state: { x, y }, delay }) => {
    const label = Math.round(delay * unit);
    return {
      x,
      y,
      label: label / unit === delay ? label + (prepays ? Math.round(costs!.at(x, y) * scale) : 0) : Infinity,
    };
  });
  if (seeds.some(({ label }) => label > LONGEST / 2)) return GAVE_UP;
  if (prepays) seeds.sort((a, b) => a.label - b.label);
  const goal = seeds.length === 1 ? end : null;

  const Kind = neighbourhood === "four" ? TerrainMachine : WideMachine;
  return withMachine<SweepMachine, Answer | typeof GAVE_UP>(Kind, { walls, lengths }, (machine) => {
    const { kernel } = machine;
    kernel.setPayment(paid, KERNEL_MOVES[neighbourhood!], lengths.straight, lengths.diagonal);
    kernel.begin(goal?.x ?? -1, goal?.y ?? -1, goal ? lengths.least : 0, bucketShift(lengths));
    let next = 0;
    const runSeeded = (limit: number): boolean => {
      const last = limit + (prepays ? lengths.greatest : 0);
      for (; next < seeds.length && seeds[next]!.label <= last; next++) {
        const { x, y, label } = seeds[next]!;
        if (next > 0 && label > seeds[next - 1]!.label && !runTo(job, kernel, label, 0, unit)) return false;
        if (!kernel.seed(x, y, label)) return false;
      }
      return runTo(job, kernel, last, 0, unit);
    };
    return use({ machine, hasGoal: goal !== null, runTo: runSeeded });
  });
}

function byOctile<Answer>(
  job: BoundedJob,
  lengths: Lengths,
  goal: Cell | null,
  jumps: boolean,
  use: Use<Answer>,
): Answer | typeof GAVE_UP {
  const { walls, neighbourhood } = job.rules;
  return withMachine(OctileMachine, { walls, lengths, moves: KERNEL_MOVES[neighbourhood!] }, (machine) => {
    const { kernel } = machine;
    kernel.begin(goal?.x ?? -1, goal?.y ?? -1, jumps);
    if (!job.sources.every(({ x, y }) => kernel.seed(x, y))) return GAVE_UP;
    return use({
      machine,
      hasGoal: goal !== null,
      runTo: (limit) => runTo(job, kernel, limit, 0, lengths.unit),
    });
  });
}

/**
 * Where only diagonals cost more, mazes go by rounds, and one goal on other ground by jumps.
 * The rest, and whatever those give up, is swept.
 */
export function onKernel<Answer>(
  job: BoundedJob,
  lengths: Lengths,
  goal: Cell | null,
  use: Use<Answer>,
): Answer | typeof GAVE_UP {
  const { walls, neighbourhood } = job.rules;
  if (!fitsMachine(walls)) return GAVE_UP;
  const { costs, straight, diagonal } = lengths;
  if (!costs && !job.delays && straight < diagonal && diagonal < 2 * straight) {
    const hasCorridors = isMaze(walls, neighbourhood!);
    const answer = hasCorridors || goal ? byOctile(job, lengths, goal, !hasCorridors, use) : GAVE_UP;
    if (answer !== GAVE_UP) return answer;
  }
  return bySweep(job, lengths, goal, use);
}
