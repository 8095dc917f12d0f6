// Plain breadth-first search on a bounded grid without costs, a layer at a time, by any short moves.
//
//   queue  the addresses of the front's cells, and after them those of the next layer
import { band, height, reserve, setSize, width } from "../layout";
import { PLACES_PER_LIST } from "../places";
import {
  buildAround,
  cellAt,
  cellCount,
  forgetRows,
  GHOST,
  homeOf,
  isAllBuilt,
  isBuilt,
  labels,
  listPlaces,
  OPEN,
  openCells,
  pitch,
  placeCells,
  shoreCells,
  UNSEEN,
  wraps,
} from "./cells";
import { PAST_CORNERS, restOfFront, restOfFrontEnd, rush, STAGGERED } from "./rush";
import {
  enter,
  frontStep,
  setFrontStep,
  spreadAmongWalls,
  spreadInTheOpen,
  spreadPastCorners,
  spreadStaggered,
} from "./spread";

export { bandAddress, stagedAddress, wasDenied } from "../layout";
export { rowShift } from "../places";
export { buildRows } from "./cells";

/** MOST_MOVES in src/grid/engines/tiles/layers.ts, and eight zeros. */
const MOVES_BYTES: u32 = (64 + 8) * 4;
const MOVES = u32(memory.data(MOVES_BYTES, 16));
/** The queue slides back to its start after this many bytes, so that it stays in the cache. */
const QUEUE_WINDOW: u32 = 1 << 13;
const OPEN_CELLS_PER_SHORE: u32 = 16;
/** A front of fewer cells is thin. */
const THIN_FRONT: u32 = 64;

let moveCount: i32 = 0;
let keepsOffCorners = false;
/** On staggered hexagons, the offset of a shove, and of the next line; otherwise 0. */
let along: i32 = 0;
let aside: i32 = 0;
let queue: u32 = 0;
let front: u32 = 0;
let frontEnd: u32 = 0;
/** The first of the cells that the latest `advance` reached, or of those that are yet to be listed. */
let news: u32 = 0;
let isFrontLabelled = false;

export function setUp(newWidth: u32, newHeight: u32, reach: i32, wrapping: bool): void {
  setSize(newWidth, newHeight);
  placeCells(reach, wrapping);
  queue = reserve(cellCount * 4 + QUEUE_WINDOW);
}

/** Both hexagons with a `shoved` line, which is otherwise -1, and `noCut` add to the four straight moves. */
export function begin(noCut: bool, byRow: bool, shoved: i32): void {
  forgetRows(byRow, shoved);
  keepsOffCorners = noCut;
  along = shoved < 0 ? 0 : byRow ? 1 : pitch;
  aside = byRow ? pitch : 1;
  moveCount = 0;
  memory.fill(MOVES, 0, MOVES_BYTES);
  front = queue;
  frontEnd = queue;
  news = queue;
}

export function addMove(across: i32, down: i32): void {
  store<i32>(MOVES + moveCount++ * 4, down * pitch + across);
}

/** Adds a source to the front, unless it has been reached. Build its row first. Returns the size of the news. */
export function seed(x: i32, y: i32, step: i32): u32 {
  frontEnd = enter(frontEnd, cellAt(x, y), true);
  setFrontStep(step);
  isFrontLabelled = false;
  return (frontEnd - news) >> 2;
}

/** Puts the cells that ghosts stand for in their places, and returns the list's new end. */
function layGhosts(head: u32, past: u32): u32 {
  let end = head;
  for (; head < past; head += 4) {
    const cell = load<u32>(head);
    if (load<u8>(cell) & GHOST) end = enter(end, homeOf(cell), true);
    else {
      store<u32>(end, cell);
      end += 4;
    }
  }
  return end;
}

/** Rushes through up to `cells` cells, and returns the queue's end. */
function rushAhead(cells: u32): u32 {
  const count = along !== 0 ? STAGGERED : keepsOffCorners ? PAST_CORNERS : moveCount;
  const end = rush(front, frontEnd, front + cells * 4, MOVES, count, along, aside);
  front = restOfFront;
  frontEnd = restOfFrontEnd;
  return end;
}

/**
 * Makes a later layer the front: the next, or where layers are thin, one up to `lead` cells on, and so no more steps.
 * Returns the size of the news.
 */
export function advance(lead: u32): u32 {
  buildAround();
  if (front - queue > QUEUE_WINDOW) {
    memory.copy(queue, front, frontEnd - front);
    frontEnd -= front - queue;
    front = queue;
  }
  news = frontEnd;
  const isThin = frontEnd - front < min(lead, THIN_FRONT) * 4;
  let end = isThin && moveCount <= 8 && isAllBuilt() ? rushAhead(lead) : frontEnd;
  const unchecked = end;
  const isOpen = shoreCells * OPEN_CELLS_PER_SHORE < openCells;
  for (let move = 0; move === 0 || move < moveCount; move += 8) {
    end = isOpen
      ? spreadInTheOpen(front, frontEnd, end, MOVES + move * 4, moveCount - move)
      : spreadAmongWalls(front, frontEnd, end, MOVES + move * 4, moveCount - move);
  }
  if (along !== 0) end = spreadStaggered(front, frontEnd, end, along, aside, isOpen);
  if (keepsOffCorners) end = spreadPastCorners(front, frontEnd, end);
  if (wraps) end = layGhosts(unchecked, end);
  front = frontEnd;
  frontEnd = end;
  setFrontStep(frontStep + 1);
  isFrontLabelled = false;
  return (end - news) >> 2;
}

/** The front's distance. */
export function currentStep(): i32 {
  return frontStep;
}

function labelFront(): void {
  if (isFrontLabelled) return;
  for (let entry = front; entry < frontEnd; entry += 4) store<i32>(labels + load<u32>(entry) * 4, frontStep);
  isFrontLabelled = true;
}

/** Lists more of the news, and returns how many. */
export function listNews(): u32 {
  const count = min((frontEnd - news) >> 2, PLACES_PER_LIST);
  listPlaces(band, news, count);
  news += count * 4;
  return count;
}

export function isReached(x: i32, y: i32): bool {
  return isBuilt(y) && (load<u8>(cellAt(x, y)) & (OPEN | UNSEEN)) === OPEN;
}

/** -1 where the search has not been. */
export function labelAt(x: i32, y: i32): i32 {
  labelFront();
  return isReached(x, y) ? load<i32>(labels + cellAt(x, y) * 4) : -1;
}

/* inline */ function putEight(out: u32, from: u32, isUnreached: v128): void {
  // Most labels of walls are far from the cache.
  if (i16x8.all_true(isUnreached)) {
    v128.store(out, isUnreached);
    v128.store(out, isUnreached, 16);
    return;
  }
  v128.store(out, v128.or(v128.load(from), i32x4.extend_low_i16x8_s(isUnreached)));
  v128.store(out, v128.or(v128.load(from, 16), i32x4.extend_high_i16x8_s(isUnreached)), 16);
}

/** Writes the eight rows from `first` to the band. */
export function emit(first: u32): void {
  labelFront();
  const state = i16x8.splat(i16(OPEN | UNSEEN));
  const reached = i16x8.splat(i16(OPEN));
  const all = labels;
  for (let y = first; y < min(first + 8, height); y++) {
    let out = band + (y - first) * width * 4;
    if (!isBuilt(y)) {
      memory.fill(out, 0xff, width * 4);
      continue;
    }
    for (let cell = cellAt(0, y), past = cell + width; cell < past; cell += 8, out += 32)
      putEight(out, all + cell * 4, i16x8.ne(v128.and(v128.load8x8_u(cell), state), reached));
  }
}
