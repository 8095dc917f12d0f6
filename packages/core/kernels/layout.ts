// The grid that is loaded, and the memory that every kernel for a bounded grid starts with.
//
//   0        constants and scratch (AssemblyScript's static data)
//   staged   wall words that the host has just copied in, one a tile
//   loaded   the wall words that the cells were last built from
//   band     eight rows of costs on their way in or of distances on their way out, or part of a path
//   …        the kernel's own arrays

export let width: u32 = 0;
export let height: u32 = 0;
export let tilesWide: u32 = 0;
export let tilesHigh: u32 = 0;
export let staged: u32 = 0;
export let loaded: u32 = 0;
export let band: u32 = 0;

/** What `run` returns. The same numbers as in src/grid/engines/tiles/drive.ts. */
export const DONE: i32 = 0;
export const PAUSED: i32 = 1;
export const OUT_OF_ROOM: i32 = 2;

export const PATH_CELLS: u32 = 4096;

let used: u32 = 0;
let denied = false;

/** Tells a trap for want of memory from a fault. */
export function wasDenied(): bool {
  return denied;
}

/** Grows the memory, if it can, to hold this much more. */
export function canReserve(bytes: u32): bool {
  const missing = i32(((used + bytes + 127) >> 16) + 1) - memory.size();
  return missing <= 0 || memory.grow(missing) >= 0;
}

/** Traps when memory cannot grow. */
export function reserve(bytes: u32): u32 {
  denied = !canReserve(bytes);
  if (denied) unreachable();
  const address = used;
  used = (used + bytes + 127) & ~63;
  return address;
}

export function setSize(newWidth: u32, newHeight: u32): void {
  width = newWidth;
  height = newHeight;
  tilesWide = (width + 7) >> 3;
  tilesHigh = (height + 7) >> 3;
  used = (u32(__heap_base) + 63) & ~63;
  staged = reserve(tilesWide * tilesHigh * 8);
  loaded = reserve(tilesWide * tilesHigh * 8);
  band = reserve(max(tilesWide * 512, PATH_CELLS * 8));
}

export function stagedAddress(): u32 {
  return staged;
}

export function bandAddress(): u32 {
  return band;
}

/** Takes over the staged walls of a tile. Returns whether they differ from the loaded ones. */
/* inline */ export function loadWallTile(column: u32, row: u32): bool {
  const offset = (row * tilesWide + column) * 8;
  const changes = load<u64>(staged + offset) ^ load<u64>(loaded + offset);
  store<u64>(loaded + offset, load<u64>(staged + offset));
  return changes !== 0;
}

/** Takes over the staged walls of a row of tiles. Returns whether they differ from the loaded ones. */
export function loadWallRow(row: u32): bool {
  const bytes = tilesWide * 8;
  const from = staged + row * bytes;
  const to = loaded + row * bytes;
  let changes = v128.xor(v128.load64_zero(from + bytes - 8), v128.load64_zero(to + bytes - 8));
  for (let at: u32 = 0; at + 16 <= bytes; at += 16)
    changes = v128.or(changes, v128.xor(v128.load(from + at), v128.load(to + at)));
  if (!v128.any_true(changes)) return false;
  memory.copy(to, from, bytes);
  return true;
}

/* inline */ export function isWall(x: i32, y: i32): bool {
  return ((load<u8>(loaded + ((y >> 3) * tilesWide + (x >> 3)) * 8 + (y & 7)) >> u8(x & 7)) & 1) !== 0;
}

/** For a place at most one step outside. */
/* inline */ export function wrapped(place: i32, size: i32): i32 {
  return place < 0 ? size - 1 : place === size ? 0 : place;
}

/** Lists one more cell of a path in the band. */
/* inline */ export function listCell(index: u32, x: i32, y: i32): void {
  store<i32>(band + index * 8, x);
  store<i32>(band + index * 8, y, 4);
}
