// A maze as a graph, made for each block of 64×64 cells alone, so that an edit makes one block again.
//
//   junction  (four junctions that its corridors lead to, their four lengths as u16, its label), in the order of
//             the exits. One without a corridor leads to itself. A block's first junction is never reached.
//   slots     for each cell, a u16: its corridor, as 4 × the junction's number in the block + the exit
//   ways      for each cell, two u16: how far it is from that junction, and from the one at the other end
//   counts    for each block, its junctions; 0 while it is stale
import { pitch, placeExits } from "../exits";
import { loadWallTile, reserve, tilesHigh, tilesWide } from "../layout";

export const SIDE: u32 = 64;
export const MOST_JUNCTIONS: u32 = 512;
export const JUNCTION: u32 = 32;
export const LENGTHS: u32 = 16;
export const LABEL: u32 = 24;

export let blocksWide: u32 = 0;
export let blockCount: u32 = 0;
export let slots: u32 = 0;
export let ways: u32 = 0;
let junctions: u32 = 0;
let counts: u32 = 0;
export let staleCount: u32 = 0;

export function placeBlocks(): void {
  placeExits();
  blocksWide = (tilesWide + 7) >> 3;
  blockCount = blocksWide * ((tilesHigh + 7) >> 3);
  slots = reserve(pitch * tilesHigh * 16);
  ways = reserve(pitch * tilesHigh * 32);
  junctions = reserve(blockCount * MOST_JUNCTIONS * JUNCTION);
  counts = reserve(blockCount * 4);
  memory.fill(counts, 0, blockCount * 4);
  staleCount = blockCount;
}

/* inline */ export function blockOf(x: u32, y: u32): u32 {
  return (y / SIDE) * blocksWide + x / SIDE;
}

/* inline */ export function firstJunction(block: u32): u32 {
  return junctions + block * MOST_JUNCTIONS * JUNCTION;
}

/* inline */ export function countOf(block: u32): u32 {
  return load<u32>(counts + block * 4);
}

export function setCount(block: u32, count: u32): void {
  staleCount += u32(count === 0) - u32(countOf(block) === 0);
  store<u32>(counts + block * 4, count);
}

/** For a cell that is a junction, in a block that is not stale. */
/* inline */ export function junctionAt(x: u32, y: u32): u32 {
  return firstJunction(blockOf(x, y)) + (u32(load<u16>(slots + (y * pitch + x) * 2)) >> 2) * JUNCTION;
}

/** Takes over the staged walls. A tile's cells may be the way out of the next block, also across the grid's edge. */
export function loadWalls(): void {
  for (let row: u32 = 0; row < tilesHigh; row++) {
    for (let column: u32 = 0; column < tilesWide; column++) {
      if (!loadWallTile(column, row)) continue;
      for (let step: u32 = 0; step < 3; step++) {
        setCount(blockOf(((column + tilesWide + step - 1) % tilesWide) * 8, row * 8), 0);
        setCount(blockOf(column * 8, ((row + tilesHigh + step - 1) % tilesHigh) * 8), 0);
      }
    }
  }
}
