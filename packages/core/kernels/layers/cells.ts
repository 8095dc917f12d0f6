// A byte for each cell, row by row, inside a margin as wide as the longest move. The margin is wall, or where the
// grid wraps, ghosts: copies of the cells across the edge.
//
// Nothing is kept between searches. Each builds rows from the staged walls as its front nears them,
// so a short search on a large grid stays short, and a changed wall costs nothing.
import { height, reserve, staged, tilesWide, width } from "../layout";
import { rowShift } from "../places";

export const OPEN: u32 = 1;
/** On staggered hexagons, a cell of a line that is shoved. */
export const SHOVED: u32 = 2;
/** The size of a queue's entry, so that it can be added to the queue's end. */
export const UNSEEN: u32 = 4;
export const GHOST: u32 = 8;
/** A move from this cell may lead to a ghost. */
export const RIM: u32 = 16;

/** The cell (0, 0). */
let origin: u32 = 0;
export let pitch: u32 = 0;
export let cellCount: u32 = 0;
export let margin: i32 = 0;
export let wraps = false;
/** A cell's label lies at four times its address, plus this. It means something only once the cell is reached. */
export let labels: u32 = 0;
/** In the rows that are built: the open cells, and those of them beside a wall. */
export let openCells: u32 = 0;
export let shoreCells: u32 = 0;
/** The rows that are built, counted on past the edges. */
let top: i32 = 0;
let bottom: i32 = 0;
/** For an even row and an odd one: `SHOVED` for an even cell in the low byte, and for an odd one in the high. */
let evenShoves: u32 = 0;
let oddShoves: u32 = 0;

export function placeCells(reach: i32, wrapping: bool): void {
  margin = reach;
  wraps = wrapping;
  // A vector's room on either side. Never a multiple of 32, which would crowd a column into few sets of the cache.
  pitch = ((width + 47) & ~15) | 16;
  cellCount = pitch * (height + 2 * reach + 2);
  const first = reserve(cellCount);
  memory.fill(first, 0, pitch * (reach + 1));
  origin = first + pitch * (reach + 1);
  memory.fill(origin + pitch * height - 16, 0, pitch * (reach + 1));
  labels = reserve(cellCount * 4 + 64) - first * 4;
}

/** `line` is 0 or 1 for the lines that are shoved, or -1 for none. */
export function forgetRows(byRow: bool, line: i32): void {
  const both = SHOVED * 0x101;
  evenShoves = line < 0 ? 0 : byRow ? u32(line === 0) * both : SHOVED << (line * 8);
  oddShoves = line >= 0 && byRow ? evenShoves ^ both : evenShoves;
  top = 0;
  bottom = 0;
  openCells = 0;
  shoreCells = 0;
}

/* inline */ function wrapped(value: i32, size: i32): i32 {
  return ((value % size) + size) % size;
}

/* inline */ export function cellAt(x: i32, y: i32): u32 {
  return origin + y * pitch + x;
}

/** Writes each of a list's cells as its place, four at a time. */
export function listPlaces(out: u32, cells: u32, count: u32): void {
  // Divides by multiplying, which is exact below 2^31.
  const scale = 31 - clz(pitch);
  const inverse = i32x4.splat(u32((u64(1) << u64(32 + scale)) / u64(pitch)) + 1);
  const origins = i32x4.splat(origin);
  const pitches = i32x4.splat(pitch);
  const sevens = i32x4.splat(7);
  const shift = rowShift();
  for (const past = cells + count * 4; cells < past; cells += 16, out += 16) {
    const offsets = i32x4.sub(v128.load(cells), origins);
    const low = i64x2.extmul_low_i32x4_u(offsets, inverse);
    const high = i64x2.extmul_high_i32x4_u(offsets, inverse);
    const ys = i32x4.shr_u(v128.shuffle<u32>(low, high, 1, 3, 5, 7), scale);
    const xs = i32x4.sub(offsets, i32x4.mul(ys, pitches));
    const rows = v128.or(i32x4.shl(i32x4.shr_u(ys, 3), shift), v128.and(ys, sevens));
    v128.store(out, v128.or(rows, i32x4.shl(xs, 3)));
  }
}

/** The cell that a ghost stands for. */
export function homeOf(ghost: u32): u32 {
  const place = ghost - cellAt(-margin, -margin);
  return cellAt(wrapped(i32(place % pitch) - margin, width), wrapped(i32(place / pitch) - margin, height));
}

function copyFlagged(to: u32, cells: u32, count: u32, flag: u32): void {
  for (let index: u32 = 0; index < count; index++) store<u8>(to + index, load<u8>(cells + index) | flag);
}

/* inline */ function haunt(ghosts: u32, cells: u32, count: u32): void {
  copyFlagged(ghosts, cells, count, GHOST);
}

/* inline */ function markRim(cells: u32, count: u32): void {
  copyFlagged(cells, cells, count, RIM);
}

function buildRow(y: i32): void {
  const row = cellAt(0, y);
  const bitOfLane = i64x2.splat(0x8040201008040201);
  const fresh = v128.or(i8x16.splat(i8(OPEN | UNSEEN)), i16x8.splat(i16(y & 1 ? oddShoves : evenShoves)));
  let from = staged + (y >> 3) * tilesWide * 8 + (y & 7);
  let open: u32 = 0;
  let shore: u32 = 0;
  for (let at = row, past = row + width; at < past; at += 16, from += 16) {
    const walls = v128.shuffle<u64>(v128.load8_splat(from), v128.load8_splat(from, 8), 0, 2);
    const isOpen = i8x16.eq(v128.and(walls, bitOfLane), i8x16.splat(0));
    v128.store(at, v128.and(isOpen, fresh));
    const bits = u32(i8x16.bitmask(isOpen));
    open += popcnt(bits);
    shore += popcnt((bits ^ (bits >> 1)) & 0x7fff);
  }
  // No move is longer than a vector.
  v128.store(row - 16, i8x16.splat(0));
  v128.store(row + width, i8x16.splat(0));
  openCells += open;
  shoreCells += shore;
  if (!wraps) return;
  markRim(row, y < margin || y + margin >= i32(height) ? width : margin);
  markRim(row + width - margin, margin);
  haunt(row - margin, row + width - margin, margin);
  haunt(row + width, row, margin);
  if (y < margin) haunt(cellAt(-margin, y + height), row - margin, width + 2 * margin);
  if (y + margin >= i32(height)) haunt(cellAt(-margin, y - height), row - margin, width + 2 * margin);
}

/** Builds the rows from `first` up to `past` that are not yet built. The range only widens. */
export function buildRows(first: i32, past: i32): void {
  if (!wraps) {
    first = max(first, 0);
    past = min(past, i32(height));
  }
  if (top === bottom) top = bottom = first;
  while (top > first && bottom - top < i32(height)) buildRow(wrapped(--top, height));
  while (bottom < past && bottom - top < i32(height)) buildRow(wrapped(bottom++, height));
}

/* inline */ export function isAllBuilt(): bool {
  return bottom - top >= i32(height);
}

/** Makes room for one more move. */
export function buildAround(): void {
  if (!isAllBuilt()) buildRows(top - margin, bottom + margin);
}

/* inline */ export function isBuilt(y: i32): bool {
  return (y >= top && y < bottom) || wrapped(y - top, height) < bottom - top;
}
