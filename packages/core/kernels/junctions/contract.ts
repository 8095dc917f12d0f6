// Makes one block's graph. Dead ends are peeled off first: a cell in one is as much farther from both ends of its
// corridor as it is deep. The junctions are the forks that are left, the sources, and the ways out of the block.
import { acrossOf, buildExits, downOf, exits, pitch } from "../exits";
import { height, isWall, reserve, width, wrapped } from "../layout";
import { FOUR } from "../moves";
import {
  blockOf,
  blocksWide,
  countOf,
  firstJunction,
  JUNCTION,
  junctionAt,
  LENGTHS,
  MOST_JUNCTIONS,
  SIDE,
  setCount,
  slots,
  ways,
} from "./blocks";

/** Among a cell's exits, three more bits make it a fork whatever is peeled. */
const PINNED: u32 = 0x70;
const STRAIGHT: u32 = 0x0f;
/** From each exit to the next cell. */
const OFFSETS = memory.data(4 * 4, 4);

/** The cells of dead ends as they were peeled, each with the cell before it. */
let peeled: u32 = 0;
/** The cell of each junction. */
let forks: u32 = 0;
let wraps = false;
let left: u32 = 0;
let top: u32 = 0;
let right: u32 = 0;
let bottom: u32 = 0;

export function placeContraction(wrapping: bool): void {
  wraps = wrapping;
  peeled = reserve(SIDE * SIDE * 8);
  forks = reserve(MOST_JUNCTIONS * 4);
  for (let exit: u32 = 0; exit < 4; exit++)
    store<i32>(exit * 4, downOf(exit) * pitch + acrossOf(exit), OFFSETS);
}

/** Calls `visit` for each cell on a side of the block, with the exit that leaves it and the cell across, if both are open. */
function crossSides(visit: (x: u32, y: u32, exit: u32, toX: u32, toY: u32) => void): void {
  for (let exit: u32 = 0; exit < 4; exit++) {
    for (let y = exit === 2 ? bottom : top; y <= (exit === 3 ? top : bottom); y++) {
      for (let x = exit === 0 ? right : left; x <= (exit === 1 ? left : right); x++) {
        const toX = wraps ? wrapped(x + acrossOf(exit), width) : x + acrossOf(exit);
        const toY = wraps ? wrapped(y + downOf(exit), height) : y + downOf(exit);
        if (u32(toX) < width && u32(toY) < height && !isWall(x, y) && !isWall(toX, toY))
          visit(x, y, exit, toX, toY);
      }
    }
  }
}

function pinWayOut(x: u32, y: u32, exit: u32, _toX: u32, _toY: u32): void {
  const at = exits + y * pitch + x;
  store<u8>(at, (u32(load<u8>(at)) & ~(1 << exit)) | PINNED);
}

/* inline */ function join(from: u32, exit: u32, to: u32, length: u32): void {
  store<u32>(from + exit * 4, to);
  store<u16>(from + exit * 2, length, LENGTHS);
}

/** A stale neighbour makes this link itself, in its turn. */
function linkWayOut(x: u32, y: u32, exit: u32, toX: u32, toY: u32): void {
  if (countOf(blockOf(toX, toY)) === 0) return;
  join(junctionAt(x, y), exit, junctionAt(toX, toY), 1);
  join(junctionAt(toX, toY), exit ^ 1, junctionAt(x, y), 1);
}

/** A bit for each of the block's cells in a row that has from `least` to `most` exits. */
/* inline */ function cellsWith(y: u32, least: i8, most: i8): u64 {
  let cells: u64 = 0;
  for (let x: u32 = 0; x < SIDE; x += 16) {
    const counts = i8x16.popcnt(v128.load(exits + y * pitch + left + x));
    const isOne = v128.and(i8x16.ge_s(counts, i8x16.splat(least)), i8x16.le_s(counts, i8x16.splat(most)));
    cells |= u64(i8x16.bitmask(isOne)) << u64(x);
  }
  return cells & (~u64(0) >> u64(63 - (right - left)));
}

/** Returns the end of the list. */
function peelDeadEnds(): u32 {
  const all = exits;
  let end = peeled;
  for (let y = top; y <= bottom; y++) {
    for (let tips = cellsWith(y, 1, 1); tips !== 0; tips &= tips - 1) {
      let cell = y * pitch + left + u32(ctz(tips));
      for (let open = u32(load<u8>(all + cell)); popcnt(open) === 1; end += 8) {
        const exit = ctz(open);
        store<u8>(all + cell, 0);
        store<u32>(end, cell);
        cell += load<i32>(exit * 4, OFFSETS);
        store<u32>(end, cell, 4);
        open = u32(load<u8>(all + cell)) & ~(1 << (exit ^ 1));
        store<u8>(all + cell, open);
      }
    }
  }
  return end;
}

/** Makes junctions without corridors, and returns how many; 0 if they are too many. */
function numberForks(first: u32): u32 {
  let count: u32 = 1;
  for (let y = top; y <= bottom; y++) {
    for (let cells = cellsWith(y, 3, 8); cells !== 0; cells &= cells - 1, count++) {
      if (count === MOST_JUNCTIONS) return 0;
      const cell = y * pitch + left + u32(ctz(cells));
      store<u32>(forks + count * 4, cell);
      store<u8>(exits + cell, load<u8>(exits + cell) | PINNED);
      store<u16>(slots + cell * 2, count * 4);
    }
  }
  for (let junction = first; junction < first + count * JUNCTION; junction += JUNCTION) {
    v128.store(junction, i32x4.splat(junction));
    store<u64>(junction, 0, LENGTHS);
  }
  return count;
}

/** Follows a corridor to its other end. `trail` is room for a list of its cells. */
function followCorridor(first: u32, number: u32, firstExit: u32, trail: u32): void {
  const start = load<u32>(forks + number * 4);
  let exit = firstExit;
  let cell = start + load<i32>(exit * 4, OFFSETS);
  let length: u32 = 1;
  for (let open = u32(load<u8>(exits + cell)); open < PINNED; open = load<u8>(exits + cell), length++) {
    store<u32>(trail + length * 4, cell);
    exit = ctz(open ^ (1 << (exit ^ 1)));
    cell += load<i32>(exit * 4, OFFSETS);
  }
  store<u8>(exits + start, u32(load<u8>(exits + start)) ^ (1 << firstExit));
  store<u8>(exits + cell, u32(load<u8>(exits + cell)) ^ (1 << (exit ^ 1)));
  const other = first + (u32(load<u16>(slots + cell * 2)) >> 2) * JUNCTION;
  join(first + number * JUNCTION, firstExit, other, length);
  join(other, exit ^ 1, first + number * JUNCTION, length);
  for (let step: u32 = 1; step < length; step++) {
    const passed = load<u32>(trail + step * 4);
    store<u16>(slots + passed * 2, number * 4 + firstExit);
    store<u32>(ways + passed * 4, step | ((length - step) << 16));
  }
}

/** `sources` lists (x, y) up to `sourcesEnd`. Returns false, and leaves the block stale, if it has too many forks. */
export function contractBlock(block: u32, sources: u32, sourcesEnd: u32): bool {
  left = (block % blocksWide) * SIDE;
  top = (block / blocksWide) * SIDE;
  right = min(left + SIDE, width) - 1;
  bottom = min(top + SIDE, height) - 1;
  for (let row = top >> 3; row <= bottom >> 3; row++)
    for (let column = left >> 3; column <= right >> 3; column++) buildExits(column, row, FOUR);
  for (let y = top; y <= bottom; y++)
    memory.fill(slots + (y * pitch + left) * 2, 0, ((right | 7) - left + 1) * 2);
  crossSides(pinWayOut);
  for (let source = sources; source < sourcesEnd; source += 8) {
    const at = exits + load<u32>(source, 4) * pitch + load<u32>(source);
    if (blockOf(load<u32>(source), load<u32>(source, 4)) === block) store<u8>(at, load<u8>(at) | PINNED);
  }

  const peeledEnd = peelDeadEnds();
  const first = firstJunction(block);
  const count = numberForks(first);
  for (let number: u32 = 1; number < count; number++) {
    const cell = load<u32>(forks + number * 4);
    while (load<u8>(exits + cell) & STRAIGHT)
      followCorridor(first, number, ctz(u32(load<u8>(exits + cell))), peeledEnd);
    // No way round by the other end of its first corridor is shorter than none.
    store<u32>(ways + cell * 4, (SIDE * SIDE) << 16);
  }
  if (count === 0) return false;
  for (let entry = peeledEnd - 8; entry >= peeled; entry -= 8) {
    store<u16>(slots + load<u32>(entry) * 2, load<u16>(slots + load<u32>(entry, 4) * 2));
    store<u32>(ways + load<u32>(entry) * 4, load<u32>(ways + load<u32>(entry, 4) * 4) + 0x10001);
  }
  setCount(block, count);
  crossSides(linkWayOut);
  return true;
}
