// Reads a path from the entries, pulled taut as a string through the gates between their rectangles.
// With `rows` for the moves up or down so far, a path is an x for each number of rows, and a gate bounds it there.
// The taut one goes left and right the least, so it is a shortest path, and rounding keeps it inside every gate.
import { listCell, PATH_CELLS } from "../layout";
import { ENTRIES, homeOf, LEFT, RIGHT } from "./cut";
import { NEXT, PARENT, rectangleOf, through, X, Y } from "./entries";

/** The string up to where it bends next, or ends. */
let bendSlope: f64 = 0;
let bendRows: f64 = 0;

/** The entry that an open cell is nearest by, or 0. */
export function bestEntry(x: i32, y: i32): u32 {
  let best = load<u32>(homeOf(x, y), ENTRIES);
  for (let entry = best; entry !== 0; entry = load<u32>(entry, NEXT))
    if (through(entry, x, y) < through(best, x, y)) best = entry;
  return best;
}

/* inline */ function rowsTo(entry: u32, y: i32): f64 {
  return f64(abs(i32(load<u16>(entry, Y)) - y));
}

/**
 * Narrows the slopes that pass every gate from `entry` on, until none is left: the string bends at the gate that
 * set the bound. It starts at `x`, `rows` before the entry's own row. A source is a gate one cell wide.
 */
function findBend(entry: u32, x: f64, rows: f64): void {
  let least = -Infinity;
  let leastRows: f64 = 0;
  let most = Infinity;
  let mostRows: f64 = 0;
  while (true) {
    const parent = load<u32>(entry, PARENT);
    const own = rectangleOf(entry);
    const other = rectangleOf(parent === 0 ? entry : parent);
    const left = parent === 0 ? load<u16>(entry, X) : max(load<u16>(own, LEFT), load<u16>(other, LEFT));
    const right = parent === 0 ? load<u16>(entry, X) : min(load<u16>(own, RIGHT), load<u16>(other, RIGHT));
    const gateRows = parent === 0 ? rows : rows + 0.5;
    const perRow = 1 / gateRows;
    const low = (f64(left) - x) * perRow;
    const high = (f64(right) - x) * perRow;
    if (low > most || high < least) {
      bendRows = low > most ? mostRows : leastRows;
      bendSlope = low > most ? most : least;
      return;
    }
    if (parent === 0) {
      bendSlope = low;
      bendRows = rows;
      return;
    }
    if (low >= least) {
      least = low;
      leastRows = gateRows;
    }
    if (high <= most) {
      most = high;
      mostRows = gateRows;
    }
    rows += rowsTo(parent, load<u16>(entry, Y));
    entry = parent;
  }
}

/** Lists the cells of a row after `x`, up to `toX` or until the band is full. Returns the new count. */
/* inline */ function listAcross(count: u32, x: i32, toX: i32, y: i32): u32 {
  const step = x < toX ? 1 : -1;
  for (const past = min(count + abs(toX - x), PATH_CELLS); count < past; count++) {
    x += step;
    listCell(count, x, y);
  }
  return count;
}

/** Walks from a cell toward a source. Writes the cells after it to the band, and returns how many. */
export function walkBack(x: i32, y: i32): u32 {
  let count: u32 = 0;
  let entry = bestEntry(x, y);
  // After a bend, the string starts half a row behind, on the edge that was just crossed.
  for (let behind: f64 = 0; load<u32>(entry, PARENT) !== 0 || y !== i32(load<u16>(entry, Y)); behind = 0.5) {
    const start = f64(x);
    findBend(entry, start, behind + rowsTo(entry, y));
    for (let rows = behind + 0.5; rows <= bendRows; rows++) {
      const toX = i32(nearest(start + bendSlope * rows));
      count = listAcross(count, x, toX, y);
      if (count === PATH_CELLS) return count;
      if (y === i32(load<u16>(entry, Y))) entry = load<u32>(entry, PARENT);
      x = toX;
      y += y < i32(load<u16>(entry, Y)) ? 1 : -1;
      listCell(count++, x, y);
    }
  }
  return listAcross(count, x, load<u16>(entry, X), y);
}
