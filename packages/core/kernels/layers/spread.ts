// One move from every cell of a front. Each function takes the front and the end of the next layer, and returns
// the new end. On open ground a branch is foreseen, and is the cheapest; among walls it is better to have none.
import { labels, OPEN, pitch, SHOVED, UNSEEN } from "./cells";

/** Adds a cell to a list, unless it is seen. */
/* inline */ export function enter(end: u32, cell: u32, branches: bool): u32 {
  const flags = u32(load<u8>(cell));
  if (branches && (flags & UNSEEN) === 0) return end;
  store<u8>(cell, flags & ~UNSEEN);
  store<u32>(end, cell);
  return end + (branches ? UNSEEN : flags & UNSEEN);
}

/** The front's distance. Its cells are labelled as they are left, where the store waits for memory unnoticed. */
export let frontStep: i32 = 0;

export function setFrontStep(step: i32): void {
  frontStep = step;
}

/** By the first `count` of the offsets at `moves`. */
/* inline */ function byOffsets(head: u32, past: u32, end: u32, moves: u32, count: i32, branches: bool): u32 {
  const first = load<i32>(moves);
  const second = load<i32>(moves, 4);
  const third = load<i32>(moves, 8);
  const fourth = load<i32>(moves, 12);
  const fifth = load<i32>(moves, 16);
  const sixth = load<i32>(moves, 20);
  const seventh = load<i32>(moves, 24);
  const eighth = load<i32>(moves, 28);
  const all = labels;
  const step = frontStep;
  for (; head < past; head += 4) {
    const cell = load<u32>(head);
    store<i32>(all + cell * 4, step);
    end = enter(enter(end, cell + first, branches), cell + second, branches);
    end = enter(enter(end, cell + third, branches), cell + fourth, branches);
    if (count > 4) end = enter(end, cell + fifth, branches);
    if (count > 5) end = enter(end, cell + sixth, branches);
    if (count > 6) end = enter(enter(end, cell + seventh, branches), cell + eighth, branches);
  }
  return end;
}

/* inline */ function byUpToEight(
  head: u32,
  past: u32,
  end: u32,
  moves: u32,
  count: i32,
  branches: bool,
): u32 {
  // With `else` or `return`, the compiler would fold these copies back into one.
  if (count <= 4) end = byOffsets(head, past, end, moves, 4, branches);
  if (count === 5) end = byOffsets(head, past, end, moves, 5, branches);
  if (count === 6) end = byOffsets(head, past, end, moves, 6, branches);
  if (count > 6) end = byOffsets(head, past, end, moves, 8, branches);
  return end;
}

/** By up to eight of `count` offsets. Zeros follow them, which lead to a cell that is seen. */
export function spreadInTheOpen(head: u32, past: u32, end: u32, moves: u32, count: i32): u32 {
  return byUpToEight(head, past, end, moves, count, true);
}

export function spreadAmongWalls(head: u32, past: u32, end: u32, moves: u32, count: i32): u32 {
  return byUpToEight(head, past, end, moves, count, false);
}

/** The two moves of staggered hexagons beside the four straight ones: toward the shove, and to either side. */
/* inline */ export function enterStaggered(
  end: u32,
  cell: u32,
  along: i32,
  aside: i32,
  branches: bool,
): u32 {
  const beside = cell + select<i32>(along, -along, (load<u8>(cell) & SHOVED) !== 0);
  return enter(enter(end, beside - aside, branches), beside + aside, branches);
}

export function spreadStaggered(head: u32, past: u32, end: u32, along: i32, aside: i32, isOpen: bool): u32 {
  for (; head < past; head += 4) {
    const cell = load<u32>(head);
    end = isOpen
      ? enterStaggered(end, cell, along, aside, true)
      : enterStaggered(end, cell, along, aside, false);
  }
  return end;
}

/** The diagonal goes nowhere if it would cut a corner. */
/* inline */ function enterCorner(end: u32, cell: u32, across: i32, down: i32): u32 {
  const isFree = load<u8>(cell + across) & load<u8>(cell + down) & OPEN;
  return enter(end, cell + ((across + down) & -i32(isFree)), false);
}

/* inline */ export function enterCorners(end: u32, cell: u32, down: i32): u32 {
  end = enterCorner(enterCorner(end, cell, -1, -down), cell, 1, -down);
  return enterCorner(enterCorner(end, cell, -1, down), cell, 1, down);
}

export function spreadPastCorners(head: u32, past: u32, end: u32): u32 {
  const down = i32(pitch);
  for (; head < past; head += 4) end = enterCorners(end, load<u32>(head), down);
  return end;
}
