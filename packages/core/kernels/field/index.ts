// Distances on a bounded grid, by the tile sweep or the corridor queue. One instance holds one grid,
// laid out for one of the two, and keeps it between searches.

import { acrossOf, buildExitsAround, downOf } from "../exits";
import {
  band,
  isWall,
  listCell,
  loaded,
  loadWallTile,
  PATH_CELLS,
  setSize,
  staged,
  tilesHigh,
  tilesWide,
} from "../layout";
import { FOUR, NO_CUT } from "../moves";
import { bucket, clearAgenda, entries, entriesEnd, isEmpty, placeAgenda, shift, taken } from "./agenda";
import {
  beginCorridors,
  corridorDistance,
  corridorsEnded,
  corridorsReached,
  corridorsStep,
  emitCorridors,
  placeCorridors,
  runCorridors,
  seedCorridors,
} from "./corridors";
import { UNREACHED } from "./lanes";
import { dropArchive, emitArchive } from "./laps";
import { beginSweep, forgetSweep, runSweep, seedSweep } from "./sweep";
import { buildTile, emitTiles, labelAddress, markTouched, placeTiles } from "./tiles";

export { bandAddress, stagedAddress, wasDenied } from "../layout";
export { setHexagons } from "./hexagons";
export { endLap, reserveArchive } from "./laps";
export { highestKey, setSettlingTies, setWrapping } from "./sweep";

let usesCorridors = false;
let moves = FOUR;

export function setUp(width: u32, height: u32, newMoves: i32, corridors: bool): void {
  usesCorridors = corridors;
  moves = newMoves;
  setSize(width, height);
  if (corridors) {
    placeCorridors(moves);
  } else {
    placeTiles();
    placeAgenda();
    dropArchive();
  }
}

/** Builds the cells of the tiles whose staged walls differ from the loaded ones, or of all tiles. */
export function loadWalls(all: bool): void {
  if (all) memory.copy(loaded, staged, tilesWide * tilesHigh * 8);
  for (let row: u32 = 0; row < tilesHigh; row++) {
    for (let column: u32 = 0; column < tilesWide; column++) {
      if (!loadWallTile(column, row) && !all) continue;
      if (usesCorridors) buildExitsAround(column, row, all ? 0 : 1, moves);
      else buildTile(column * 8, row * 8, load<u64>(loaded + (row * tilesWide + column) * 8));
    }
  }
}

/** Starts a search that stops at the goal, or a whole field when `goalX` is -1. */
export function begin(goalX: i32, goalY: i32): void {
  if (usesCorridors) beginCorridors(goalX, goalY);
  else beginSweep(goalX, goalY);
}

/** The corridor queue takes no delays. Returns false when the sweep is out of room. */
export function seed(x: i32, y: i32, delay: i32): bool {
  return usesCorridors ? seedCorridors(x, y) : seedSweep(x, y, delay, moves);
}

/** Works on about as many cells as `tiles` hold, toward every distance up to `limit`. */
export function run(tiles: i32, limit: i32): i32 {
  return usesCorridors ? runCorridors(tiles * 2, limit) : runSweep(tiles, limit, moves);
}

export function hasEnded(): bool {
  return usesCorridors ? corridorsEnded() : isEmpty();
}

export function currentKey(): i32 {
  return usesCorridors ? corridorsStep() : bucket << shift;
}

/** The sweep counts whole tiles, once a visit. */
export function cellsReached(): f64 {
  return usesCorridors ? corridorsReached() : f64(taken) * 64;
}

/* inline */ function labelOf(x: i32, y: i32): i32 {
  return usesCorridors ? corridorDistance(x, y) : i32(load<i16>(labelAddress(x, y)));
}

/** -1 where the search has not been. */
export function labelAt(x: i32, y: i32): i32 {
  const label = labelOf(x, y);
  return !usesCorridors && label === UNREACHED ? -1 : label;
}

/* inline */ function comesFrom(x: i32, y: i32, fromX: i32, fromY: i32, label: i32): bool {
  return labelOf(fromX, fromY) === label && !(moves === NO_CUT && (isWall(fromX, y) || isWall(x, fromY)));
}

/** Walks down the labels from a cell toward a source. Writes the cells after it to the band, and returns how many. */
export function walkBack(x: i32, y: i32): u32 {
  let count: u32 = 0;
  for (let label = labelOf(x, y) - 1; label >= 0 && count < PATH_CELLS; label--, count++) {
    if (labelOf(x - 1, y) === label) x--;
    else if (labelOf(x + 1, y) === label) x++;
    else if (labelOf(x, y - 1) === label) y--;
    else if (labelOf(x, y + 1) === label) y++;
    else {
      let corner = moves === FOUR ? 4 : 0;
      while (corner < 4 && !comesFrom(x, y, x + (corner & 1) * 2 - 1, y + (corner & 2) - 1, label)) corner++;
      // Only a delayed source has no cell before it.
      if (corner === 4) break;
      x += (corner & 1) * 2 - 1;
      y += (corner & 2) - 1;
    }
    listCell(count, x, y);
  }
  return count;
}

/** A cell of a layer, and its ways to the goal: (x: i32, y: i32, ways: f64). The band holds two such layers. */
const COUNTED: u32 = 16;
const LAYER_BYTES: u32 = 128 * COUNTED;

/** Adds ways to a cell's entry in a layer, or lists it. Returns the layer's new end. */
/* inline */ function addWays(layer: u32, end: u32, x: i32, y: i32, ways: f64): u32 {
  const cell = u64(u32(x)) | (u64(y) << 32);
  let entry = end - COUNTED;
  while (entry >= layer && load<u64>(entry) !== cell) entry -= COUNTED;
  if (entry >= layer) {
    store<f64>(entry, load<f64>(entry, 8) + ways, 8);
    return end;
  }
  store<u64>(end, cell);
  store<f64>(end, ways, 8);
  return end + COUNTED;
}

/** Counts the ways down the labels from a cell, where no source has a delay. -1 if they are too many, or too far apart. */
export function countBack(x: i32, y: i32): f64 {
  let layer = band;
  let end = addWays(layer, layer, x, y, 1);
  let total: f64 = 1;
  for (let label = labelOf(x, y) - 1; label >= 0; label--) {
    const next = layer === band ? band + 2 * LAYER_BYTES : band;
    let nextEnd = next;
    total = 0;
    for (let entry = layer; entry < end; entry += COUNTED) {
      for (let move: u32 = 0; move < u32(moves === FOUR ? 4 : 8); move++) {
        const fromX = load<i32>(entry) + acrossOf(move);
        const fromY = load<i32>(entry, 4) + downOf(move);
        if (!comesFrom(load<i32>(entry), load<i32>(entry, 4), fromX, fromY, label)) continue;
        nextEnd = addWays(next, nextEnd, fromX, fromY, load<f64>(entry, 8));
        total += load<f64>(entry, 8);
      }
      if (nextEnd - next > LAYER_BYTES || total > f64.MAX_SAFE_INTEGER) return -1;
    }
    layer = next;
    end = nextEnd;
  }
  return total;
}

/** Writes the eight rows from `y` to the band. Take every band, in order; then the next search can begin. */
export function emit(y: u32, limit: i32, fromArchive: bool): void {
  if (y === 0 && !usesCorridors) {
    markTouched(entries, entriesEnd);
    clearAgenda();
  }
  if (usesCorridors) emitCorridors(y);
  else if (fromArchive) emitArchive(y);
  else emitTiles(y, limit);
}

/** Undoes a search that was not emitted, at a cost that follows the search. */
export function forget(): void {
  if (!usesCorridors) forgetSweep();
}
