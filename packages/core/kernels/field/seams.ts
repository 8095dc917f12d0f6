// Where a grid wraps: the moves across its edges, which a tile on the border offers a cell at a time.
import { acrossOf, downOf } from "../exits";
import { height, tilesHigh, tilesWide, width, wrapped } from "../layout";
import { FOUR, NO_CUT } from "../moves";
import { schedule } from "./agenda";
import { labelAddress, stride, tileIndex } from "./tiles";

/** Takes every move from a cell that crosses an edge. Returns the label that it offered, or 0 if none gained. */
function offerFrom(x: i32, y: i32, moves: i32): i32 {
  const label = i32(load<u16>(labelAddress(x, y))) + 1;
  let offered = 0;
  for (let move: u32 = 0; move < u32(moves === FOUR ? 4 : 8); move++) {
    if (u32(x + acrossOf(move)) < width && u32(y + downOf(move)) < height) continue;
    const toX = wrapped(x + acrossOf(move), width);
    const toY = wrapped(y + downOf(move), height);
    if (label >= i32(load<i16>(labelAddress(toX, toY)))) continue;
    if (moves === NO_CUT && (load<i16>(labelAddress(toX, y)) | load<i16>(labelAddress(x, toY))) < 0) continue;
    store<i16>(labelAddress(toX, toY), label);
    schedule(tileIndex(toX, toY), label);
    offered = label;
  }
  return offered;
}

/** Call after a tile's visit. Returns the highest label that it offered. */
export function crossSeams(index: u32, moves: i32): i32 {
  const row = index / stride - 1;
  const column = index - (row + 1) * stride - 1;
  if (row > 0 && column > 0 && row + 1 < tilesHigh && column + 1 < tilesWide) return 0;
  const right = min(column * 8 + 8, width) - 1;
  const bottom = min(row * 8 + 8, height) - 1;
  let highest = 0;
  for (let y = row * 8; y <= bottom; y++) {
    if (column === 0) highest = max(highest, offerFrom(0, y, moves));
    if (right === width - 1) highest = max(highest, offerFrom(right, y, moves));
  }
  for (let x = column * 8; x <= right; x++) {
    if (row === 0) highest = max(highest, offerFrom(x, 0, moves));
    if (bottom === height - 1) highest = max(highest, offerFrom(x, bottom, moves));
  }
  return highest;
}
