// Cells on their way out to a test of the host's, in the band. Each is one number, its place, so made that a cell's
// bit in a tile's word is just added to the place of the tile's corner:
//
//   (y >> 3) << `rowShift` | x << 3 | y & 7
import { width } from "./layout";

/** A list ends soon after this many. See LONGEST_LIST in src/grid/engines/tiles/layers-goal.ts. */
export const PLACES_PER_LIST: u32 = 1024;

export function rowShift(): u32 {
  return 32 - clz(width) + 3;
}
