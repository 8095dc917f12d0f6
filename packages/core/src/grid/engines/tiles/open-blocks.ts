/**
 * Four moves on an infinite grid with few walls. Lines through each source, and through and beside each wall, cut
 * the plane into blocks without walls. Some shortest path keeps to the lines, so only their crossings are searched;
 * a cell between two of them is as far as the nearer way round. Time: O(crossings × turns), and for a flood O(steps),
 * for a field its cells. Tested against the oracle, and against the bitboards.
 */
import { seedsOf } from "../../../search/job.js";
import type { Cell } from "../../../types.js";
import type { InfiniteJob } from "../../job.js";
import type { Box } from "../../model/cell.js";
import { reachOf } from "../field.js";
import { LayerTally } from "./layer-tally.js";

const FEWEST_STEPS = 32;
/** Each has a place in an array, and so has each crossing. */
const MOST_STEPS = 2 ** 24;
const MOST_CROSSINGS = 2 ** 22;
const MOST_MARKS = 4096;
/** The other kernels pass this many cells while one stretch of a row is read here, or a crossing is relaxed. */
const CELLS_PER_STRETCH = 6;
/** A way out of a spiral takes one sweep for each turn, but most need two, and one to see that nothing changes. */
const USUAL_SWEEPS = 3;
const ROWS_PER_CHECK = 256;

/** Cells of row `y` from `x` on, each one step farther than the one before; `count` is negative to go left. */
type OnRun = (x: number, y: number, distance: number, count: number) => void;

/** The rows between two lines without walls, with some places along them and the distances there. */
type OnBand = (top: number, bottom: number, places: number[], above: number[], below: number[]) => void;

const mostCells = ({ steps, sources }: InfiniteJob): number => 2 * steps ** 2 * sources.length;

/** The places of the lines along one axis, in order, from the box's edge. */
function linesOf(sources: number[], walls: number[], start: number, size: number): number[] {
  const places = [...sources, ...walls.flatMap((place) => [place - 1, place, place + 1])];
  const inside = places.map((place) => place - start).filter((place) => place >= 0 && place < size);
  return [...new Set([0, size - 1, ...inside])].sort((a, b) => a - b);
}

export class OpenBlocks {
  /** By crossing, row by row: the distance, or `Infinity`; at a wall NaN, which neither improves nor is passed on. */
  private readonly crossings: Float64Array;
  /** How many rows have been read, and their cells. */
  private rows = 0;
  private reached = 0;

  private constructor(
    private readonly job: InfiniteJob,
    private readonly box: Box,
    private readonly xs: readonly number[],
    private readonly ys: readonly number[],
    walls: readonly Cell[],
  ) {
    const [columns, rows] = [xs, ys].map((lines) => new Map(lines.map((place, index) => [place, index])));
    const at = ({ x, y }: Cell): number => rows!.get(y - box.top)! * xs.length + columns!.get(x - box.left)!;
    this.crossings = new Float64Array(xs.length * ys.length).fill(Infinity);
    for (const wall of walls) this.crossings[at(wall)] = Number.NaN;
    for (const { state, delay } of seedsOf(job).reverse()) this.crossings[at(state)] = delay;
  }

  /** Those of the sources' own lines, which are quick to count; `Infinity` where blocks are ruled out by them. */
  static fewestCrossings(job: InfiniteJob): number {
    const { rules, sources, steps, budget } = job;
    if (rules.neighbourhood !== "four" || steps < FEWEST_STEPS || steps > MOST_STEPS) return Infinity;
    if (sources.length > MOST_MARKS) return Infinity;
    const worthIt = mostCells(job) / CELLS_PER_STRETCH / (2 * USUAL_SWEEPS);
    const most = Math.min(worthIt, MOST_CROSSINGS, budget.maxStates ?? Infinity);
    const [xs, ys] = [new Set<number>(), new Set<number>()];
    const isPast = seedsOf(job).some(({ state }) => xs.add(state.x).size * ys.add(state.y).size > most);
    return isPast ? Infinity : xs.size * ys.size;
  }

  /** Searches the crossings; `null` where that does not apply, or would cost more than visiting the cells. */
  static search(job: InfiniteJob): OpenBlocks | null {
    const { rules, question, budget } = job;
    if (OpenBlocks.fewestCrossings(job) === Infinity) return null;
    const box = reachOf(job);
    const walls = box.width > 0 && rules.walls.listed(box, MOST_MARKS);
    if (!walls) return null;
    const along = (axis: keyof Cell): [number[], number[]] => [
      seedsOf(job).map(({ state }) => state[axis]),
      walls.map((cell) => cell[axis]),
    ];
    const xs = linesOf(...along("x"), box.left, box.width);
    const ys = linesOf(...along("y"), box.top, box.height);
    const crossings = xs.length * ys.length;
    const cells = Math.min(box.width * box.height, mostCells(job));
    const stretches = question === "distanceField" ? xs.length * box.height : 0;
    const sweeps = (cells / CELLS_PER_STRETCH - stretches) / (2 * crossings);
    if (sweeps < USUAL_SWEEPS || crossings > Math.min(MOST_CROSSINGS, budget.maxStates ?? Infinity))
      return null;
    const blocks = new OpenBlocks(job, box, xs, ys, walls);
    for (let sweep = 0; sweep < sweeps; sweep++) if (!blocks.sweep()) return blocks;
    return null;
  }

  /** Reports each layer that has a cell. */
  flood(onLayer: (step: number, size: number) => void): void {
    const tally = new LayerTally(this.job.steps);
    this.readAll(
      (_x, _y, distance, count) => tally.addRun(distance, Math.abs(count)),
      (top, bottom, places, above, below) => tally.addBand(bottom - top, places, above, below),
    );
    tally.report(onLayer);
  }

  /** For the box of the job's field. */
  fill(distances: Int32Array): void {
    const width = this.box.width | 0;
    distances.fill(-1);
    const write: OnRun = (x, y, distance, count) => {
      const stride = count > 0 ? 1 : -1;
      let place = (y * width + x) | 0;
      for (let value = distance | 0, past = (distance + Math.abs(count)) | 0; value < past; place += stride)
        distances[place] = value++;
    };
    this.readAll(write, (top, bottom, places, above, below) => {
      const between = new Float64Array(places.length);
      for (let y = top + 1; y < bottom; y++) {
        for (let index = 0; index < places.length; index++)
          between[index] = Math.min(above[index]! + (y - top), below[index]! + (bottom - y));
        this.readRow(y, places, between, write);
      }
    });
  }

  /** Relaxes the lines downward and then upward. Returns whether a crossing gained. */
  private sweep(): boolean {
    const rows = this.ys.length;
    let gained = false;
    for (let row = 0; row < rows; row++) gained = this.relax(row, Math.max(row - 1, 0)) || gained;
    for (let row = rows - 2; row >= 0; row--) gained = this.relax(row, row + 1) || gained;
    this.job.budget.check(0, 0);
    return gained;
  }

  /** Relaxes a line from the one beside it, and then along itself both ways. */
  private relax(row: number, beside: number): boolean {
    const { crossings, xs, ys } = this;
    const first = row * xs.length;
    const apart = Math.abs(ys[row]! - ys[beside]!);
    let gained = false;
    for (let column = 0; column < xs.length; column++) {
      const across = crossings[beside * xs.length + column]! + apart;
      const along = column > 0 ? crossings[first + column - 1]! + (xs[column]! - xs[column - 1]!) : Infinity;
      if (this.offer(first + column, across)) gained = true;
      if (this.offer(first + column, along)) gained = true;
    }
    for (let column = xs.length - 2; column >= 0; column--)
      if (this.offer(first + column, crossings[first + column + 1]! + (xs[column + 1]! - xs[column]!)))
        gained = true;
    return gained;
  }

  private offer(crossing: number, distance: number): boolean {
    const gains = distance < this.crossings[crossing]!;
    if (gains) this.crossings[crossing] = distance;
    return gains;
  }

  /** Reports every cell within the job's steps once, in the box's own coordinates: on a line, or between two. */
  private readAll(onRun: OnRun, onBand: OnBand): void {
    const { xs, ys, job } = this;
    const line = (row: number): Float64Array =>
      this.crossings.subarray(row * xs.length, (row + 1) * xs.length);
    for (let row = 0; row < ys.length; row++) {
      const [top, above, below] = [ys[row]!, line(row), line(row + 1)];
      const bottom = ys[row + 1] ?? top;
      this.readRow(top, xs, above, onRun);
      job.budget.check(job.steps, this.reached);
      if (bottom - top < 2 || above[0] === Infinity) continue;
      const columns = [...xs.keys()].filter(
        (column) => this.leads(above, column) || this.leads(below, column),
      );
      const pick = (values: ArrayLike<number>): number[] => columns.map((column) => values[column]!);
      onBand(top, bottom, pick(xs), pick(above), pick(below));
    }
  }

  /** On a line without walls, whether a crossing is at an end, or else is not reached along the line. The rest follow from these. */
  private leads(line: Float64Array, column: number): boolean {
    const { xs } = this;
    const follows = (other: number): boolean =>
      line[other]! + Math.abs(xs[column]! - xs[other]!) === line[column];
    return column === 0 || column === xs.length - 1 || !(follows(column - 1) || follows(column + 1));
  }

  /** From each line a run goes right, and one goes left, until they meet. */
  private readRow(y: number, xs: readonly number[], atLines: Float64Array, onRun: OnRun): void {
    const { steps, budget } = this.job;
    for (let column = 0; column < xs.length; column++) {
      const left = atLines[column]!;
      const inside = column + 1 < xs.length ? xs[column + 1]! - xs[column]! - 1 : 0;
      const right = inside > 0 ? atLines[column + 1]! : Infinity;
      if (!(left <= steps || right < steps)) continue;
      const ofLeft = inside > 0 ? Math.min(Math.floor((right - left + inside + 1) / 2), inside) : 0;
      const rightward = Math.max(Math.min(ofLeft, steps - left) + 1, 0);
      const leftward = Math.max(Math.min(inside - ofLeft, steps - right), 0);
      if (rightward > 0) onRun(xs[column]!, y, left, rightward);
      if (leftward > 0) onRun(xs[column + 1]! - 1, y, right + 1, -leftward);
      this.reached += rightward + leftward;
    }
    if (++this.rows % ROWS_PER_CHECK === 0) budget.check(steps, this.reached);
  }
}
