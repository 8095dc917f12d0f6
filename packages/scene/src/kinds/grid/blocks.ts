// Four moves among few walls, without a value for each cell. Lines cut the plane into blocks that are all open
// or all wall. A way into a block may as well come through a corner, so the corners' distances give the rest.
import type { Cell } from "@breadth/core";
import { meetSlopes } from "./row-kernels";
import { firstColumn, type Row, type RowSampler } from "./sample-row";
import { type Blocks, indexIn, type ThinFronts } from "./solution";
import { startThinFronts } from "./timeline";

/** Past every tick. */
const NEVER = 2 ** 30;

/** The owner of a cell that `one` reaches `lead` steps before `other` does. The first source wins a tie. */
const firstOwner = (lead: number, one: number, other: number): number =>
  lead > 0 ? one : lead < 0 ? other : Math.min(one, other);

/** The indices of the lines on either side of a place among them, or twice that of the line that it is on. */
function linesAround(lines: Float64Array, place: number): [number, number] {
  const after = firstColumn(lines, place);
  return [lines[after] === place ? after : after - 1, after];
}

/** Without `owners`, the owner is 0. */
export function nearestInBlocks(blocks: Blocks, cell: Cell): { owner: number; distance: number } | null {
  if (indexIn(blocks, cell) < 0) return null;
  const { xs, ys, distances, owners, steps } = blocks;
  let [owner, least] = [0, Infinity];
  for (const line of linesAround(ys, cell.y)) {
    for (const column of linesAround(xs, cell.x)) {
      const corner = line * xs.length + column;
      const distance = distances[corner]! + Math.abs(cell.x - xs[column]!) + Math.abs(cell.y - ys[line]!);
      owner = firstOwner(distance - least, owner, owners?.[corner] ?? 0);
      least = Math.min(least, distance);
    }
  }
  return least <= steps ? { owner, distance: least } : null;
}

/** The columns of pixels from `first` up to `end`, where they lie between the same two lines, or on the same one. */
interface Stretch {
  readonly before: number;
  readonly after: number;
  readonly width: number;
  readonly first: number;
  end: number;
}

/** `offsets` count from each column's line before. The row is `down` from the line `above`, and `up` from that `below`. */
function sampleStretches(
  { xs, distances, owners }: Blocks,
  { ticks, groups }: Row,
  stretches: readonly Stretch[],
  offsets: Int32Array,
  [above, below]: [number, number],
  down: number,
  up: number,
): void {
  const upper = (above * xs.length) | 0;
  const lower = (below * xs.length) | 0;
  for (let index = 0; index < stretches.length; index++) {
    const { before, after, width, first, end } = stretches[index]!;
    const upperLeft = (distances[upper + before]! + down) | 0;
    const lowerLeft = (distances[lower + before]! + up) | 0;
    const upperRight = (distances[upper + after]! + down) | 0;
    const lowerRight = (distances[lower + after]! + up) | 0;
    const rising = Math.min(upperLeft, lowerLeft);
    const falling = (Math.min(upperRight, lowerRight) + width) | 0;
    meetSlopes(ticks, offsets, rising, falling, first, end);
    if (!owners) continue;
    const one = firstOwner(lowerLeft - upperLeft, owners[upper + before]!, owners[lower + before]!);
    const other = firstOwner(lowerRight - upperRight, owners[upper + after]!, owners[lower + after]!);
    for (let column = first; column < end; column++)
      groups[column] = firstOwner(falling - rising - 2 * offsets[column]!, one, other);
  }
}

export function blockSampler(blocks: Blocks, row: Row): RowSampler {
  const { xs, ys, left, top, width, height } = blocks;
  const [first, end] = [firstColumn(row.xs, left), firstColumn(row.xs, left + width)];
  const offsets = new Int32Array(row.xs.length);
  const stretches: Stretch[] = [];
  for (let column = first; column < end; column++) {
    const [before, after] = linesAround(xs, row.xs[column]!);
    offsets[column] = row.xs[column]! - xs[before]!;
    const last = stretches.at(-1);
    if (last?.before === before && last.after === after) last.end++;
    else
      stretches.push({
        before,
        after,
        width: (xs[after]! - xs[before]!) | 0,
        first: column,
        end: column + 1,
      });
  }
  return (y) => {
    const inside = y >= top && y < top + height;
    row.first = first;
    row.end = inside ? end : first;
    if (!inside) return;
    const lines = linesAround(ys, y);
    sampleStretches(blocks, row, stretches, offsets, lines, (y - ys[lines[0]]!) | 0, (ys[lines[1]]! - y) | 0);
  };
}

/** Lists them without passing over the other cells: along a row, a tick is met once from each side of a block. */
export function thinFrontsOf(blocks: Blocks, fronts: Float64Array): ThinFronts {
  const { xs, ys, distances, left, top, width } = blocks;
  const { thinCells, thinStarts } = startThinFronts(fronts);
  const next = thinStarts.slice();
  const thinFrom = new Int32Array(fronts.length);
  for (let tick = fronts.length - 1, thin = NEVER; tick >= 0; tick--)
    thinFrom[tick] = thin = thinStarts[tick + 1]! > thinStarts[tick]! ? tick : thin;
  const firstThin = (tick: number): number => (tick < fronts.length ? thinFrom[tick]! : NEVER);
  const listRun = (index: number, stride: number, distance: number, count: number): void => {
    for (let tick = firstThin(distance); tick < distance + count; tick = firstThin(tick + 1))
      thinCells[next[tick]!++] = index + stride * (tick - distance);
  };
  // A block has its upper and left edges, so the last lines are blocks of their own.
  for (let above = 0; above < ys.length; above++) {
    const below = Math.min(above + 1, ys.length - 1);
    const rows = ys[below]! - ys[above]!;
    for (let before = 0; before < xs.length; before++) {
      const after = Math.min(before + 1, xs.length - 1);
      const columns = xs[after]! - xs[before]!;
      const [upperLeft, upperRight] = [
        distances[above * xs.length + before]!,
        distances[above * xs.length + after]!,
      ];
      const [lowerLeft, lowerRight] = [
        distances[below * xs.length + before]!,
        distances[below * xs.length + after]!,
      ];
      const least = Math.min(upperLeft, upperRight, lowerLeft, lowerRight);
      if (firstThin(least) > Math.max(least + rows + columns, upperLeft)) continue;
      for (let down = 0; down === 0 || down < rows; down++) {
        const start = (ys[above]! + down - top) * width + xs[before]! - left;
        const atLeft = down === 0 ? upperLeft : Math.min(upperLeft + down, lowerLeft + rows - down);
        const atRight = down === 0 ? upperRight : Math.min(upperRight + down, lowerRight + rows - down);
        const inside = Math.max(columns - 1, 0);
        const ofLeft = Math.min(Math.max((atRight + columns - atLeft) >> 1, 0), inside);
        listRun(start, 1, atLeft, ofLeft + 1);
        listRun(start + inside, -1, atRight + 1, inside - ofLeft);
      }
    }
  }
  return { thinCells, thinStarts };
}
