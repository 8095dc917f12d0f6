// Writes a field from the entries. Along a row, an entry's distances fall to its x and rise again, a V.
// A row is written from the left, sixteen cells at a time, so what overhangs a stretch is overwritten by the next.
import { band, height, width } from "../layout";
import { EMPTY_LIST, ENTRIES, LEFT, listOf, PAST_ALL, RIGHT } from "./cut";
import { LABEL, MOST_IN_RECTANGLE, NEXT, X, Y } from "./entries";
import { highestSource, lowestSource } from "./search";

/** For each row of the band: the first cell and the end of the stretch outside which it holds only -1. */
const PAINTED = u32(memory.data(8 * 8, 8));
/** The Vs that are lowest somewhere in a run, from the left: (x, the distance there). */
const LOWEST = u32(memory.data(MOST_IN_RECTANGLE * 8, 8));

/* inline */ function paintUnreached(out: u32, past: u32): void {
  const unreached = i32x4.splat(-1);
  do {
    v128.store(out, unreached);
    v128.store(out, unreached, 16);
    v128.store(out, unreached, 32);
    v128.store(out, unreached, 48);
    out += 64;
  } while (out < past);
}

/* inline */ function paintV(row: u32, from: i32, past: i32, x: i32, least: i32): void {
  const four = i32x4.splat(4);
  const leasts = i32x4.splat(least);
  let across = i32x4.add(i32x4.splat(from - x), i32x4(0, 1, 2, 3));
  let out = row + from * 4;
  const end = row + past * 4;
  do {
    v128.store(out, i32x4.add(i32x4.abs(across), leasts));
    across = i32x4.add(across, four);
    v128.store(out, i32x4.add(i32x4.abs(across), leasts), 16);
    across = i32x4.add(across, four);
    v128.store(out, i32x4.add(i32x4.abs(across), leasts), 32);
    across = i32x4.add(across, four);
    v128.store(out, i32x4.add(i32x4.abs(across), leasts), 48);
    across = i32x4.add(across, four);
    out += 64;
  } while (out < end);
}

/* inline */ function leastIn(y: i32, entry: u32): i32 {
  return load<i32>(entry, LABEL) + abs(y - i32(load<u16>(entry, Y)));
}

/** For a rectangle with several entries: each V that no other covers is written up to where it meets the next. */
function paintLowest(row: u32, from: i32, past: i32, y: i32, entry: u32): void {
  let last = LOWEST - 8;
  for (; entry !== 0; entry = load<u32>(entry, NEXT)) {
    const x = i32(load<u16>(entry, X));
    const least = leastIn(y, entry);
    while (last >= LOWEST && load<i32>(last, 4) >= least + x - load<i32>(last)) last -= 8;
    if (last >= LOWEST && least >= load<i32>(last, 4) + x - load<i32>(last)) continue;
    last += 8;
    store<i32>(last, x);
    store<i32>(last, least, 4);
  }
  for (let v = LOWEST; v <= last; v += 8) {
    const x = load<i32>(v);
    const least = load<i32>(v, 4);
    const end = v === last ? past : ((x + load<i32>(v, 8) + load<i32>(v, 12) - least) >> 1) + 1;
    paintV(row, from, end, x, least);
    from = end;
  }
}

/** `painted` is the row's place in PAINTED. Returns the cells of its runs that were entered. */
function paintRow(row: u32, y: i32, firstPlace: u32, painted: u32): i32 {
  let count = 0;
  let past = load<i32>(painted);
  let leftmost = i32(width);
  for (let place = firstPlace; load<u32>(place) !== PAST_ALL; place += 4) {
    const rectangle = load<u32>(place);
    const entry = load<u32>(rectangle, ENTRIES);
    if (entry === 0) continue;
    const from = i32(load<u16>(rectangle, LEFT));
    paintUnreached(row + past * 4, row + from * 4);
    leftmost = min(leftmost, from);
    past = i32(load<u16>(rectangle, RIGHT)) + 1;
    count += past - from;
    if (load<u32>(entry, NEXT) === 0) paintV(row, from, past, load<u16>(entry, X), leastIn(y, entry));
    else paintLowest(row, from, past, y, entry);
  }
  paintUnreached(row + past * 4, row + load<i32>(painted, 4) * 4);
  store<i32>(painted, leftmost);
  store<i32>(painted, leftmost < i32(width) ? past : 0, 4);
  return count;
}

function dropPast(row: u32, painted: u32, limit: i32): void {
  const limits = i32x4.splat(limit);
  for (let at = row + load<u32>(painted) * 4, end = row + load<u32>(painted, 4) * 4; at < end; at += 16)
    v128.store(at, v128.or(v128.load(at), i32x4.gt_s(v128.load(at), limits)));
}

/**
 * Writes the eight rows from `first` to the band, -1 past `limit`. Take every band, in order.
 * Returns about how many of their cells are reached.
 */
export function emit(first: u32, limit: i32): i32 {
  let count = 0;
  for (let y = first; y < min(first + 8, height); y++) {
    const row = band + (y - first) * width * 4;
    const painted = PAINTED + (y - first) * 8;
    if (first === 0) store<u64>(painted, u64(width) << 32);
    const isNear = i32(y) >= highestSource - limit && i32(y) - lowestSource <= limit;
    count += paintRow(row, y, isNear ? listOf(y) : EMPTY_LIST, painted);
    if (limit < i32.MAX_VALUE) dropPast(row, painted, limit);
  }
  return count;
}
