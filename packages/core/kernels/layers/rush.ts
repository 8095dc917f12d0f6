// Through many thin layers in one loop. In a maze a layer has a few cells, and its end is a branch that cannot be foreseen.
import { labels, pitch, RIM } from "./cells";
import { enter, enterCorners, enterStaggered, frontStep, setFrontStep } from "./spread";

/** In place of a count of offsets: the four straight ones, and these moves. */
export const STAGGERED: i32 = -1;
export const PAST_CORNERS: i32 = -2;

/** Where a rush stopped: the front's cells that are yet to be left, and then those of the next layer so far. */
export let restOfFront: u32 = 0;
export let restOfFrontEnd: u32 = 0;

/* inline */ function enterTwo(end: u32, cell: u32, moves: u32): u32 {
  return enter(enter(end, cell + load<i32>(moves), false), cell + load<i32>(moves, 4), false);
}

/* inline */ function rushBy(
  head: u32,
  past: u32,
  stop: u32,
  moves: u32,
  count: i32,
  along: i32,
  aside: i32,
): u32 {
  const first = load<i32>(moves);
  const second = load<i32>(moves, 4);
  const third = load<i32>(moves, 8);
  const fourth = load<i32>(moves, 12);
  const all = labels;
  let step = frontStep;
  let end = past;
  while (head < end && head < stop) {
    const cell = load<u32>(head);
    if (load<u8>(cell) & RIM) break;
    const startsLayer = head === past;
    step += i32(startsLayer);
    past = select<u32>(end, past, startsLayer);
    head += 4;
    store<i32>(all + cell * 4, step);
    end = enter(enter(end, cell + first, false), cell + second, false);
    end = enter(enter(end, cell + third, false), cell + fourth, false);
    if (count > 4) end = enterTwo(end, cell, moves + 16);
    if (count > 6) end = enterTwo(end, cell, moves + 24);
    if (count === STAGGERED) end = enterStaggered(end, cell, along, aside, false);
    if (count === PAST_CORNERS) end = enterCorners(end, cell, pitch);
  }
  setFrontStep(step);
  restOfFront = head;
  restOfFrontEnd = past;
  return end;
}

/** Leaves the cells from `head` up to `stop`, or up to one on the rim, by up to eight moves. Returns the queue's end. */
export function rush(head: u32, past: u32, stop: u32, moves: u32, count: i32, along: i32, aside: i32): u32 {
  // A copy for each count, kept apart as in `byUpToEight`.
  let end = past;
  if (count === STAGGERED) end = rushBy(head, past, stop, moves, STAGGERED, along, aside);
  if (count === PAST_CORNERS) end = rushBy(head, past, stop, moves, PAST_CORNERS, 0, 0);
  if (count >= 0 && count <= 4) end = rushBy(head, past, stop, moves, 4, 0, 0);
  if (count === 5 || count === 6) end = rushBy(head, past, stop, moves, 6, 0, 0);
  if (count > 6) end = rushBy(head, past, stop, moves, 8, 0, 0);
  return end;
}
