// Whole fields by four moves in a maze whose corridors are contracted. One instance holds one grid.
//
//   band  the sources as (x, y), until the field is emitted
//   ends  for each block of a row of blocks, by slot: the labels at the two ends of the corridor
import { pitch } from "../exits";
import { band, height, listCell, reserve, setSize, width } from "../layout";
import {
  blockCount,
  blockOf,
  blocksWide,
  countOf,
  firstJunction,
  JUNCTION,
  junctionAt,
  LABEL,
  MOST_JUNCTIONS,
  placeBlocks,
  SIDE,
  setCount,
  slots,
  staleCount,
  ways,
} from "./blocks";
import { contractBlock, placeContraction } from "./contract";
import { beginSearch, placeSearch, seedJunction } from "./search";

export { bandAddress, stagedAddress, wasDenied } from "../layout";
export { loadWalls } from "./blocks";
export { cellsReached, currentKey, run } from "./search";

/** Never a multiple of a page, which would put the ends of every block in the same sets of the cache. */
const BLOCK_ENDS: u32 = MOST_JUNCTIONS * 32 + 1344;

let ends: u32 = 0;
let sourceCount: u32 = 0;

export function setUp(newWidth: u32, newHeight: u32, wraps: bool): void {
  setSize(newWidth, newHeight);
  placeBlocks();
  placeContraction(wraps);
  placeSearch();
  ends = reserve(blocksWide * BLOCK_ENDS);
}

export function staleShare(): f64 {
  return f64(staleCount) / f64(blockCount);
}

/** Give the sources in order. Each must be a junction, so its block goes stale unless it is one. */
export function setSource(index: u32, x: u32, y: u32): void {
  listCell(index, x, y);
  sourceCount = index + 1;
  const cell = y * pitch + x;
  if (load<u16>(slots + cell * 2) === 0 || load<u16>(ways + cell * 4) !== 0) setCount(blockOf(x, y), 0);
}

/** Contracts the stale blocks among those from row `y` on. Returns false if one is no maze. */
export function contractRow(y: u32): bool {
  for (let block = blockOf(0, y), past = block + blocksWide; block < past; block++)
    if (countOf(block) === 0 && !contractBlock(block, band, band + sourceCount * 8)) return false;
  return true;
}

export function begin(): void {
  beginSearch();
  for (let source = band; source < band + sourceCount * 8; source += 8)
    seedJunction(junctionAt(load<u32>(source), load<u32>(source, 4)));
}

/* inline */ function putEnds(out: u32, junction: u32, exit: u32): void {
  store<u32>(out + exit * 8, load<u32>(junction, LABEL));
  store<u32>(out + exit * 8, load<u32>(load<u32>(junction + exit * 4), LABEL), 4);
}

function gatherEnds(block: u32, out: u32): void {
  const first = firstJunction(block);
  for (
    let junction = first, past = first + countOf(block) * JUNCTION;
    junction < past;
    junction += JUNCTION, out += 32
  ) {
    putEnds(out, junction, 0);
    putEnds(out, junction, 1);
    putEnds(out, junction, 2);
    putEnds(out, junction, 3);
  }
}

/** For two cells, the lengths of the ways by either end of their corridors. */
/* inline */ function byBothEnds(table: u32, slot: u32, way: u32): v128 {
  const first = v128.load64_zero(table + u32(load<u16>(slot)) * 8);
  const both = v128.load64_lane(table + u32(load<u16>(slot, 2)) * 8, first, 1);
  return i32x4.add(both, v128.load16x4_u(way));
}

/* inline */ function fourDistances(table: u32, slot: u32, way: u32): v128 {
  const a = byBothEnds(table, slot, way);
  const b = byBothEnds(table, slot + 4, way + 8);
  const shorter = i32x4.min_u(v128.shuffle<u32>(a, b, 0, 2, 4, 6), v128.shuffle<u32>(a, b, 1, 3, 5, 7));
  return i32x4.max_s(shorter, i32x4.splat(-1));
}

/** Writes the eight rows from `first` to the band. Take every band, in order. */
export function emit(first: u32): void {
  if (first % SIDE === 0)
    for (let column: u32 = 0; column < blocksWide; column++)
      gatherEnds(blockOf(0, first) + column, ends + column * BLOCK_ENDS);
  for (let y = first; y < min(first + 8, height); y++) {
    let out = band + (y - first) * width * 4;
    let slot = slots + y * pitch * 2;
    let way = ways + y * pitch * 4;
    const rowEnd = out + width * 4;
    for (let table = ends; out < rowEnd; table += BLOCK_ENDS)
      for (const past = min(out + SIDE * 4, rowEnd); out < past; out += 16, slot += 8, way += 16)
        v128.store(out, fourDistances(table, slot, way));
  }
}
