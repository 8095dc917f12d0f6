// One step of a flood in which every move costs 1. A layer is queue[first] up to queue[last], and each step
// puts the next layer after it and returns that layer's end.
import {
  backHeads,
  backStarts,
  heads,
  leads,
  levels,
  marks,
  queue,
  rowAt,
  SEEN,
  setWord,
  starts,
  waiting,
  wordAt,
} from "./layout";

/** Writes the node at the tail either way, and moves the tail only if it is new: no branch to guess wrong. */
/* inline */ function offer(node: u32, tail: u32, flags: u32): u32 {
  store<u32>(tail, node);
  const mark: u32 = load<u8>(flags + node);
  store<u8>(flags + node, mark & SEEN);
  return tail + ((mark >> 7) << 2);
}

/** 1 or 0. */
/* inline */ function isUnseen(flags: u32, node: u32): u32 {
  return (load<u8>(flags + node) as u32) >> 7;
}

/** Gives a layer its step, and returns how many moves leave it. */
export function settle(first: u32, last: u32, step: u32): u32 {
  const reached = queue;
  const rows = starts;
  const steps = levels;
  const flags = marks;
  const mark = min(step, SEEN);
  let moves: u32 = 0;
  for (let index = first; index < last; index++) {
    const node = wordAt(reached, index);
    if (mark === SEEN) setWord(steps, node, step);
    store<u8>(flags + node, mark);
    moves += wordAt(rows, node + 1) - wordAt(rows, node);
  }
  return moves;
}

export function topDown(first: u32, last: u32): u32 {
  const flags = marks;
  let tail = queue + (last << 2);
  for (let index = first; index < last; index++) {
    const node = wordAt(queue, index);
    const end = rowAt(starts, heads, node + 1);
    for (let move = rowAt(starts, heads, node); move < end; move += 4)
      tail = offer(load<u32>(move), tail, flags);
  }
  return (tail - queue) >> 2;
}

const BATCH: u32 = 256;
/** The first four moves of each node of a batch. */
const FETCHED = u32(memory.data(BATCH * 16, 16));

/** A loop of its own, since misses of the cache overlap only where little else is done between them. */
/* inline */ function fetchFours(first: u32, last: u32, step: u32): void {
  const reached = queue;
  const fours = leads;
  const steps = levels;
  for (let index = first, copy = FETCHED; index < last; index++, copy += 16) {
    const node = wordAt(reached, index);
    setWord(steps, node, step);
    v128.store(copy, v128.load(fours + (node << 4)));
  }
}

/* inline */ function offerFours(first: u32, last: u32, tail: u32): u32 {
  const flags = marks;
  for (let index = first, four = FETCHED; index < last; index++, four += 16) {
    tail = offer(load<u32>(four), tail, flags);
    tail = offer(load<u32>(four, 4), tail, flags);
    tail = offer(load<u32>(four, 8), tail, flags);
    const fourth = load<i32>(four, 12);
    if (fourth >= 0) {
      tail = offer(fourth, tail, flags);
      continue;
    }
    const node = wordAt(queue, index);
    const end = rowAt(starts, heads, node + 1);
    for (let move = rowAt(starts, heads, node) + 12; move < end; move += 4)
      tail = offer(load<u32>(move), tail, flags);
  }
  return tail;
}

/** For a sparse graph, where the end of each short row would be a branch guessed wrong. It settles the layer too. */
export function topDownByFours(first: u32, last: u32, step: u32): u32 {
  let tail = queue + (last << 2);
  for (let index = first; index < last; index += BATCH) {
    const past = min(index + BATCH, last);
    fetchFours(index, past, step);
    tail = offerFours(index, past, tail);
  }
  return (tail - queue) >> 2;
}

let waitingCount: u32 = 0;

/** Lists the unseen among the first `count` nodes, before a run of bottom-up steps. */
export function listWaiting(count: u32): void {
  const flags = marks;
  let tail = waiting;
  for (let node: u32 = 0; node < count; node++) {
    store<u32>(tail, node);
    tail += isUnseen(flags, node) << 2;
  }
  waitingCount = (tail - waiting) >> 2;
}

/**
 * Each waiting node looks for a seen node with a move into it (Beamer, Asanović and Patterson, 2012). Any such
 * node is in the last layer, or this one would have been seen. Finds stay unseen until they are settled.
 */
export function bottomUp(last: u32): u32 {
  const flags = marks;
  const list = waiting;
  const firsts = leads;
  const rows = backStarts;
  const tails = backHeads;
  let found = queue + (last << 2);
  let missed = list;
  // Most are found by their busiest neighbour, which takes no branch and no look at the rows.
  for (let at = list, end = list + (waitingCount << 2); at < end; at += 4) {
    const node = load<u32>(at);
    const isMiss = isUnseen(flags, wordAt(firsts, node)) << 2;
    store<u32>(found, node);
    store<u32>(missed, node);
    found += 4 - isMiss;
    missed += isMiss;
  }
  let kept = list;
  for (let at = list; at < missed; at += 4) {
    const node = load<u32>(at);
    const end = rowAt(rows, tails, node + 1);
    let move = rowAt(rows, tails, node) + 4;
    while (move < end && load<i8>(flags + load<u32>(move)) < 0) move += 4;
    const isMiss = u32(move >= end) << 2;
    store<u32>(found, node);
    store<u32>(kept, node);
    found += 4 - isMiss;
    kept += isMiss;
  }
  waitingCount = (kept - list) >> 2;
  return (found - queue) >> 2;
}
