/**
 * Where nothing stands on the straight line between two cells, that line is a shortest path, and no search is needed.
 * Time: O(its length), and among walls it soon fails. Tested with the engine "auto", against the oracle.
 */
import type { Cell, Path } from "../../types.js";
import { CellLine } from "../answers/cell-line.js";
import { PlainLines } from "../answers/plain-lines.js";
import { type GridJob, isBounded } from "../job.js";
import { openDistance } from "../model/moves.js";

/** Longer lines are left to the engines, which keep to the budget. */
const LONGEST = 2 ** 16;

/** `null` says nothing of other paths. For a distance, the path has only its ends. */
export function lineOfSight(job: GridJob): Path<Cell> | null {
  const { question, sources, targets } = job;
  if (question !== "distance" && question !== "shortestPath") return null;
  if (sources.length !== 1 || targets?.length !== 1 || job.delays || !isBounded(job)) return null;
  const { rules } = job;
  if (rules.extra.costs || job.wholeCosts || !PlainLines.takes(rules)) return null;
  const from = sources[0]!;
  const to = targets[0]!;
  const moves = openDistance(rules.neighbourhood!, from, to);
  const diagonals = Math.abs(to.x - from.x) + Math.abs(to.y - from.y) - moves;
  const distance = moves - diagonals + diagonals * (rules.extra.diagonalCost ?? 1);
  if (distance > job.steps || moves >= Math.min(job.budget.maxStates ?? LONGEST, LONGEST)) return null;
  const line = new CellLine(from, to, moves, rules.neighbourhood !== "four");
  const isClear =
    rules.walls.isOpenAround(from, to) || line.isClear(rules.walls, rules.neighbourhood === "eight-no-cut");
  if (!isClear) return null;
  return { distance, path: question === "distance" ? [from, to] : line.cells() };
}
