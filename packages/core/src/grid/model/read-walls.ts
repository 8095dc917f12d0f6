import { checkRule, isList, show, wholeNumber } from "../../checks.js";
import { invalid, option, say } from "../../errors.js";
import type { WeightedGridOptions } from "../../types.js";
import { readCells, type Size } from "./cell.js";
import { isRows, placeOf, rowsOf, sizeOfRows } from "./cell-values.js";
import { InfiniteWalls } from "./infinite-walls.js";
import { packWalls } from "./pack-walls.js";
import type { Walls } from "./rules.js";
import { checkArea, WallBits } from "./wall-bits.js";

const WIDTH = option("width");
const HEIGHT = option("height");

function sizeFromRows(options: WeightedGridOptions): Size | null {
  const name = isRows(options.walls) ? "walls" : "costs";
  const rows = options[name];
  if (!isRows(rows)) return null;
  const size = sizeOfRows(rows, name);
  for (const side of ["width", "height"] as const) {
    if (options[side] !== undefined && options[side] !== size[side]) {
      throw invalid(
        say`${option(side)} is ${show(options[side])}, but the rows of ${option(name)} make it ${size[side]}`,
        "conflict",
      );
    }
  }
  return size;
}

function sizeFromSides({ width, height }: WeightedGridOptions): Size | null {
  if (width === undefined && height === undefined) return null;
  if (width === undefined || height === undefined) {
    throw invalid(
      say`the grid has no ${width === undefined ? WIDTH : HEIGHT}; give both sizes, or neither for an infinite grid`,
      "missing",
    );
  }
  return { width: wholeNumber(width, WIDTH, 1), height: wholeNumber(height, HEIGHT, 1) };
}

/** `null` for an infinite grid. */
export function readSize(options: WeightedGridOptions): Size | null {
  const size = sizeFromRows(options) ?? sizeFromSides(options);
  if (size) checkArea(size.width, size.height, "the grid", "leave out width and height for an infinite one");
  return size;
}

function fromValues(given: ArrayLike<unknown>, size: Size | null): WallBits {
  const rowAt = rowsOf(given, "walls", size);
  const bits = new WallBits(size!.width, size!.height);
  if (given instanceof Uint8Array && packWalls(given, bits)) return bits;
  for (let y = 0; y < bits.height; y++) {
    const row = rowAt(y);
    // Text such as "0" or "." would otherwise pass for a wall.
    for (let x = Array.isArray(row.values) ? 0 : bits.width; x < bits.width; x++) {
      const value = row.values[row.start + x];
      if (typeof value === "boolean" || (typeof value === "number" && !Number.isNaN(value))) continue;
      throw invalid(
        say`${placeOf(given, "walls", row, x, y)} is ${show(value)}; use 0 for an open cell and 1 for a wall, or read text with readMap`,
      );
    }
    bits.blockRow(y, row.values as ArrayLike<number | boolean>, row.start);
  }
  return bits;
}

export function readWalls(walls: WeightedGridOptions["walls"] = [], size: Size | null): Walls {
  if (typeof walls === "function") {
    checkRule(walls, option("walls"));
    if (!size) return new InfiniteWalls(walls);
    const bits = new WallBits(size.width, size.height);
    for (let y = 0; y < size.height; y++)
      for (let x = 0; x < size.width; x++) if (walls(x, y)) bits.block(x, y);
    return bits;
  }
  if (!isList(walls)) {
    throw invalid(
      say`${option("walls")} is ${show(walls)}; give rows, one row-major array, a list of cells or a function, or read text with readMap`,
    );
  }
  const isCellList =
    Array.isArray(walls) && (walls.length === 0 || typeof walls[0] === "object") && !isRows(walls);
  if (!isCellList) return fromValues(walls, size);
  const cells = readCells(walls, "walls", size);
  if (!size) return new InfiniteWalls(null).with(cells, []);
  const bits = new WallBits(size.width, size.height);
  for (const { x, y } of cells) bits.block(x, y);
  return bits;
}
