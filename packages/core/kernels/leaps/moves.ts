// What a list of moves does to a tile: which of its cells they lead to, and which of them lead to a neighbour.
import { columns, ENTRY, neighbourOf, stride } from "./tiles";

const MOVE_BYTES: u32 = 32;
/** For each of MOST_MOVES in src/grid/engines/tiles/layers.ts: a factor in every lane, and an offset in `columns`. */
const MOVES = u32(memory.data(64 * MOVE_BYTES, 16));
/** By a set of neighbours: the cells with a move into one of them. */
const BORDERS = u32(memory.data(256 * 8, 16));
const EVERY_COLUMN: u64 = 0x0101010101010101;

let moveCount: u32 = 0;

export function forgetMoves(): void {
  moveCount = 0;
  memory.fill(MOVES, 0, 64 * MOVE_BYTES);
  for (let set: u32 = 1; set < 256; set <<= 1) store<u64>(BORDERS + set * 8, 0);
}

/** Of a line of eight cells with `bits` bits each, those that a move of `length` takes `tiles` tiles along. */
function leaving(length: i32, tiles: i32, bits: i32): u64 {
  const first = max(tiles * 8 - length, 0);
  const past = min(tiles * 8 + 8 - length, 8);
  return first < past ? (~u64(0) >> u64(64 - (past - first) * bits)) << u64(first * bits) : 0;
}

/** Of up to eight cells each way. */
export function addMove(across: i32, down: i32): void {
  const move = MOVES + moveCount++ * MOVE_BYTES;
  // A product shifts by a count that is not a constant in one instruction.
  const factor = 256 >> (-down & 7);
  v128.store(move, i16x8.splat(i16(factor)));
  store<i32>(move, columns + (-down >> 3) * stride - across * 2, 16);
  for (let y = -1; y <= 1; y++) {
    for (let x = -1; x <= 1; x++) {
      if ((x | y) === 0) continue;
      const border = BORDERS + (8 << neighbourOf(x, y));
      store<u64>(border, load<u64>(border) | (leaving(across, x, 8) & (leaving(down, y, 1) * EVERY_COLUMN)));
    }
  }
}

/* inline */ export function borderWith(neighbours: u32): u64 {
  return load<u64>(neighbours * 8, BORDERS);
}

/** Call after the last move. */
export function joinBorders(): void {
  for (let set: u32 = 3; set < 256; set++)
    store<u64>(BORDERS + set * 8, borderWith(set & -set) | borderWith(set & (set - 1)));
}

/* inline */ function byMove(tile: u32, moves: u32, move: u32): v128 {
  const at = moves + move * MOVE_BYTES;
  return i16x8.mul(v128.load(tile + load<u32>(at, 16)), v128.load(at));
}

/* inline */ function byMoves(entry: u32, past: u32, moves: u32, count: u32, adds: bool): void {
  for (; entry < past; entry += ENTRY) {
    const tile = load<u32>(entry, 8);
    let cells = v128.or(byMove(tile, moves, 0), byMove(tile, moves, 1));
    cells = v128.or(cells, v128.or(byMove(tile, moves, 2), byMove(tile, moves, 3)));
    if (count > 4) cells = v128.or(cells, byMove(tile, moves, 4));
    if (count > 5) cells = v128.or(cells, byMove(tile, moves, 5));
    if (count > 6) cells = v128.or(cells, v128.or(byMove(tile, moves, 6), byMove(tile, moves, 7)));
    cells = i16x8.shr_u(cells, 8);
    cells = i8x16.narrow_i16x8_u(cells, cells);
    v128.store64_lane(entry, adds ? v128.or(cells, v128.load64_zero(entry)) : cells, 0);
  }
}

/** Notes, for each tile of a list, the cells that lie one move from a reached cell. Spare moves have the factor 0. */
export function findArrivals(first: u32, past: u32): void {
  // With `else`, the compiler would fold these copies back into one.
  if (moveCount <= 4) byMoves(first, past, MOVES, 4, false);
  if (moveCount === 5) byMoves(first, past, MOVES, 5, false);
  if (moveCount === 6) byMoves(first, past, MOVES, 6, false);
  if (moveCount > 6) byMoves(first, past, MOVES, 8, false);
  for (let move: u32 = 8; move < moveCount; move += 4)
    byMoves(first, past, MOVES + move * MOVE_BYTES, 4, true);
}
