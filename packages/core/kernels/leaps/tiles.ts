// Tiles of 8×8 cells as words, with a byte for each column and the top row in its lowest bit. A tile goes by its
// offset in `states` and `columns`. They run row by row, with tiles of wall between rows and two rows at each end.
//
//   states   unseen cells: u64, open cells: u64
//   columns  a u16 for each column: the reached cells of this tile, and above them those of the tile below.
//            So eight columns from anywhere are one load, and eight rows from anywhere are one shift.
//   watches  the neighbours that need no waking: u8, and whether the tile itself does not: u8
//   planes   see labels.ts
//   awake    (cells: u64, tile: u32, its corner's place: u32) for each tile that a step visits
//
// Between searches the first three are all zeros.
import { reserve, staged, tilesHigh, tilesWide } from "../layout";
import { rowShift } from "../places";
import { catchUp, PLANES_BYTES } from "./labels";

const TILE: u32 = 16;
export const ENTRY: u32 = 16;
/** The offsets of a tile's neighbours in reading order, so that neighbour 7 - n lies opposite to n. */
const NEIGHBOURS = u32(memory.data(8 * 4, 16));

/** From a tile to the one below. */
export let stride: u32 = 0;
export let states: u32 = 0;
export let columns: u32 = 0;
export let watches: u32 = 0;
export let planes: u32 = 0;
/** The range of the tiles that were woken. */
export let firstWoken: u32 = u32.MAX_VALUE;
export let lastWoken: u32 = 0;

/** Of the tile that lies `across` and `down` from another, each -1, 0 or 1. */
/* inline */ export function neighbourOf(across: i32, down: i32): u32 {
  const place = down * 3 + across + 4;
  return place - u32(place > 4);
}

export function placeTiles(): void {
  // Three past a multiple of eight, so that neither a column nor a diagonal crowds into few sets of the cache.
  stride = (((tilesWide + 5) & ~7) + 3) * TILE;
  const bytes = stride * (tilesHigh + 4) + 4 * TILE;
  // Memory that is new is zero already, and costs nothing until it is touched.
  const oldEnd = u32(memory.size()) << 16;
  states = reserve(bytes);
  columns = reserve(bytes);
  watches = reserve(bytes >> 3);
  planes = reserve((bytes / TILE) * PLANES_BYTES);
  if (states < oldEnd) memory.fill(states, 0, min(planes, oldEnd) - states);
  for (let down = -1; down <= 1; down++) {
    for (let across = -1; across <= 1; across++)
      if (across | down)
        store<i32>(NEIGHBOURS + neighbourOf(across, down) * 4, down * stride + across * TILE);
  }
}

/* inline */ export function tileAt(column: u32, row: u32): u32 {
  return (row + 2) * stride + (column + 2) * TILE;
}

/* inline */ export function planesOffset(tile: u32): u32 {
  return tile * (PLANES_BYTES / TILE);
}

/* inline */ export function watchOffset(tile: u32): u32 {
  return tile >> 3;
}

/* inline */ export function neighbourAt(tile: u32, neighbour: u32): u32 {
  return tile + load<i32>(neighbour * 4, NEIGHBOURS);
}

/* inline */ function swapBits(word: u64, mask: u64, apart: u64): u64 {
  const changes = (word ^ (word >> apart)) & mask;
  return word ^ changes ^ (changes << apart);
}

/* inline */ function openCells(column: u32, row: u32): u64 {
  if (row >= tilesHigh || column >= tilesWide) return 0;
  const byRows = ~load<u64>(staged + (row * tilesWide + column) * 8);
  return swapBits(swapBits(swapBits(byRows, 0x00aa00aa00aa00aa, 7), 0x0000cccc0000cccc, 14), 0xf0f0f0f0, 28);
}

/* inline */ function toggle(watch: u32, bits: u32): void {
  store<u8>(watch, load<u8>(watch) ^ bits);
}

/** Tells a tile's neighbours that it has woken, or fallen asleep. */
/* inline */ export function toggleSleep(tile: u32): void {
  const watch = watches + watchOffset(tile);
  const above = watch - watchOffset(stride);
  const below = watch + watchOffset(stride);
  toggle(above - 2, 128);
  toggle(above, 64);
  toggle(above + 2, 32);
  toggle(watch - 2, 16);
  toggle(watch + 1, 1);
  toggle(watch + 2, 8);
  toggle(below - 2, 4);
  toggle(below, 2);
  toggle(below + 2, 1);
}

/* inline */ export function reachedCells(tile: u32): u64 {
  return load<u64>(states + tile) ^ load<u64>(states + tile, 8);
}

/* inline */ export function bitOf(x: u32, y: u32): u32 {
  return (x & 7) * 8 + (y & 7);
}

/* inline */ export function isAsleep(tile: u32): bool {
  return load<u8>(watches + watchOffset(tile), 1) === 0;
}

/** Adds a tile to a list, and returns its new end. One without unseen cells is left out, and never sleeps again. */
export function wake(end: u32, tile: u32): u32 {
  toggleSleep(tile);
  firstWoken = min(firstWoken, tile);
  lastWoken = max(lastWoken, tile);
  const row = (tile - tileAt(0, 0)) / stride;
  const column = (tile - tileAt(0, row)) / TILE;
  const state = states + tile;
  if (load<u64>(state, 8) === 0) v128.store(state, i64x2.splat(openCells(column, row)));
  const unseen = load<u64>(state);
  if (unseen === 0) return end;
  catchUp(planes + planesOffset(tile), unseen);
  store<u32>(end, tile, 8);
  store<u32>(end, (row << rowShift()) | (column << 6), 12);
  return end + ENTRY;
}

export function forgetTiles(): void {
  if (firstWoken <= lastWoken) {
    const first = firstWoken - stride - TILE;
    const bytes = lastWoken + stride + 2 * TILE - first;
    memory.fill(states + first, 0, bytes);
    memory.fill(columns + first, 0, bytes);
    memory.fill(watches + watchOffset(first), 0, watchOffset(bytes));
  }
  firstWoken = u32.MAX_VALUE;
  lastWoken = 0;
}
