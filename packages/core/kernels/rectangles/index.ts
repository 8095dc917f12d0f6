// Fields and paths by four moves, on a grid whose open ground falls into few rectangles. One instance holds one grid.
import { setSize } from "../layout";
import { placeRectangles } from "./cut";
import { entryCount, through } from "./entries";
import { bestEntry } from "./path";
import { placeSearch } from "./search";

export { bandAddress, stagedAddress, wasDenied } from "../layout";
export { cutWalls } from "./cut";
export { emit } from "./paint";
export { walkBack } from "./path";
export { begin, currentKey, forget, run, seed } from "./search";

export function setUp(width: u32, height: u32): void {
  setSize(width, height);
  placeSearch();
  placeRectangles();
}

/** Only the cells of entries are held. */
export function cellsReached(): u32 {
  return entryCount();
}

/** For an open cell. -1 where the search has not been. */
export function labelAt(x: i32, y: i32): i32 {
  const entry = bestEntry(x, y);
  return entry === 0 ? -1 : through(entry, x, y);
}
