// The moves that are allowed from each cell, as a byte a cell, row by row.
// From the lowest bit: east, west, south, north, south-east, south-west, north-east, north-west.

import { loaded, reserve, tilesHigh, tilesWide } from "./layout";
import { EIGHT, FOUR } from "./moves";

export const FIRST_COLUMN: u64 = 0x0101010101010101;
const ACROSS = memory.data<i8>([1, -1, 0, 0, 1, -1, 1, -1]);
const DOWN = memory.data<i8>([0, 0, 1, -1, 1, 1, -1, -1]);

export let exits: u32 = 0;
/** Cells from one row to the next. */
export let pitch: u32 = 0;

/* inline */ export function acrossOf(move: u32): i32 {
  return load<i8>(ACROSS + move);
}

/* inline */ export function downOf(move: u32): i32 {
  return load<i8>(DOWN + move);
}

/** The move that goes this way; each of the two is -1, 0 or 1. */
/* inline */ export function moveOf(across: i32, down: i32): u32 {
  if (down === 0) return u32(across < 0);
  return across === 0 ? 2 + u32(down < 0) : 4 + u32(across < 0) + 2 * u32(down < 0);
}

export function placeExits(): void {
  // Never a multiple of 64, which would put a whole column in one set of the cache.
  pitch = (tilesWide * 8) | 8;
  exits = reserve(pitch * tilesHigh * 8);
}

/* inline */ function openWord(column: i32, row: i32): u64 {
  return u32(column) < tilesWide && u32(row) < tilesHigh
    ? ~load<u64>(loaded + (row * tilesWide + column) * 8)
    : 0;
}

/** For each cell of a tile, whether the cell `down` rows below it is open. */
/* inline */ function openBelow(column: i32, row: i32, down: i32): u64 {
  const own = openWord(column, row);
  if (down === 0) return own;
  return down > 0
    ? (own >> 8) | (openWord(column, row + 1) << 56)
    : (own << 8) | (openWord(column, row - 1) >> 56);
}

/* inline */ function openAt(column: i32, row: i32, across: i32, down: i32): u64 {
  const own = openBelow(column, row, down);
  if (across === 0) return own;
  const beside = openBelow(column + across, row, down);
  if (across > 0) return ((own & ~FIRST_COLUMN) >> 1) | ((beside & FIRST_COLUMN) << 7);
  return ((own << 1) & ~FIRST_COLUMN) | ((beside >> 7) & FIRST_COLUMN);
}

/** The cells of column `x`, one in each byte, as bit `move` of that byte. */
/* inline */ function exitBits(allowed: u64, x: u64, move: u64): u64 {
  return ((allowed >> x) & FIRST_COLUMN) << move;
}

/** A wall has no straight exits. */
export function buildExits(column: i32, row: i32, moves: i32): void {
  const own = openWord(column, row);
  const east = own & openAt(column, row, 1, 0);
  const west = own & openAt(column, row, -1, 0);
  const south = own & openAt(column, row, 0, 1);
  const north = own & openAt(column, row, 0, -1);
  const cuts: u64 = moves === EIGHT ? ~u64(0) : 0;
  const diagonals: u64 = moves === FOUR ? 0 : ~u64(0);
  const southEast = openAt(column, row, 1, 1) & (cuts | (south & east)) & diagonals;
  const southWest = openAt(column, row, -1, 1) & (cuts | (south & west)) & diagonals;
  const northEast = openAt(column, row, 1, -1) & (cuts | (north & east)) & diagonals;
  const northWest = openAt(column, row, -1, -1) & (cuts | (north & west)) & diagonals;
  for (let x: u32 = 0; x < 8; x++) {
    let bytes = exitBits(east, x, 0) | exitBits(west, x, 1) | exitBits(south, x, 2) | exitBits(north, x, 3);
    bytes |=
      exitBits(southEast, x, 4) |
      exitBits(southWest, x, 5) |
      exitBits(northEast, x, 6) |
      exitBits(northWest, x, 7);
    for (
      let at = exits + row * 8 * pitch + column * 8 + x, past = at + 8 * pitch;
      at < past;
      at += pitch, bytes >>= 8
    ) {
      store<u8>(at, bytes);
    }
  }
}

/** A cell's exits depend on the tiles around its own too. */
export function buildExitsAround(column: i32, row: i32, radius: i32, moves: i32): void {
  for (let y = max(row - radius, 0); y <= min(row + radius, i32(tilesHigh) - 1); y++) {
    for (let x = max(column - radius, 0); x <= min(column + radius, i32(tilesWide) - 1); x++)
      buildExits(x, y, moves);
  }
}
