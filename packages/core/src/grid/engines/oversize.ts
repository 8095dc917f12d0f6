import { option, overLimit, say } from "../../errors.js";
import { seedsOf } from "../../search/job.js";
import type { Cell } from "../../types.js";
import { type GridJob, isInfinite } from "../job.js";
import { beyond } from "../model/rules.js";
import { coverOf } from "./flood-times.js";
import { coveredCells, formula } from "./formula.js";

const STEPS = option("steps");
const TIMEOUT = option("timeoutMs");

/** More than any engine manages on any machine. */
const CELLS_PER_MS = { queue: 3e5, tiles: 1e7 };

/** A lower bound for any moves: two that point different ways fill a triangle, and one a line. */
function fewestCells(job: GridJob, moves: readonly Cell[]): number {
  const steps = job.steps - (seedsOf(job)[0]?.delay ?? job.steps);
  const first = moves[0]!;
  return moves.some(({ x, y }) => x * first.y !== y * first.x) ? steps ** 2 / 2 : steps;
}

/** Refuses, before it starts, a flood that is known never to finish within its limits. */
export function refuseOversizedFlood(job: GridJob): void {
  const { engine, rules } = job;
  if ((job.question !== "spread" && job.question !== "layerSizes") || !isInfinite(job)) return;
  const moves = job.rules.offsets.filter(({ x, y }) => x !== 0 || y !== 0);
  if (!job.rules.walls.isEmpty || moves.length === 0 || job.sources.length === 0) return;
  const unbarred = { moves: "any", rules: ["weighted", "costs", "links", "reversed"] } as const;
  if (job.steps === Infinity && !beyond(unbarred, rules))
    throw overLimit(
      say`a spread on an infinite grid without walls never ends; give ${STEPS}`,
      "endless",
      "steps",
    );
  if (rules.weighted) return;
  const { timeoutMs } = job.budget;
  if (formula.obstacle?.(job)) {
    const cells = Math.floor(fewestCells(job, moves));
    if ((engine === "auto" || engine === "queue") && cells > CELLS_PER_MS.queue * timeoutMs) {
      throw overLimit(
        say`${job.steps} steps reach ${BigInt(cells)} cells or more, too many to visit within ${timeoutMs} ms; use fewer ${STEPS}, or raise ${TIMEOUT}`,
        "time",
        "timeoutMs",
      );
    }
    return;
  }
  if (engine !== "queue" && engine !== "tiles") return;
  // Counting the cells of many sources takes longer than tiles take to visit them.
  if (engine === "tiles" && coverOf(job, job.sources).cells <= CELLS_PER_MS.tiles * timeoutMs) return;
  const cells = Number(coveredCells(job, seedsOf(job), job.steps));
  if (cells > CELLS_PER_MS[engine] * timeoutMs) {
    throw overLimit(
      say`the "${engine}" engine cannot visit ${cells} cells within ${timeoutMs} ms; use "formula" or "auto", or raise ${TIMEOUT}`,
      "time",
      "timeoutMs",
    );
  }
  if (engine === "queue") job.budget.hold(cells, cells / 8);
}
