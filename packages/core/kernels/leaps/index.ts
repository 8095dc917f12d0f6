// Breadth-first search on a bounded grid without costs, by any moves of up to eight cells, a tile's word at a time.
//
// A step visits the tiles that are awake. One that gains no cell may fall asleep, and is woken when
// a neighbour gains a cell with a move into it.
import { band, reserve, setSize, tilesHigh, tilesWide, width } from "../layout";
import { distanceOf, flip, putLabels, putUnreached, resetClock, tick } from "./labels";
import { borderWith, findArrivals } from "./moves";
import { extendList, forgetList, setNews } from "./news";
import {
  bitOf,
  columns,
  ENTRY,
  firstWoken,
  forgetTiles,
  isAsleep,
  lastWoken,
  neighbourAt,
  placeTiles,
  planes,
  planesOffset,
  reachedCells,
  states,
  stride,
  tileAt,
  toggleSleep,
  wake,
  watches,
  watchOffset,
} from "./tiles";

export { bandAddress, stagedAddress, wasDenied } from "../layout";
export { rowShift } from "../places";
export { addMove, forgetMoves, joinBorders } from "./moves";
export { listNews } from "./news";
export { forgetTiles } from "./tiles";

/** Falling asleep and waking cost as much as a few idle visits. */
const STEPS_PER_BEDTIME: u32 = 4;

let awake: u32 = 0;
let awakeEnd: u32 = 0;
let spare: u32 = 0;
let step: u32 = 0;
let reached: u32 = 0;
let visits: f64 = 0;

export function setUp(newWidth: u32, newHeight: u32): void {
  setSize(newWidth, newHeight);
  placeTiles();
  forgetTiles();
  awake = reserve((tilesWide * tilesHigh + 1) * ENTRY);
  spare = reserve((tilesWide * tilesHigh + 1) * ENTRY);
}

export function begin(): void {
  resetClock();
  forgetList();
  awakeEnd = awake;
  step = 0;
  reached = 0;
  visits = 0;
}

/** Call before any tile gains its arrivals, so that those gains wake the sleepers that they lead to. */
function putIdleToSleep(): void {
  let end = awake;
  for (let entry = awake, past = awakeEnd; entry < past; entry += ENTRY) {
    const tile = load<u32>(entry, 8);
    if (load<u64>(entry) & load<u64>(states + tile)) {
      v128.store(end, v128.load(entry));
      end += ENTRY;
    } else toggleSleep(tile);
  }
  awakeEnd = end;
}

/* inline */ function wakeAround(end: u32, tile: u32, fresh: u64): u32 {
  let sleepers = u32(load<u8>(watches + watchOffset(tile))) ^ 255;
  if ((fresh & borderWith(sleepers)) === 0) return end;
  do {
    if (fresh & borderWith(sleepers & -sleepers)) end = wake(end, neighbourAt(tile, ctz(sleepers)));
    sleepers &= sleepers - 1;
  } while (sleepers !== 0);
  return end;
}

/* inline */ function showReached(tile: u32, fresh: u64): void {
  const lanes = i16x8.extend_low_i8x16_u(i64x2.splat(fresh));
  const own = columns + tile;
  v128.store(own, v128.or(v128.load(own), lanes));
  v128.store(own - stride, v128.or(v128.load(own - stride), i16x8.shl(lanes, 8)));
}

/** Makes the unseen arrivals a layer, and lists the tiles for the next step. Returns whether it has a cell. */
function gainArrivals(): bool {
  const plane = planes + tick(step);
  const next = spare;
  let end = next;
  let count: u32 = 0;
  for (let entry = awake, past = awakeEnd; entry < past; entry += ENTRY) {
    const tile = load<u32>(entry, 8);
    const unseen = load<u64>(states + tile);
    const fresh = load<u64>(entry) & unseen;
    flip(plane + planesOffset(tile), unseen);
    store<u64>(states + tile, unseen ^ fresh);
    showReached(tile, fresh);
    count += u32(popcnt(fresh));
    store<u64>(entry, fresh);
    store<u64>(end, load<u64>(entry, 8), 8);
    end = wakeAround(end + u32(unseen !== fresh) * ENTRY, tile, fresh);
  }
  reached += count;
  setNews(awake, awakeEnd);
  spare = awake;
  awake = next;
  awakeEnd = end;
  return count > 0;
}

export function seed(x: u32, y: u32): void {
  const tile = tileAt(x >> 3, y >> 3);
  if (isAsleep(tile)) awakeEnd = wake(awakeEnd, tile);
  showReached(tile, u64(1) << u64(bitOf(x, y)));
}

/** Makes the seeds the first layer. */
export function gainSeeds(): bool {
  for (let entry = awake; entry < awakeEnd; entry += ENTRY) {
    const lanes = v128.and(v128.load(columns + load<u32>(entry, 8)), i16x8.splat(0xff));
    v128.store64_lane(entry, i8x16.narrow_i16x8_u(lanes, lanes), 0);
  }
  return gainArrivals();
}

/** Takes one step, and more up to `lastStep`, for about `count` visits. Returns whether the last reached a cell. */
export function run(count: i32, lastStep: u32, lists: bool): bool {
  do {
    const size = (awakeEnd - awake) / ENTRY;
    count -= size;
    visits += size;
    findArrivals(awake, awakeEnd);
    if (++step % STEPS_PER_BEDTIME === 0) putIdleToSleep();
    if (!gainArrivals()) return false;
  } while (count > 0 && step < lastStep && (!lists || extendList()));
  return true;
}

export function isReached(x: u32, y: u32): bool {
  return ((reachedCells(tileAt(x >> 3, y >> 3)) >> u64(bitOf(x, y))) & 1) !== 0;
}

/** -1 where the search has not been. */
export function labelAt(x: u32, y: u32): i32 {
  return isReached(x, y) ? distanceOf(planes + planesOffset(tileAt(x >> 3, y >> 3)), bitOf(x, y)) : -1;
}

export function currentStep(): u32 {
  return step;
}

export function cellsReached(): u32 {
  return reached;
}

export function visitCount(): f64 {
  return visits;
}

/** Writes the eight rows from `y` to the band. */
export function emit(y: u32): void {
  const row = y >> 3;
  if (tileAt(0, row) > lastWoken || tileAt(0, row + 1) <= firstWoken) {
    memory.fill(band, 0xff, width * 32);
    return;
  }
  // From the right, so that what overhangs a row's end is overwritten by the start of the next.
  for (let column = i32(tilesWide) - 1; column >= 0; column--) {
    const tile = tileAt(column, row);
    const cells = reachedCells(tile);
    if (cells === 0) putUnreached(band + column * 32);
    else putLabels(band + column * 32, planes + planesOffset(tile), cells);
  }
}
