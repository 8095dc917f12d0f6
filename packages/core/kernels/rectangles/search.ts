// Searches from rectangle to rectangle. A neighbour is entered at its nearest cell, which with four moves is no detour
// to any other. Every label is the length of a real way, so any order gives the distances; this one wastes little.
//
//   heads  a ring of buckets by key: the label, and with a goal the distance left on an open grid too, as in A*
import { DONE, height, OUT_OF_ROOM, PAUSED, reserve, width } from "../layout";
import { ABOVE, BELOW, BOTTOM, ENTRIES, homeOf, LEFT, LISTED, RIGHT, TOP } from "./cut";
import {
  beginEntries,
  canAdd,
  DROPPED,
  ENTRY,
  entriesEnd,
  forgetEntries,
  HOME,
  LABEL,
  makePlace,
  NEXT_DUE,
  PARENT,
  rectangleOf,
  setEntriesEnd,
  writeEntry,
  X,
  Y,
} from "./entries";

/** Without a goal, a bucket holds 2^FIELD_SHIFT keys. */
const FIELD_SHIFT: u32 = 3;
/** In moves. */
const LONGEST_CHAIN: i32 = 128;

let heads: u32 = 0;
let ringMask: u32 = 0;
let bucket: u32 = 0;
let waiting: u32 = 0;
let goalHome: u32 = 0;
let goalX: i32 = 0;
let goalY: i32 = 0;
/** Of the line from the last source to the goal, in columns a row. */
let lineSlope: f32 = 0;
export let highestSource: i32 = 0;
export let lowestSource: i32 = 0;

export function placeSearch(): void {
  // An entry lies at most a rectangle, a chain and another rectangle past the one that was left, and each move adds up to 2.
  ringMask = u32.MAX_VALUE >> clz(2 * (2 * (width + height) + LONGEST_CHAIN));
  heads = reserve((ringMask + 1) * 4);
  memory.fill(heads, 0, (ringMask + 1) * 4);
}

/** Starts a search that stops at the goal, or a whole field when `x` is -1. */
export function begin(x: i32, y: i32): void {
  goalHome = x < 0 ? 0 : homeOf(x, y);
  goalX = x;
  goalY = y;
  bucket = u32.MAX_VALUE;
  highestSource = height;
  lowestSource = 0;
  beginEntries();
}

/* inline */ function bucketOf(x: i32, y: i32, label: i32, aimed: bool): u32 {
  return aimed ? label + abs(x - goalX) + abs(y - goalY) : label >> FIELD_SHIFT;
}

/* inline */ function headOf(due: u32): u32 {
  return heads + (due & ringMask) * 4;
}

/** Adds an entry that waits for its turn, unless it is beaten. */
/* inline */ function enter(home: u32, x: i32, y: i32, label: i32, parent: u32, aimed: bool): void {
  const link = load<u32>(home, ENTRIES) === 0 ? home + ENTRIES : makePlace(home, x, y, label);
  if (link === 0) return;
  const entry = entriesEnd;
  const head = headOf(bucketOf(x, y, label, aimed));
  writeEntry(entry, home, x, y, label, parent, link);
  store<u32>(entry, load<u32>(head), NEXT_DUE);
  store<u32>(head, entry);
  setEntriesEnd(entry + ENTRY);
  waiting++;
}

/** On each of two sides, an entry may lead through a chain and to every other cell of a row. */
/* inline */ function canLeave(): bool {
  return canAdd(2 * LONGEST_CHAIN + width + 4);
}

/** Returns false when out of room. */
export function seed(x: i32, y: i32): bool {
  if (!canLeave()) return false;
  lineSlope = y === goalY ? 0 : f32(x - goalX) / f32(y - goalY);
  highestSource = min(highestSource, y);
  lowestSource = max(lowestSource, y);
  bucket = min(bucket, bucketOf(x, y, 0, goalHome !== 0));
  enter(homeOf(x, y), x, y, 0, 0, goalHome !== 0);
  return true;
}

/* inline */ function nearestIn(rectangle: u32, x: i32): i32 {
  return min(max(x, i32(load<u16>(rectangle, LEFT))), i32(load<u16>(rectangle, RIGHT)));
}

/** Past its ends, the line goes straight up or down. */
/* inline */ function lineAt(y: i32): i32 {
  const rows = min(max(y, min(goalY, highestSource)), max(goalY, lowestSource)) - goalY;
  return goalX + i32(f32(rows) * lineSlope);
}

/* inline */ function gapTo(rectangle: u32, x: i32): i32 {
  return abs(nearestIn(rectangle, x) - x);
}

/** For a way that comes to the row `y` at `x`, which the rectangle may lie to one side of. */
/* inline */ function enterBeside(home: u32, x: i32, y: i32, label: i32, parent: u32, aimed: bool): void {
  enter(home, nearestIn(home, x), y, label + gapTo(home, x), parent, aimed);
}

/**
 * Goes on from an entry to the side ABOVE or BELOW. Where rectangles form a chain, with no other way in,
 * their entries need not wait. The rectangle `from`, where the entry came from, can gain nothing.
 */
/* inline */ function leave(entry: u32, home: u32, side: u32, from: u32, aimed: bool): void {
  let next = load<u32>(home + side);
  if (next === from) return;
  let x = i32(load<u16>(entry, X));
  let y = side === ABOVE ? i32(load<u16>(home, TOP)) - 1 : i32(load<u16>(home, BOTTOM)) + 1;
  let label = load<i32>(entry, LABEL) + abs(y - i32(load<u16>(entry, Y)));
  const horizon = label + LONGEST_CHAIN;
  const goal = goalHome;
  let end = entriesEnd;
  while ((next & LISTED) === 0) {
    const toX = nearestIn(next, x);
    label += abs(toX - x);
    x = toX;
    const isContested = load<u32>(next, ENTRIES) | (load<u32>(next + (ABOVE + BELOW - side)) & LISTED);
    if (isContested !== 0 || label > horizon || (aimed && next === goal)) {
      setEntriesEnd(end);
      enter(next, x, y, label, entry, aimed);
      return;
    }
    writeEntry(end, next, x, y, label, entry, next + ENTRIES);
    entry = end;
    end += ENTRY;
    home = next;
    next = load<u32>(home + side);
    const rows = i32(load<u16>(home, BOTTOM)) - i32(load<u16>(home, TOP)) + 1;
    label += rows;
    y += side === ABOVE ? -rows : rows;
  }
  setEntriesEnd(end);
  const right = u32(load<u16>(home, RIGHT));
  const lineX = aimed ? lineAt(y) : 0;
  // Among equal keys the latest goes first, so with a goal the neighbour nearest the straight line is held back.
  let held: u32 = 0;
  for (let place = next - LISTED; load<u16>(load<u32>(place), LEFT) <= right; place += 4) {
    let neighbour = load<u32>(place);
    if (neighbour === from) continue;
    if (aimed && (held === 0 || gapTo(neighbour, lineX) < gapTo(held, lineX))) {
      const nearer = neighbour;
      neighbour = held;
      held = nearer;
    }
    if (!aimed || neighbour !== 0) enterBeside(neighbour, x, y, label, entry, aimed);
  }
  if (held !== 0) enterBeside(held, x, y, label, entry, aimed);
}

/* inline */ function leaveSome(count: i32, limit: i32, aimed: bool): i32 {
  for (; count > 0; count--) {
    if (!canLeave()) return OUT_OF_ROOM;
    if (waiting === 0) return DONE;
    let due = bucket;
    while (load<u32>(headOf(due)) === 0) due++;
    bucket = due;
    const entry = load<u32>(headOf(due));
    const home = load<u32>(entry, HOME);
    // In the goal's rectangle, a key is the whole length, and none is less.
    if (aimed ? due > u32(limit) || home === goalHome : due > u32(limit) >> FIELD_SHIFT) return DONE;
    store<u32>(headOf(due), load<u32>(entry, NEXT_DUE));
    waiting--;
    if (home & DROPPED) continue;
    const parent = load<u32>(entry, PARENT);
    const from = parent === 0 ? 0 : rectangleOf(parent);
    leave(entry, home, ABOVE, from, aimed);
    leave(entry, home, BELOW, from, aimed);
  }
  return PAUSED;
}

/** Leaves up to `count` entries, until every label up to `limit`, or the goal's, is final. */
export function run(count: i32, limit: i32): i32 {
  return goalHome === 0 ? leaveSome(count, limit, false) : leaveSome(count, limit, true);
}

export function currentKey(): i32 {
  return goalHome === 0 ? bucket << FIELD_SHIFT : bucket;
}

/** Undoes the search, at a cost that follows it. */
export function forget(): void {
  forgetEntries();
  for (; waiting > 0; bucket++) {
    for (let entry = load<u32>(headOf(bucket)); entry !== 0; entry = load<u32>(entry, NEXT_DUE)) waiting--;
    store<u32>(headOf(bucket), 0);
  }
}
