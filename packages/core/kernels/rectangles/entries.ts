// An entry is a cell with the length of a way to it. From there, each cell of its rectangle is as far as on open ground.
// An entry is dropped when another of its rectangle comes to its cell as soon, so most rectangles keep just one.
//
//   entry  (x: u16, y: u16, label, its rectangle + DROPPED if it is, the entry that it came from,
//          the next in its rectangle from the left, the next in its bucket), after the arena
import { arenaEnd, ENTRIES, hasRoom, rectangleCount } from "./cut";

export const X: u32 = 0;
export const Y: u32 = 2;
export const LABEL: u32 = 4;
export const HOME: u32 = 8;
export const PARENT: u32 = 12;
export const NEXT: u32 = 16;
export const NEXT_DUE: u32 = 20;
export const ENTRY: u32 = 24;
export const DROPPED: u32 = 1;

/** Past either of these, the sweep is the faster way. */
export const MOST_IN_RECTANGLE: u32 = 64;
const MOST_PER_RECTANGLE: u32 = 4;
/** The entries between two looks at the room. */
const STRIDE: u32 = 512;

export let entriesEnd: u32 = 0;
let roomEnd: u32 = 0;
/** Set when an entry was left out, so that the labels cannot be trusted. */
let isCrowded = false;

export function beginEntries(): void {
  entriesEnd = arenaEnd;
  roomEnd = 0;
  isCrowded = false;
}

/* inline */ export function setEntriesEnd(end: u32): void {
  entriesEnd = end;
}

function makeRoom(count: u32): bool {
  const bytes = entriesEnd - arenaEnd + STRIDE * ENTRY;
  roomEnd = arenaEnd + bytes;
  return (
    bytes <= (rectangleCount * MOST_PER_RECTANGLE + 2 * STRIDE) * ENTRY && hasRoom(bytes + count * ENTRY)
  );
}

/** Whether the search may add up to `count` entries, which is the same number at each call. */
/* inline */ export function canAdd(count: u32): bool {
  return entriesEnd < roomEnd || (!isCrowded && makeRoom(count));
}

/* inline */ export function rectangleOf(entry: u32): u32 {
  return load<u32>(entry, HOME) & ~DROPPED;
}

/** The length of the way through an entry to a cell of its rectangle. */
/* inline */ export function through(entry: u32, x: i32, y: i32): i32 {
  return load<i32>(entry, LABEL) + abs(x - i32(load<u16>(entry, X))) + abs(y - i32(load<u16>(entry, Y)));
}

/** Drops the entries that a new one beats, and returns the link that it belongs at; 0 if it is beaten itself. */
export function makePlace(home: u32, x: i32, y: i32, label: i32): u32 {
  let place = home + ENTRIES;
  let count: u32 = 0;
  for (let link = place, rival = load<u32>(link); rival !== 0; rival = load<u32>(rival, NEXT)) {
    const apart = through(rival, x, y) - load<i32>(rival, LABEL);
    if (load<i32>(rival, LABEL) + apart <= label) return 0;
    if (label + apart <= load<i32>(rival, LABEL)) {
      store<u32>(rival, home + DROPPED, HOME);
      store<u32>(link, load<u32>(rival, NEXT));
      continue;
    }
    link = rival + NEXT;
    if (i32(load<u16>(rival, X)) <= x) place = link;
    count++;
  }
  if (count < MOST_IN_RECTANGLE) return place;
  isCrowded = true;
  roomEnd = 0;
  return 0;
}

/** Fills in an entry, and puts it into its rectangle's list at `link`. */
/* inline */ export function writeEntry(
  entry: u32,
  home: u32,
  x: i32,
  y: i32,
  label: i32,
  parent: u32,
  link: u32,
): void {
  store<u32>(entry, load<u32>(link), NEXT);
  store<u32>(link, entry);
  store<u32>(entry, x | (y << 16), X);
  store<i32>(entry, label, LABEL);
  store<u32>(entry, home, HOME);
  store<u32>(entry, parent, PARENT);
}

export function entryCount(): u32 {
  return (entriesEnd - arenaEnd) / ENTRY;
}

export function forgetEntries(): void {
  for (let entry = arenaEnd; entry < entriesEnd; entry += ENTRY) store<u32>(rectangleOf(entry), 0, ENTRIES);
}
