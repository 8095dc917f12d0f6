/**
 * Bresenham's line between two cells, of a usual move and a rarer one. Each use has a loop of its own, since a path
 * spends most of its time here. Masks stand for branches that no processor could foresee.
 */
import type { Cell } from "../../types.js";
import type { Walls } from "../model/rules.js";

function signOf(value: number): number {
  return (value >> 31) | ((0 - value) >>> 31);
}

export class CellLine {
  private readonly rare: number;
  private readonly usualX: number;
  private readonly usualY: number;
  /** What the rarer move adds to the usual one. */
  private readonly moreX: number;
  private readonly moreY: number;

  constructor(
    private readonly from: Cell,
    to: Cell,
    private readonly moves: number,
    hasDiagonals: boolean,
  ) {
    const across = (to.x - from.x) | 0;
    const down = (to.y - from.y) | 0;
    const isTall = (Math.abs(across) - Math.abs(down)) >> 31;
    this.rare = Math.abs((across & isTall) | (down & ~isTall));
    this.usualX = signOf(across) & ~isTall;
    this.usualY = signOf(down) & isTall;
    this.moreX = (signOf(across) & isTall) - (hasDiagonals ? 0 : this.usualX);
    this.moreY = (signOf(down) & ~isTall) - (hasDiagonals ? 0 : this.usualY);
  }

  isClear(walls: Walls, keepsOffCorners: boolean): boolean {
    const { moves, rare, usualX, usualY, moreX, moreY } = this;
    let { x, y } = this.from;
    for (let left = moves, room = (moves - 1) >> 1; left > 0; left--) {
      const isRare = (room - rare) >> 31;
      room = (room + (moves & isRare) - rare) | 0;
      const toX = x + ((usualX + (moreX & isRare)) | 0);
      const toY = y + ((usualY + (moreY & isRare)) | 0);
      if (walls.has(toX, toY) || (keepsOffCorners && (walls.has(toX, y) || walls.has(x, toY)))) return false;
      x = toX;
      y = toY;
    }
    return true;
  }

  /** Moves the cells after `start`, and before the line's end, onto it. */
  moveOnto(path: readonly { x: number; y: number }[], start: number): void {
    const { moves, rare, usualX, usualY, moreX, moreY } = this;
    let { x, y } = this.from;
    for (let index = start + 1, room = (moves - 1) >> 1; index < start + moves; index++) {
      const isRare = (room - rare) >> 31;
      room = (room + (moves & isRare) - rare) | 0;
      const cell = path[index]!;
      cell.x = x += (usualX + (moreX & isRare)) | 0;
      cell.y = y += (usualY + (moreY & isRare)) | 0;
    }
  }

  /** With both ends. */
  cells(): Cell[] {
    const { moves, rare, usualX, usualY, moreX, moreY } = this;
    const cells = new Array<Cell>(moves + 1);
    let { x, y } = this.from;
    for (let index = 0, room = (moves - 1) >> 1; index <= moves; index++) {
      cells[index] = { x, y };
      const isRare = (room - rare) >> 31;
      room = (room + (moves & isRare) - rare) | 0;
      x += (usualX + (moreX & isRare)) | 0;
      y += (usualY + (moreY & isRare)) | 0;
    }
    return cells;
  }
}
