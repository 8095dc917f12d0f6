// Turns rows of a byte a cell into the tiles' wall words: see src/grid/model/wall-bits.ts.
//
//   band    a row of tiles
//   values  its eight rows of bytes
import { band, reserve, setSize, tilesWide, width } from "../layout";

export { bandAddress } from "../layout";

let values: u32 = 0;

/** Returns the address of the values. */
export function setUp(newWidth: u32): u32 {
  setSize(newWidth, 0);
  values = reserve(width * 8);
  return values;
}

/** What overhangs the grid, to the right or past `rows`, is wall. */
export function pack(rows: u32): void {
  const zeros = i8x16.splat(0);
  const last = band + (tilesWide - 1) * 8;
  const overhang = 0xff << (width - (tilesWide - 1) * 8);
  if (rows < 8) memory.fill(band, 0xff, tilesWide * 8);
  for (let row: u32 = 0; row < rows; row++) {
    for (let from = values + row * width, to = band + row; to <= last + row; from += 16, to += 16) {
      const walls = i8x16.bitmask(i8x16.ne(v128.load(from), zeros));
      store<u8>(to, walls);
      store<u8>(to, walls >> 8, 8);
    }
    store<u8>(last + row, load<u8>(last + row) | overhang);
  }
}
