import type { Cell } from "@breadth/core";
import type { GridScene } from "./grounds";
import type { Bounds } from "./viewport";

/** Each cell's way back: `offsets[codes[index] - 1]`, and 0 for none. */
export interface Arrows {
  readonly codes: Uint8Array;
  readonly offsets: Cell[];
}

/** The cells of fronts too small to show up in a sample: tick t's are `thinStarts[t]` up to `[t + 1]`. */
export interface ThinFronts {
  readonly thinCells: Int32Array;
  readonly thinStarts: Int32Array;
}

/** What is known of each cell, row-major. */
export interface Field extends Bounds, ThinFronts {
  /** When each cell is reached, -1 for never. Past the timeline's end, it is not shown. */
  readonly ticks: Int32Array;
  /** -1 where unreached. Left out where a tick is a step, so that `ticks` are the distances. */
  readonly distances?: Int32Array | Float64Array | undefined;
  /** How many ticks more than one each cell stays in the front, and a bound on that. */
  readonly lingers?: { readonly ticks: Uint16Array; readonly most: number } | undefined;
  /** Each cell's nearest source, where there are several. A large field has them only to be coloured by them. */
  readonly owners?: Uint8Array | Int32Array | undefined;
  /** Each cell's region, -1 for a wall. Only to be coloured by them. */
  readonly regions?: Int32Array | undefined;
  /** 1 on every shortest path, where the scene asks for them. */
  readonly onShortest?: Uint8Array | undefined;
  /** Only where they were asked for. */
  readonly arrows?: Arrows | undefined;
}

/** What is known where the lines of a plane cross, row-major. The first and last lines are the edges. */
export interface Blocks extends Bounds {
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  readonly steps: number;
  /** More than `steps` where unreached. */
  readonly distances: Int32Array;
  /** Only to be coloured by them. */
  readonly owners?: Field["owners"];
}

/** A search that takes one cell a tick. */
export interface QueueRun {
  /** Cells by their index in the field, as they leave the queue: the first at tick 1. */
  readonly order: Int32Array;
  /** By tick. */
  readonly narration: readonly string[];
}

export interface GridSolution {
  readonly scene: GridScene;
  /** The timeline's last tick. See `stepAt` for how far the search has come by each. */
  readonly length: number;
  /** The distance at which the timeline ends. */
  readonly lastStep: number;
  /** By tick, where the distances are not evenly spaced. */
  readonly steps?: Float64Array | undefined;
  /** By tick: the cells in the front, and all reached by then. */
  readonly fronts: Float64Array;
  readonly totals: Float64Array | readonly bigint[];
  /** To the nearest goal; `null` without one, or where none is reached. */
  readonly distance: number | null;
  /** Empty where there is none, or it is too long to draw. */
  readonly path: readonly Cell[];
  /** Where a map has no path, the way to the cell closest to a goal. */
  readonly closest?: readonly Cell[] | undefined;
  /** What there is to say beside the answer, a sentence each. */
  readonly findings: readonly string[];
  readonly queue?: QueueRun | undefined;
  /** `null` on a plane where a distance comes from the `blocks` or, without walls, straight from the sources. */
  readonly field: Field | null;
  readonly blocks?: (Blocks & ThinFronts) | undefined;
}

/** The distance that the search has come to at a tick. */
export function stepAt(
  { length, lastStep, steps }: Pick<GridSolution, "length" | "lastStep" | "steps">,
  tick: number,
): number {
  return tick >= length ? lastStep : (steps?.[tick] ?? Math.round(tick * (lastStep / length)));
}

/** -1 outside the field. */
export function indexIn({ left, top, width, height }: Bounds, cell: Cell): number {
  const [x, y] = [cell.x - left, cell.y - top];
  return x < 0 || x >= width || y < 0 || y >= height ? -1 : y * width + x;
}

export const cellIn = ({ left, top, width }: Bounds, index: number): Cell => ({
  x: left + (index % width),
  y: top + Math.floor(index / width),
});
