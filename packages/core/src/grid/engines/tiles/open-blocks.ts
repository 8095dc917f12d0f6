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
const DOWN = 1;
const UP = 2;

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
  /** By line: the ways, `DOWN` and `UP`, in which it has gains to pass on. */
  private readonly news: Uint8Array;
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
    const seeds = seedsOf(job).reverse();
    for (const { state, delay } of seeds) this.crossings[at(state)] = delay;
    this.news = new Uint8Array(ys.length);
    for (const row of new Set(seeds.map(({ state }) => rows!.get(state.y - box.top)!))) this.relaxAlong(row);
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
      const between = [...above];
      for (let y = top + 1; y < bottom; y++) {
        for (let index = 0; index < places.length; index++)
          between[index] = Math.min(above[index]! + (y - top), below[index]! + (bottom - y));
        this.readRow(y, places, between, write);
      }
    });
  }

  /** Relaxes the lines downward and then upward. Returns whether a crossing gained. */
  private sweep(): boolean {
    const last = this.ys.length - 1;
    let gained = false;
    for (let row = 0; row < last; row++) gained = this.passOn(row, DOWN) || gained;
    for (let row = last; row > 0; row--) gained = this.passOn(row, UP) || gained;
    this.job.budget.check(0, 0);
    return gained;
  }

  /** Offers a line's news to the next line that way. Returns whether it gained. */
  private passOn(row: number, way: typeof DOWN | typeof UP): boolean {
    const { ys, news } = this;
    if ((news[row]! & way) === 0) return false;
    news[row]! &= ~way;
    const next = way === DOWN ? row + 1 : row - 1;
    const apart = Math.abs(ys[next]! - ys[row]!);
    const from = this.line(row);
    const to = this.line(next);
    let gained = false;
    for (let column = 0; column < to.length; column++) {
      const distance = from[column]! + apart;
      if (distance < to[column]!) {
        to[column] = distance;
        gained = true;
      }
    }
    if (gained) this.relaxAlong(next);
    return gained;
  }

  /** Spreads a line's gains along it, both ways. */
  private relaxAlong(row: number): void {
    const { xs } = this;
    const line = this.line(row);
    for (let column = 1; column < xs.length; column++) {
      const distance = line[column - 1]! + (xs[column]! - xs[column - 1]!);
      if (distance < line[column]!) line[column] = distance;
    }
    for (let column = xs.length - 2; column >= 0; column--) {
      const distance = line[column + 1]! + (xs[column + 1]! - xs[column]!);
      if (distance < line[column]!) line[column] = distance;
    }
    this.news[row] = DOWN | UP;
  }

  private line(row: number): Float64Array {
    return this.crossings.subarray(row * this.xs.length, (row + 1) * this.xs.length);
  }

  /** Reports every cell within the job's steps once, in the box's own coordinates: on a line, or between two. */
  private readAll(onRun: OnRun, onBand: OnBand): void {
    const { xs, ys, job } = this;
    const placesOf = (columns: number[]): number[] => columns.map((column) => xs[column]!);
    let leadersAbove: number[] = [];
    for (let row = 0; row < ys.length; row++) {
      const [y, leaders] = [ys[row]!, this.leadersOf(row)];
      if (row > 0 && y - ys[row - 1]! > 1 && this.line(row)[0] !== Infinity) {
        const columns = [...new Set([...leadersAbove, ...leaders])].sort((a, b) => a - b);
        const [above, below] = [this.distancesAt(row - 1, columns), this.distancesAt(row, columns)];
        onBand(ys[row - 1]!, y, placesOf(columns), above, below);
      }
      this.readRow(y, placesOf(leaders), this.distancesAt(row, leaders), onRun);
      job.budget.check(job.steps, this.reached);
      leadersAbove = leaders;
    }
  }

  /** The columns of a line's ends, its walls, and the crossings not reached along it. The rest follow from these. */
  private leadersOf(row: number): number[] {
    const { xs } = this;
    const line = this.line(row);
    const last = xs.length - 1;
    const leaders = [0];
    for (let column = 1; column < last; column++) {
      const fromLeft = line[column - 1]! + (xs[column]! - xs[column - 1]!);
      const fromRight = line[column + 1]! + (xs[column + 1]! - xs[column]!);
      if (line[column] !== fromLeft && line[column] !== fromRight) leaders.push(column);
    }
    if (last > 0) leaders.push(last);
    return leaders;
  }

  /** `Infinity` at a wall too. */
  private distancesAt(row: number, columns: number[]): number[] {
    const line = this.line(row);
    return columns.map((column) => (Number.isNaN(line[column]) ? Infinity : line[column]!));
  }

  /** From each line a run goes right, and one goes left, until they meet. */
  private readRow(y: number, xs: readonly number[], atLines: readonly number[], onRun: OnRun): void {
    const { steps, budget } = this.job;
    for (let column = 0; column < xs.length; column++) {
      const left = atLines[column]!;
      const inside = column + 1 < xs.length ? xs[column + 1]! - xs[column]! - 1 : 0;
      const right = inside > 0 ? atLines[column + 1]! : Infinity;
      if (left > steps && right >= steps) continue;
      const ofLeft = Math.max(Math.min(Math.floor((right - left + inside + 1) / 2), inside), 0);
      const rightward = Math.max(Math.min(ofLeft, steps - left) + 1, 0);
      const leftward = Math.max(Math.min(inside - ofLeft, steps - right), 0);
      if (rightward > 0) onRun(xs[column]!, y, left, rightward);
      if (leftward > 0) onRun(xs[column + 1]! - 1, y, right + 1, -leftward);
      this.reached += rightward + leftward;
    }
    if (++this.rows % ROWS_PER_CHECK === 0) budget.check(steps, this.reached);
  }
}
