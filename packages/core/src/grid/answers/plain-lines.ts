/**
 * Lines where the cheapest way over even ground has the fewest moves of a neighbourhood. Each has as many cells as
 * the stretch that it replaces, which are moved onto it.
 */
import { withSlack } from "../../search/costs.js";
import type { Cell } from "../../types.js";
import { CostBands } from "../model/cell-costs.js";
import { type Abilities, beyond, type GridRules, type Walls } from "../model/rules.js";
import { WallBits } from "../model/wall-bits.js";
import { CellLine } from "./cell-line.js";
import type { Lines } from "./straighten.js";

const SIMPLE_COSTS: Abilities = { moves: "neighbourhood", rules: ["weighted", "costs", "diagonalCost"] };

export class PlainLines implements Lines {
  /** `null` where there are none. */
  private readonly walls: Walls | null;
  private readonly hasDiagonals: boolean;
  private readonly keepsOffCorners: boolean;
  private readonly costs: CostBands | null;
  private readonly diagonalCost: number;
  private farthest = 0;

  constructor(
    { walls, neighbourhood, extra }: GridRules,
    private readonly path: { x: number; y: number }[],
  ) {
    this.walls = walls instanceof WallBits || !walls.isEmpty ? walls : null;
    this.hasDiagonals = neighbourhood !== "four";
    this.keepsOffCorners = neighbourhood === "eight-no-cut";
    this.costs = extra.costs instanceof CostBands ? extra.costs : null;
    this.diagonalCost = extra.diagonalCost ?? 1;
  }

  static takes(rules: GridRules): boolean {
    const { costs, diagonalCost = 1 } = rules.extra;
    const paysForEachMove = !costs || (costs instanceof CostBands && costs.least > 0);
    return paysForEachMove && diagonalCost >= 1 && diagonalCost < 2 && !beyond(SIMPLE_COSTS, rules);
  }

  /** A part of a stretch without a detour has none, so the horizon never falls back. */
  horizon(start: number): number {
    const last = this.path.length - 1;
    let end = Math.max(this.farthest, start + 1);
    for (let stride = 1; stride > 0; ) {
      const goesOn = end + stride <= last && this.isDirect(start, end + stride);
      if (goesOn) end += stride;
      stride = goesOn ? stride << 1 : stride >> 1;
    }
    this.farthest = end;
    return end;
  }

  joins(start: number, end: number): boolean {
    if (!this.walls || this.isForced(start, end)) return true;
    const line = this.lineOf(start, end);
    if (!line.isClear(this.walls, this.keepsOffCorners)) return false;
    return (
      !this.costs || this.price(line.cells(), 0, end - start) <= withSlack(this.price(this.path, start, end))
    );
  }

  replace(start: number, end: number): void {
    if (!this.isForced(start, end)) this.lineOf(start, end).moveOnto(this.path, start);
  }

  finish(): Cell[] {
    return this.path;
  }

  /** With four moves, a stretch along one row or column is its own line. */
  private isForced(start: number, end: number): boolean {
    const { path } = this;
    return !this.hasDiagonals && (path[start]!.x === path[end]!.x || path[start]!.y === path[end]!.y);
  }

  private isDirect(start: number, end: number): boolean {
    const across = Math.abs(this.path[end]!.x - this.path[start]!.x);
    const down = Math.abs(this.path[end]!.y - this.path[start]!.y);
    return (this.hasDiagonals ? Math.max(across, down) : across + down) === end - start;
  }

  private lineOf(start: number, end: number): CellLine {
    return new CellLine(this.path[start]!, this.path[end]!, end - start, this.hasDiagonals);
  }

  private price(cells: readonly Cell[], start: number, end: number): number {
    let sum = 0;
    for (let index = start + 1; index <= end; index++) {
      const { x, y } = cells[index]!;
      const isStraight = x === cells[index - 1]!.x || y === cells[index - 1]!.y;
      sum += this.costs!.at(x, y) * (isStraight ? 1 : this.diagonalCost);
    }
    return sum;
  }
}
