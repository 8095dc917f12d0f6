/** What the searches on every kernel do alike: running one within the budget, and reading its answers. */
import type { Cell, Distances } from "../../../types.js";
import type { BoundedJob } from "../../job.js";
import type { Kernel, Machine } from "./machine.js";

/** What `run` returns. The same numbers as in kernels/layout.ts. */
const DONE = 0;
const PAUSED = 1;
/** Short enough for the optimized code to take over early, which happens only between calls. */
const TILES_PER_RUN = 1024;
const PATH_CELLS = 4096;

/** A kernel's word that it cannot finish this job, so that the next way should be tried. */
export const GAVE_UP = undefined;

export interface RunningKernel extends Kernel {
  run(tiles: number, limit: number): number;
  currentKey(): number;
  cellsReached(): number;
}

export interface SearchKernel extends RunningKernel {
  labelAt(x: number, y: number): number;
  walkBack(x: number, y: number): number;
}

/** Settles every label up to `limit`. Returns false if the kernel ran out of room. */
export function runTo(job: BoundedJob, kernel: RunningKernel, limit: number, base = 0, unit = 1): boolean {
  const { width, height } = job.rules.walls;
  for (;;) {
    const status = kernel.run(TILES_PER_RUN, limit);
    const reached = Math.min(kernel.cellsReached(), width * height);
    job.budget.hold(reached);
    if (status !== PAUSED) return status === DONE;
    job.budget.check(base + Math.floor(kernel.currentKey() / unit), reached);
  }
}

/** Fills `cells` eight rows at a time, from the band that `emit` writes. */
export function copyBands(band: Distances, width: number, cells: Distances, emit: (y: number) => void): void {
  for (let y = 0, start = 0; start < cells.length; y += 8, start += width * 8) {
    emit(y);
    cells.set(start + band.length <= cells.length ? band : band.subarray(0, cells.length - start), start);
  }
}

export interface Nearest {
  readonly target: Cell;
  readonly distance: number;
}

/** The first of the nearest targets within `limit`. `distanceOf` gives -1 for one that is not reached. */
export function nearestOf(
  targets: readonly Cell[],
  limit: number,
  distanceOf: (cell: Cell) => number,
): Nearest | null {
  let best: Nearest | null = null;
  for (const target of targets) {
    const distance = distanceOf(target);
    if (distance >= 0 && distance <= limit && distance < (best?.distance ?? Infinity))
      best = { target, distance };
  }
  return best;
}

/** The path to a cell that was reached. */
export function walkBack(job: BoundedJob, machine: Machine<SearchKernel>, target: Cell): Cell[] {
  const band = machine.band(PATH_CELLS * 2);
  const parts: Cell[][] = [];
  for (let end = target, count = PATH_CELLS, length = 1; count === PATH_CELLS; end = parts.at(-1)![0]!) {
    count = machine.kernel.walkBack(end.x, end.y);
    length += count;
    job.budget.holdList(length, "the path");
    // An array of the right length is filled several times as fast as one that grows.
    const part = new Array<Cell>(parts.length === 0 ? count + 1 : count);
    for (let index = 0, at = count * 2 - 2; index < count; index++, at -= 2)
      part[index] = { x: band[at]!, y: band[at + 1]! };
    if (parts.length === 0) part[count] = target;
    if (parts.push(part) === 1 && count < PATH_CELLS) return part;
  }
  return ([] as Cell[]).concat(...parts.reverse());
}
