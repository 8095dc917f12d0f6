// Cuts the open cells into rectangles: a run of cells in a row, with the equal runs below it.
// None crosses the border of a slab of rows, so an edit cuts one slab again.
//
//   rows       for each row, and for the rows of wall around the grid: the address of its list
//   list       the rectangles that a row crosses, from the left, and then PAST_ALL
//   rectangle  four u16 sides, its neighbours above and below, and its first entry. Neighbours are the one
//              rectangle that touches it there, or else LISTED and the place where that row's list comes to it.
//
// Lists and rectangles lie in one arena, which only grows until all is cut again.
import { FIRST_COLUMN } from "../exits";
import {
  band,
  canReserve,
  height,
  loaded,
  loadWallRow,
  reserve,
  tilesHigh,
  tilesWide,
  width,
} from "../layout";

export const LEFT: u32 = 0;
export const RIGHT: u32 = 2;
export const TOP: u32 = 4;
export const BOTTOM: u32 = 6;
export const ABOVE: u32 = 8;
export const BELOW: u32 = 12;
export const ENTRIES: u32 = 16;
const RECTANGLE: u32 = 20;
export const LISTED: u32 = 1;

/** A rectangle to the right of every cell, which ends each list. */
export const PAST_ALL = u32(memory.data<i32>([-1, -1, 0, 0, 0]));
export const EMPTY_LIST = u32(memory.data(4, 4));
const EDGES_ENDS = memory.data(8 * 4, 4);
const SLAB_ROWS: u32 = 32;
/** A map that needs more is one for the sweep. */
const MOST_BYTES_PER_CELL: u32 = 6;
const MOST_BYTES: u32 = 1 << 27;

let rows: u32 = 0;
let arena: u32 = 0;
export let arenaEnd: u32 = 0;
/** When edits have filled the arena up to here, half of it is litter. */
let litteredAt: u32 = 0;
export let rectangleCount: u32 = 0;

export function placeRectangles(): void {
  rows = reserve((height + 2) * 4) + 4;
  arena = reserve(0);
  store<u32>(EMPTY_LIST, PAST_ALL);
  litteredAt = 0;
}

/* inline */ export function listOf(y: i32): u32 {
  return load<u32>(rows + y * 4);
}

/** Whether the memory reaches this far past the arena's end. It grows in long strides, since each is dear. */
/* inline */ export function hasRoom(bytes: u32): bool {
  const needed = arenaEnd + bytes;
  return needed >> 16 < u32(memory.size()) || canReserve(needed - arena + ((needed - arena) >> 1) + 0x20000);
}

/** The first place in a list whose rectangle does not end before `x`. */
/* inline */ function comeTo(place: u32, x: u32): u32 {
  while (load<u16>(load<u32>(place), RIGHT) < x) place += 4;
  return place;
}

/** The rectangle of an open cell. */
export function homeOf(x: i32, y: i32): u32 {
  return load<u32>(comeTo(listOf(y), x));
}

/** In the band, for each row of a row of tiles: each x where a run starts, or has ended. */
/* inline */ function edgesOf(row: u32): u32 {
  return band + row * (tilesWide * 16 + 4);
}

/** All ones in the byte of the first row of these tiles, and of each row that is not like the one above it. */
/* inline */ function changingRows(first: u32, past: u32): v128 {
  let changes: u64 = 0xff;
  for (let at = first; at < past; at += 8) changes |= load<u64>(at) ^ (load<u64>(at) << 8);
  return i8x16.ne(i64x2.splat(changes), i8x16.splat(0));
}

/** Only for the rows that change. Returns a bit for each of those, and for the row after the tiles. */
function findEdges(tileRow: u32): u32 {
  for (let row: u32 = 0; row < 8; row++) store<u32>(EDGES_ENDS + row * 4, edgesOf(row));
  const first = loaded + tileRow * tilesWide * 8;
  const past = tilesWide * 8;
  const changing = changingRows(first, first + past);
  const wanted = i64x2.extract_lane(changing, 0);
  let before = ~u64(0);
  for (let x: u32 = 0; x <= past; x += 8) {
    const walls = x < past ? load<u64>(first + x) : ~u64(0);
    let edges = walls ^ (((walls << 1) & ~FIRST_COLUMN) | ((before >> 7) & FIRST_COLUMN));
    for (edges &= wanted; edges !== 0; edges &= edges - 1) {
      const cell = u32(ctz(edges));
      const end = load<u32>((cell >> 3) * 4, EDGES_ENDS);
      store<u16>(end, x + (cell & 7));
      store<u32>((cell >> 3) * 4, end + 2, EDGES_ENDS);
    }
    before = walls;
  }
  return i8x16.bitmask(changing);
}

/** What a rectangle keeps of its neighbours on one side, which begin at this place of a list. */
/* inline */ function neighboursAt(place: u32, right: u32): u32 {
  const first = load<u32>(place);
  const isOne = load<u16>(first, LEFT) <= right && load<u16>(load<u32>(place, 4), LEFT) > right;
  return isOne ? first : place | LISTED;
}

/** Tells each rectangle of a row its neighbours in the row above or below. */
function link(y: i32, side: u32): void {
  let other = listOf(side === ABOVE ? y - 1 : y + 1);
  for (let place = listOf(y); load<u32>(place) !== PAST_ALL; place += 4) {
    const rectangle = load<u32>(place);
    other = comeTo(other, load<u16>(rectangle, LEFT));
    store<u32>(rectangle + side, neighboursAt(other, load<u16>(rectangle, RIGHT)));
  }
}

/** Cuts the equal rows from `y` to `bottom`, which share a list. `above` is the list whose rectangles they may add to. */
function cutRows(y: u32, bottom: u32, above: u32): bool {
  const edgesEnd = load<u32>(EDGES_ENDS + (y & 7) * 4);
  const listBytes = edgesEnd - edgesOf(y & 7) + 4;
  if (!hasRoom(listBytes + (listBytes >> 2) * RECTANGLE)) return false;
  let place = arenaEnd;
  let fresh = place + listBytes;
  for (let row = y; row <= bottom; row++) store<u32>(rows + row * 4, place);
  for (let edge = edgesOf(y & 7); edge < edgesEnd; edge += 4, place += 4) {
    // The left side and the right, which is one before its edge.
    const sides = load<u32>(edge) - 0x10000;
    above = comeTo(above, sides & 0xffff);
    let rectangle = load<u32>(above);
    if (load<u32>(rectangle, LEFT) !== sides) {
      rectangle = fresh;
      fresh += RECTANGLE;
      store<u32>(rectangle, sides, LEFT);
      store<u16>(rectangle, y, TOP);
      store<u32>(rectangle, neighboursAt(above, sides >> 16), ABOVE);
      store<u32>(rectangle, 0, ENTRIES);
    }
    store<u16>(rectangle, bottom, BOTTOM);
    store<u32>(place, rectangle);
  }
  store<u32>(place, PAST_ALL);
  rectangleCount += (fresh - place) / RECTANGLE;
  arenaEnd = fresh;
  return true;
}

function cutSlab(top: u32): bool {
  const past = min(top + SLAB_ROWS, height);
  for (let y = top, changing: u32 = 0; y < past; ) {
    if ((y & 7) === 0) changing = findEdges(y >> 3);
    const bottom = min(y + ctz(changing >> ((y & 7) + 1)), past - 1);
    if (!cutRows(y, bottom, y === top ? EMPTY_LIST : listOf(y - 1))) return false;
    link(y - 1, BELOW);
    y = bottom + 1;
  }
  link(top, ABOVE);
  link(past - 1, BELOW);
  link(past, ABOVE);
  return true;
}

/** Cuts the slabs whose staged walls differ from the loaded ones, or all. Returns false when out of room. */
export function cutWalls(all: bool): bool {
  const isFresh = all || arenaEnd >= litteredAt;
  if (isFresh) {
    arenaEnd = arena;
    rectangleCount = 0;
    litteredAt = 0;
    for (let y = -1; y <= i32(height); y++) store<u32>(rows + y * 4, EMPTY_LIST);
  }
  const most = arena + min(0x10000 + width * height * MOST_BYTES_PER_CELL, MOST_BYTES);
  for (let top: u32 = 0; top < height; top += SLAB_ROWS) {
    let differs = isFresh;
    for (let row = top >> 3; row < min((top + SLAB_ROWS) >> 3, tilesHigh); row++)
      differs = loadWallRow(row) || differs;
    if (differs && (!cutSlab(top) || arenaEnd > (isFresh ? most : 3 * most))) {
      litteredAt = 0;
      return false;
    }
  }
  if (isFresh) litteredAt = arenaEnd + (arenaEnd - arena) + 0x4000;
  return true;
}
