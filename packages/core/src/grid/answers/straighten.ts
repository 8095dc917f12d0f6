/**
 * Makes a shortest path look as a person would walk it, whichever engine found it. A stretch is replaced by
 * the line between its ends wherever the step rule allows that line at no more cost, the longest stretch first.
 * Time: O(n) for n cells. Tested by replaying every path, and by its distance from the line.
 */
import type { Cell, Path } from "../../types.js";
import type { GridJob } from "../job.js";
import { PlainLines } from "./plain-lines.js";
import { RuledLines } from "./ruled-lines.js";

/** The straight lines between the cells of one path, which are named by their places in it. */
export interface Lines {
  /** The last cell that a line from `start` could reach at all. `start` only grows. */
  horizon(start: number): number;
  /** Whether there is a line that is as good as the path. */
  joins(start: number, end: number): boolean;
  /** Puts a line that `joins` in the place of its stretch. Stretches come in order. */
  replace(start: number, end: number): void;
  /** The path with its lines. */
  finish(): Cell[];
}

/** An engine's path. One that it pulled taut itself needs no straightening. */
export interface FoundPath extends Path<Cell> {
  readonly isTaut?: true;
}

/** A stretch shorter than this strays too little to be worth a look. */
const SHORTEST_STRETCH = 4;
/** Where a line this long is barred, the ground is too cluttered for a shorter one to show. */
const FIRST_STRETCH = 12;

/** Doubles the stretch until its line is barred. Gives `start` if even the shortest is. */
function farthestJoined(lines: Lines, start: number, horizon: number): number {
  let end = start;
  for (let span = FIRST_STRETCH; end < horizon; span *= 2) {
    const tried = Math.min(start + span, horizon);
    if (tried - start < SHORTEST_STRETCH || !lines.joins(start, tried)) break;
    end = tried;
  }
  return end;
}

/** The path and its cells are used up. */
export function straighten({ rules, budget }: GridJob, path: Cell[]): Cell[] {
  if (path.length < 3) return path;
  const lines: Lines = PlainLines.takes(rules) ? new PlainLines(rules, path) : new RuledLines(rules, path);
  const last = path.length - 1;
  for (let start = 0, checkAt = 4096; start < last; ) {
    const horizon = lines.horizon(start);
    const isOneLine = start === 0 && horizon === last && lines.joins(0, last);
    const end = isOneLine ? last : farthestJoined(lines, start, horizon);
    if (end > start) lines.replace(start, end);
    start = end > start ? end : Math.min(start + FIRST_STRETCH / 2, horizon);
    if (start < checkAt) continue;
    budget.check(0, start);
    checkAt = start + 4096;
  }
  return lines.finish();
}
