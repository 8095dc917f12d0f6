// Lists the cells of the latest layer, from the entries of the tiles that gained them.
import { band } from "../layout";
import { PLACES_PER_LIST } from "../places";
import { ENTRY } from "./tiles";

let news: u32 = 0;
let newsEnd: u32 = 0;
/** The places that wait in the band. */
let listed: u32 = 0;

/* inline */ export function setNews(first: u32, past: u32): void {
  news = first;
  newsEnd = past;
}

/** Writes the first of some cells, and returns the others. */
/* inline */ function putFirst(out: u32, corner: u32, cells: u64): u64 {
  store<u32>(out, corner + u32(ctz(cells)));
  return cells & (cells - 1);
}

/* inline */ function putFour(out: u32, corner: u32, cells: u64): u64 {
  cells = putFirst(out + 4, corner, putFirst(out, corner, cells));
  return putFirst(out + 12, corner, putFirst(out + 8, corner, cells));
}

/** Adds to the list. Returns whether it has room for another layer. */
export function extendList(): bool {
  let end = band + listed * 4;
  let entry = news;
  for (const past = newsEnd, full = band + PLACES_PER_LIST * 4; entry < past && end < full; entry += ENTRY) {
    const corner = load<u32>(entry, 12);
    let cells = load<u64>(entry);
    let out = end;
    end += u32(popcnt(cells)) * 4;
    // Four at a time, however few are left, so that the branch is foreseen.
    do {
      cells = putFour(out, corner, cells);
      out += 16;
    } while (cells !== 0);
  }
  news = entry;
  listed = (end - band) >> 2;
  return listed < PLACES_PER_LIST;
}

export function forgetList(): void {
  listed = 0;
}

/** Lists more of the news, and returns how many. */
export function listNews(): u32 {
  extendList();
  const count = listed;
  forgetList();
  return count;
}
