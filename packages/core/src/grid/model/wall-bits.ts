import { type Name, overLimit, say } from "../../errors.js";
import type { Cell } from "../../types.js";

const MOST_CELLS = 2 ** 28;

export function checkArea(width: number, height: number, what: string, wayOut: Name): void {
  if (width * height > MOST_CELLS) {
    throw overLimit(
      say`${what} is ${width}×${height}, more than the limit of ${MOST_CELLS} cells (16384×16384); ${wayOut}`,
    );
  }
}

/**
 * The walls of a bounded grid, a bit a cell. An 8×8 tile is eight bytes, one for each row, with x = 0
 * in the lowest bit. Tiles run row by row, and the parts of them that overhang the grid are walls.
 */
export class WallBits {
  readonly tilesWide: number;
  readonly tilesHigh: number;
  readonly bytes: Uint8Array;
  /** The same bytes, half a tile at a time. */
  readonly words: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
    bytes?: Uint8Array,
    /** Shared by walls that were made from one another, and so are much alike. */
    readonly family: object = {},
  ) {
    this.tilesWide = Math.ceil(width / 8);
    this.tilesHigh = Math.ceil(height / 8);
    this.bytes = bytes ?? new Uint8Array(this.tilesWide * this.tilesHigh * 8);
    this.words = new Int32Array(this.bytes.buffer);
    if (bytes) return;
    if (width % 8 !== 0)
      for (let y = 0; y < height; y++) this.bytes[this.byteAt(width - 1, y)] = 0xff << (width % 8);
    for (let y = height; y % 8 !== 0; y++)
      for (let x = 0; x < width; x += 8) this.bytes[this.byteAt(x, y)] = 0xff;
  }

  /** For a cell inside the grid. */
  has(x: number, y: number): boolean {
    return this.bitAt(x, y) !== 0;
  }

  bitAt(x: number, y: number): number {
    return (this.bytes[this.byteAt(x, y)]! >> (x & 7)) & 1;
  }

  /** Whether the tiles that the line between two cells crosses or touches have no wall. */
  isOpenAround(from: Cell, to: Cell): boolean {
    const { words, tilesWide } = this;
    const upper = from.y <= to.y ? from : to;
    const lower = from.y <= to.y ? to : from;
    const left = Math.min(from.x, to.x);
    const right = Math.max(from.x, to.x);
    const slope = (lower.x - upper.x) / Math.max(lower.y - upper.y, 1);
    // From a row of tiles' middle, the line strays this far before it is a cell outside.
    const reach = Math.abs(slope) * 4.5 + 2;
    for (let row = upper.y >> 3; row <= lower.y >> 3; row++) {
      const middle = upper.x + (row * 8 + 3.5 - upper.y) * slope;
      const first = row * tilesWide + (Math.max(left, (middle - reach) | 0) >> 3);
      const last = row * tilesWide + (Math.min(right, (middle + reach) | 0) >> 3);
      for (let tile = first; tile <= last; tile++) if (words[tile * 2]! | words[tile * 2 + 1]!) return false;
    }
    return true;
  }

  block(x: number, y: number): void {
    this.bytes[this.byteAt(x, y)]! |= 1 << (x & 7);
  }

  /** Blocks the cells of row `y` whose values, from `start` on, are not zero. */
  blockRow(y: number, values: ArrayLike<number | boolean>, start: number): void {
    const { bytes, width } = this;
    for (let x = 0, at = this.byteAt(0, y); x < width; x += 8, at += 8) {
      let byte = 0;
      for (let bit = Math.min(8, width - x) - 1; bit >= 0; bit--)
        byte = (byte << 1) | +!!values[start + x + bit];
      bytes[at]! |= byte;
    }
  }

  with(block: readonly Cell[], open: readonly Cell[]): WallBits {
    const changed = new WallBits(this.width, this.height, this.bytes.slice(), this.family);
    for (const { x, y } of block) changed.block(x, y);
    for (const { x, y } of open) changed.bytes[changed.byteAt(x, y)]! &= ~(1 << (x & 7));
    return changed;
  }

  private byteAt(x: number, y: number): number {
    return ((Math.imul(y >> 3, this.tilesWide) + (x >> 3)) << 3) | (y & 7);
  }
}
