// The loops that run once a pixel. They take all they need as arguments, and colours as signed words,
// which keeps both in registers. They choose by masks, since in a maze no branch can be predicted.
import { GROUP_COLORS } from "../../palette";
import { DIGIT_BITS } from "../map/packed-walls";

/** Copies the cells at `start + offsets[column]`. */
export function gather(
  into: Int32Array,
  from: Int32Array | Uint16Array | Uint8Array,
  start: number,
  offsets: Int32Array,
  first: number,
  end: number,
): void {
  for (let column = first; column < end; column++) into[column] = from[(start + offsets[column]!) | 0]!;
}

/** The lesser of `rising + offsets[column]` and `falling - offsets[column]`. */
export function meetSlopes(
  into: Int32Array,
  offsets: Int32Array,
  rising: number,
  falling: number,
  first: number,
  end: number,
): void {
  for (let column = first; column < end; column++) {
    const one = (rising + offsets[column]!) | 0;
    const lead = (falling - offsets[column]! - one) | 0;
    into[column] = one + (lead & (lead >> 31));
  }
}

/** `strength` 256ths of the way from a pixel to a colour. */
export function tint(pixel: number, color: number, strength: number): number {
  const rest = 256 - strength;
  const outer = (Math.imul(pixel & 0xff00ff, rest) + Math.imul(color & 0xff00ff, strength)) >>> 8;
  const green = (Math.imul(pixel & 0xff00, rest) + Math.imul(color & 0xff00, strength)) >>> 8;
  return 0xff000000 | (outer & 0xff00ff) | (green & 0xff00);
}

export interface Coloring {
  /** From near to far, or one a group. */
  readonly shades: Int32Array;
  readonly shadesATick: number;
  readonly now: number;
  /** The latest tick that is no longer drawn as front. */
  readonly behindFront: number;
  readonly front: number;
  readonly open: number;
}

/** A cell that lingers is drawn as if it had only now been reached. None that was reached before `earliest` does. */
export function keepInFront(
  ticks: Int32Array,
  lingers: Uint16Array,
  start: number,
  offsets: Int32Array,
  earliest: number,
  now: number,
  first: number,
  end: number,
): void {
  for (let column = first; column < end; column++) {
    const tick = ticks[column]!;
    if (tick >= earliest && tick <= now && tick + lingers[start + offsets[column]!]! >= now)
      ticks[column] = now;
  }
}

export function colorRow(
  pixels: Int32Array,
  ticks: Int32Array,
  coloring: Coloring,
  first: number,
  end: number,
): void {
  const { shades } = coloring;
  const shadesATick = +coloring.shadesATick;
  const now = coloring.now | 0;
  const behindFront = coloring.behindFront | 0;
  const front = coloring.front | 0;
  const open = coloring.open | 0;
  for (let column = first; column < end; column++) {
    const tick = ticks[column]!;
    let pixel = shades[(tick * shadesATick) & 255]!;
    pixel ^= (pixel ^ front) & ((behindFront - tick) >> 31);
    pixels[column] = pixel ^ ((pixel ^ open) & ((tick | (now - tick)) >> 31));
  }
}

/** A group's colour deepens with time, and shows through the front. A region has it before the wave comes. */
export function colorGroups(
  pixels: Int32Array,
  ticks: Int32Array,
  groups: Int32Array,
  coloring: Coloring,
  areRegions: boolean,
  first: number,
  end: number,
): void {
  const { shades, shadesATick, now, behindFront } = coloring;
  const front = coloring.front | 0;
  const open = coloring.open | 0;
  for (let column = first; column < end; column++) {
    const tick = ticks[column]!;
    const group = groups[column]!;
    const color = shades[group & (GROUP_COLORS - 1)]!;
    if (tick < 0 || tick > now) pixels[column] = areRegions && group >= 0 ? tint(open, color, 130) : open;
    else if (tick > behindFront) pixels[column] = tint(color, front, 128);
    else pixels[column] = tint(open, color, areRegions ? 230 : 102 + ((tick * shadesATick) >> 1));
  }
}

/** Unpacks a row's digits once, rather than once a pixel. */
export function readDigits(bits: Uint8Array, row: string, first: number, last: number): void {
  for (let digit = first; digit <= last; digit++) bits[digit] = DIGIT_BITS[row.charCodeAt(digit)]!;
}

export function coverWalls(
  pixels: Int32Array,
  bits: Uint8Array,
  digits: Int32Array,
  masks: Uint8Array,
  color: number,
  first: number,
  end: number,
): void {
  const wall = color | 0;
  for (let column = first; column < end; column++) {
    const pixel = pixels[column]!;
    pixels[column] = pixel ^ ((pixel ^ wall) & ((0 - (bits[digits[column]!]! & masks[column]!)) >> 31));
  }
}

/** Averages each channel of two rows. */
export function blendRow(pixels: Int32Array, others: Int32Array): void {
  for (let column = 0; column < pixels.length; column++) {
    const one = pixels[column]!;
    const other = others[column]!;
    pixels[column] = (one & other) + (((one ^ other) >> 1) & 0x7f7f7f7f);
  }
}
