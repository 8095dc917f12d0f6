import type { Cell } from "@breadth/core";
import { mix, type Palette, toHex, toPixel } from "../../palette";
import type { RowPainter } from "./ground";
import { type GridScene, groundOf } from "./grounds";
import { paintHexes } from "./paint-hexes";
import { isSettled, pathColor, wavePainter } from "./paint-wave";
import { blendRow } from "./row-kernels";
import type { GridSolution } from "./solution";
import { cellAtPixel, type Viewport } from "./viewport";

export interface GridFrame {
  /** Walls and marks come from here, so an edit shows before its solution arrives. */
  readonly scene: GridScene;
  readonly solution: GridSolution | null;
  readonly viewport: Viewport;
  readonly tick: number;
  readonly palette: Palette;
  /** The least thickness of the front and the path, in pixels. Default 1. */
  readonly stroke?: number;
  /** The least size of sources and goals, in pixels; 0 leaves them to the caller. Default 1. */
  readonly marks?: number;
  /** Leaves the path, or the way to the closest cell, to the caller. */
  readonly omitPath?: boolean;
}

function rowPainter(frame: GridFrame, shift: number): RowPainter {
  const { scene, viewport } = frame;
  const xs = new Float64Array(viewport.width).map(
    (_, column) => cellAtPixel(viewport, { x: column + 0.5, y: 0 }).x + shift,
  );
  const paintWave = wavePainter(frame, xs);
  const paintGround = groundOf(scene).rowPainter?.(scene, frame.palette, xs);
  return (y, pixels) => {
    paintWave(y + shift, pixels);
    paintGround?.(y + shift, pixels);
  };
}

function paintRows(pixels: Int32Array, frame: GridFrame): void {
  const { width, height, scale } = frame.viewport;
  const paint = rowPainter(frame, 0);
  // Where about half the cells or more fall between pixels, the samples could all land on a maze's walls.
  // Blending in each one's diagonal neighbour prevents that.
  const paintSecond = groundOf(frame.scene).rowPainter && scale < 0.55 ? rowPainter(frame, 1) : null;
  const second = new Int32Array(width);
  let previous = Number.NaN;
  for (let line = 0; line < height; line++) {
    const { y } = cellAtPixel(frame.viewport, { x: 0, y: line + 0.5 });
    const start = line * width;
    if (y === previous) {
      pixels.copyWithin(start, start - width, start);
      continue;
    }
    previous = y;
    const row = pixels.subarray(start, start + width);
    paint(y, row);
    if (!paintSecond) continue;
    paintSecond(y, second);
    blendRow(row, second);
  }
}

/** Fills cells' pixels, and at least a square of `least` pixels around each centre. */
function stamper(pixels: Uint32Array, viewport: Viewport, color: string, least: number) {
  const { width, height, scale } = viewport;
  const pixel = toPixel(color);
  const half = Math.max(scale, least) / 2;
  return (x: number, y: number): void => {
    const across = (x + 0.5 - viewport.x) * scale + width / 2 - 0.5;
    const down = (y + 0.5 - viewport.y) * scale + height / 2 - 0.5;
    const right = Math.min(width, Math.ceil(across + half));
    const bottom = Math.min(height, Math.ceil(down + half));
    const left = Math.max(0, Math.ceil(across - half));
    for (let line = Math.max(0, Math.ceil(down - half)); line < bottom; line++) {
      for (let column = left; column < right; column++) pixels[line * width + column] = pixel;
    }
  };
}

function paintSquares(pixels: Uint32Array, frame: GridFrame): void {
  const { scene, solution, viewport, tick, palette, stroke = 1, marks = 1 } = frame;
  const stampAll = (cells: readonly Cell[], color: string, least: number) => {
    const stamp = stamper(pixels, viewport, color, least);
    for (const { x, y } of cells) stamp(x, y);
  };
  paintRows(new Int32Array(pixels.buffer, pixels.byteOffset, pixels.length), frame);
  stampAll(groundOf(scene).listedWalls?.(scene) ?? [], palette.wall, stroke);
  const thin = solution?.field ?? solution?.blocks;
  if (solution && isSettled(solution, tick)) {
    const { path, closest = [] } = solution;
    if (!frame.omitPath) {
      const color = pathColor(palette, scene);
      stampAll(closest, toHex(mix(toPixel(palette.open), toPixel(color), 0.55)), stroke);
      stampAll(closest.slice(-1), color, Math.max(stroke, marks));
      stampAll(path, color, stroke);
    }
  } else if (solution && thin && viewport.scale < stroke) {
    const { left, top, width, thinCells, thinStarts } = thin;
    const now = Math.min(tick, solution.length);
    const stamp = stamper(pixels, viewport, palette.front, stroke);
    for (const index of thinCells.subarray(thinStarts[now], thinStarts[now + 1])) {
      stamp(left + (index % width), top + Math.floor(index / width));
    }
  }
  if (marks === 0) return;
  stampAll(scene.targets, palette.goal, marks);
  stampAll(scene.sources, palette.source, marks);
}

/**
 * Paints the picture at a tick into `viewport.width × viewport.height` pixels. The cost follows the
 * pixels and the marks, not the cells that were searched.
 */
export function paintGrid(pixels: Uint32Array, frame: GridFrame): void {
  const { viewport, stroke = 1, marks = 1 } = frame;
  if (!viewport.hexes) {
    paintSquares(pixels, frame);
    return;
  }
  paintHexes(pixels, viewport, (colors, squares) => {
    const shrunk = (size: number) => Math.ceil((size * squares.scale) / viewport.scale);
    paintSquares(colors, { ...frame, viewport: squares, stroke: shrunk(stroke), marks: shrunk(marks) });
  });
}
