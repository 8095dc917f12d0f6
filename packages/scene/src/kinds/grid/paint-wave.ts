// The search's own colours, a row of pixels at a time.
import { groupPixels, type Palette, SHADES, shadesOf, toPixel } from "../../palette";
import { blockSampler } from "./blocks";
import type { RowPainter } from "./ground";
import type { GridScene } from "./grounds";
import type { GridFrame } from "./paint-grid";
import { type Coloring, colorGroups, colorRow, keepInFront, tint } from "./row-kernels";
import { fieldSampler, openSampler, type Row } from "./sample-row";
import { type GridSolution, stepAt } from "./solution";

/** Out of 256. */
const SHORTEST_SHADE = 120;

/** At the end, a bright front would only compete with a path, or hide which source or region has a cell. */
export function isSettled({ length, path, closest, scene, queue }: GridSolution, tick: number): boolean {
  const hasMore = path.length > 0 || closest !== undefined || scene.color !== "distance";
  return tick >= length && (hasMore || queue !== undefined);
}

/** The path's own colour is too like a source's or a region's. The front's is free, since it has gone by then. */
export const pathColor = (palette: Palette, { color }: GridScene): string =>
  color === "distance" ? palette.path : palette.front;

export function wavePainter(frame: GridFrame, xs: Float64Array): RowPainter {
  const { scene, solution, viewport, tick, palette, stroke = 1 } = frame;
  const open = toPixel(palette.open);
  if (!solution) return (_, pixels) => pixels.fill(open);
  const { field, blocks, length } = solution;
  // A field holds ticks, and a plane's geometry gives steps.
  const [now, last] = field ? [Math.min(tick, length), length] : [stepAt(solution, tick), solution.lastStep];
  const row: Row = {
    xs,
    ticks: new Int32Array(xs.length),
    groups: new Int32Array(xs.length),
    start: 0,
    first: 0,
    end: 0,
  };
  const regions = scene.color === "region" ? field?.regions : undefined;
  const groups = regions ?? (scene.color === "source" ? field?.owners : undefined);
  const sample = field
    ? fieldSampler(field, row, groups)
    : blocks
      ? blockSampler(blocks, row)
      : openSampler(solution.scene, now, row);
  const settled = isSettled(solution, tick);
  const coloring: Coloring = {
    shades: regions || scene.color === "source" ? groupPixels(palette) : shadesOf(palette),
    shadesATick: (SHADES - 1) / Math.max(1, last),
    now,
    behindFront: settled
      ? now
      : Math.max(-1, now - (solution.queue ? 1 : Math.ceil(stroke / viewport.scale))),
    front: toPixel(palette.front),
    open,
  };
  const byGroup = regions !== undefined || scene.color === "source";
  const lingers = settled ? undefined : field?.lingers;
  const onShortest = tick >= length ? field?.onShortest : undefined;
  const offsets = new Int32Array(xs.map((x) => x - (field?.left ?? 0)));
  const path = toPixel(pathColor(palette, scene)) | 0;
  return (y, pixels) => {
    sample(y);
    const { ticks, start, first, end } = row;
    pixels.fill(open, 0, first).fill(open, end);
    if (lingers)
      keepInFront(ticks, lingers.ticks, start, offsets, Math.max(0, now - lingers.most), now, first, end);
    if (byGroup) colorGroups(pixels, ticks, row.groups, coloring, regions !== undefined, first, end);
    else colorRow(pixels, ticks, coloring, first, end);
    for (let column = first; onShortest && column < end; column++) {
      if (onShortest[start + offsets[column]!]) pixels[column] = tint(pixels[column]!, path, SHORTEST_SHADE);
    }
  };
}
