// The labels of a tile, as sixteen planes of bits. A label is the distance plus 1, in Gray code.
//
// A cell counts the steps until it is reached. One step changes one bit of a Gray code, so a whole tile counts by
// flipping its unseen cells in one plane.
import { width } from "../layout";

export const PLANES_BYTES: u32 = 16 * 8;
/** The planes of a tile whose cells have all counted up to now. */
const CLOCK = u32(memory.data(PLANES_BYTES, 16));
const ROWS = u32(memory.data(8 * 16, 16));

export function resetClock(): void {
  memory.fill(CLOCK, 0, PLANES_BYTES);
}

/* inline */ export function flip(plane: u32, cells: u64): void {
  store<u64>(plane, load<u64>(plane) ^ cells);
}

/** Counts up to the label of `step`, and returns the offset of the plane that changes. */
export function tick(step: u32): u32 {
  const plane = ctz(step + 1) * 8;
  flip(CLOCK + plane, ~u64(0));
  return plane;
}

/* inline */ function catchUpFour(planes: u32, offset: u32, cells: v128): void {
  const at = planes + offset;
  v128.store(at, v128.bitselect(v128.load(CLOCK + offset), v128.load(at), cells));
  v128.store(at, v128.bitselect(v128.load(CLOCK + offset, 16), v128.load(at, 16), cells), 16);
}

/** Sets cells that have not been counting to the present count. */
/* inline */ export function catchUp(planes: u32, cells: u64): void {
  const both = i64x2.splat(cells);
  catchUpFour(planes, 0, both);
  catchUpFour(planes, 32, both);
  catchUpFour(planes, 64, both);
  catchUpFour(planes, 96, both);
}

/** A lane for each column, with its byte of one plane below its byte of the plane eight higher. */
/* inline */ function pairOfPlanes(planes: u32, plane: u32): v128 {
  const low = v128.load64_zero(planes + plane * 8);
  const high = v128.load64_zero(planes + plane * 8, 64);
  return v128.shuffle<u8>(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

/** One exchange of a transposition of bits, between two of the `ROWS` that lie `apart`. */
/* inline */ function exchange(row: u32, apart: u32, mask: v128): void {
  const first = v128.load(ROWS + row * 16);
  const second = v128.load(ROWS + (row + apart) * 16);
  const changes = v128.and(v128.xor(i16x8.shr_u(first, apart), second), mask);
  v128.store(ROWS + row * 16, v128.xor(first, i16x8.shl(changes, apart)));
  v128.store(ROWS + (row + apart) * 16, v128.xor(second, changes));
}

/* inline */ function exchangeFour(second: u32, third: u32, apart: u32, mask: v128): void {
  exchange(0, apart, mask);
  exchange(second, apart, mask);
  exchange(third, apart, mask);
  exchange(second + third, apart, mask);
}

/* inline */ function fromGray(code: v128): v128 {
  code = v128.xor(code, i16x8.shr_u(code, 8));
  code = v128.xor(code, i16x8.shr_u(code, 4));
  code = v128.xor(code, i16x8.shr_u(code, 2));
  return v128.xor(code, i16x8.shr_u(code, 1));
}

/** Writes a tile's distances to the band, and -1 for the cells that are not `reached`. */
export function putLabels(out: u32, planes: u32, reached: u64): void {
  const kept = i16x8.mul(i16x8.extend_low_i8x16_u(i64x2.splat(reached)), i16x8.splat(0x101));
  for (let plane: u32 = 0; plane < 8; plane++)
    v128.store(ROWS + plane * 16, v128.and(pairOfPlanes(planes, plane), kept));
  exchangeFour(1, 2, 4, i8x16.splat(0x0f));
  exchangeFour(1, 4, 2, i8x16.splat(0x33));
  exchangeFour(2, 4, 1, i8x16.splat(0x55));
  const one = i32x4.splat(1);
  const down = width * 4;
  for (let row: u32 = 0; row < 8; row++, out += down) {
    const labels = fromGray(v128.load(ROWS + row * 16));
    v128.store(out, i32x4.sub(i32x4.extend_low_i16x8_u(labels), one));
    v128.store(out, i32x4.sub(i32x4.extend_high_i16x8_u(labels), one), 16);
  }
}

/** The distance of a cell that is reached. */
export function distanceOf(planes: u32, bit: u32): i32 {
  let code = 0;
  for (let plane = 0; plane < 16; plane += 2)
    code |= i64x2.bitmask(i64x2.shl(v128.load(planes + plane * 8), 63 - bit)) << plane;
  return i32(i16x8.extract_lane_u(fromGray(i32x4.splat(code)), 0)) - 1;
}

export function putUnreached(out: u32): void {
  const unreached = i32x4.splat(-1);
  const down = width * 4;
  for (let row = 0; row < 8; row++, out += down) {
    v128.store(out, unreached);
    v128.store(out, unreached, 16);
  }
}
