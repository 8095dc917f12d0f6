// A large plane with few walls: core counts the layers, and searches a grid of the crossings of its lines.
import { type Cell, distanceField, type Grid, grid, layerSizes, type SearchOptions } from "@breadth/core";
import { nearestInBlocks, thinFrontsOf } from "../grid/blocks";
import { firstColumn } from "../grid/sample-row";
import { type Blocks, type GridSolution, indexIn } from "../grid/solution";
import {
  endsInWords,
  findPath,
  listOwners,
  MOST_CELLS_OWNED,
  nearest,
  queryOf,
  runsToTheEnd,
} from "../grid/solve-field";
import { LONGEST_TIMELINE, runningSums } from "../grid/timeline";
import type { Bounds } from "../grid/viewport";
import type { PlaneScene } from "./scene";

/** A field is made for about this many cells while one crossing is searched. */
const CELLS_PER_CROSSING = 128;

type Lines = Bounds & Pick<Blocks, "xs" | "ys">;

/** Through the sources, and on both sides of each wall's face. A straight wall needs none along its length. */
export function linesOf({ sources, walls }: PlaneScene, box: Bounds): Lines {
  const inside = walls.filter((wall) => indexIn(box, wall) >= 0);
  const places = new Set(inside.map((wall) => indexIn(box, wall)));
  const along = (axis: keyof Cell, first: number, last: number): Float64Array => {
    const lines = new Set([first, last, ...sources.map((source) => source[axis])]);
    for (const wall of inside) {
      for (const beside of [wall[axis] - 1, wall[axis] + 1]) {
        const index = indexIn(box, axis === "x" ? { x: beside, y: wall.y } : { x: wall.x, y: beside });
        if (index >= 0 && !places.has(index)) lines.add(wall[axis]).add(beside);
      }
    }
    return Float64Array.from(lines).sort();
  };
  const { left, top, width, height } = box;
  return { ...box, xs: along("x", left, left + width - 1), ys: along("y", top, top + height - 1) };
}

/** `null` where only a field will do, or where it is about as quick. */
export function linesWorthDrawing(scene: PlaneScene, box: Bounds): Lines | null {
  const cells = box.width * box.height;
  if (scene.moves !== "four" || scene.steps > LONGEST_TIMELINE || cells <= MOST_CELLS_OWNED) return null;
  const lines = linesOf(scene, box);
  return lines.xs.length * lines.ys.length * CELLS_PER_CROSSING <= cells ? lines : null;
}

function searchCrossings(scene: PlaneScene, { xs, ys }: Lines, steps: number, limits: SearchOptions) {
  const crossingAt = ({ x, y }: Cell): Cell => ({ x: firstColumn(xs, x), y: firstColumn(ys, y) });
  const walls = new Uint8Array(xs.length * ys.length);
  for (const wall of scene.walls) {
    const { x, y } = crossingAt(wall);
    if (xs[x] === wall.x && ys[y] === wall.y) walls[y * xs.length + x] = 1;
  }
  const crossings = grid({
    width: xs.length,
    height: ys.length,
    walls,
    moveCost: (from, to) => Math.abs(xs[to.x]! - xs[from.x]! + (ys[to.y]! - ys[from.y]!)),
  });
  const sources = scene.sources.map((source) => ({ ...source, ...crossingAt(source) }));
  const found = distanceField(crossings, { sources, steps }, limits);
  return {
    distances: new Int32Array(found.distances).map((distance) => (distance < 0 ? steps + 1 : distance)),
    owners: runsToTheEnd(scene) ? listOwners(found, sources.length) : undefined,
  };
}

export function solveBlocks(
  scene: PlaneScene,
  space: Grid<boolean>,
  lines: Lines,
  limits: SearchOptions,
): GridSolution {
  const query = queryOf(scene, space);
  const steps = query.steps!;
  // First, so that a scene is refused in its own coordinates.
  const layers = layerSizes(space, query, limits);
  const crossings = { ...lines, steps, ...searchCrossings(scene, lines, steps, limits) };
  const goal = nearest(scene.targets, (cell) => nearestInBlocks(crossings, cell)?.distance ?? null);
  const lastStep = goal && !runsToTheEnd(scene) ? goal.distance : Math.max(0, layers.length - 1);
  const fronts = Float64Array.from({ length: lastStep + 1 }, (_, step) => layers[step] ?? 0);
  const ownerAt = (cell: Cell) => nearestInBlocks(crossings, cell)!.owner;
  const path = goal ? findPath(scene, space, ownerAt, goal.target, limits) : [];
  return {
    scene,
    length: lastStep,
    lastStep,
    fronts,
    totals: runningSums(fronts),
    distance: goal?.distance ?? null,
    path,
    findings: endsInWords(scene, path[0], path.at(-1)),
    field: null,
    blocks: { ...crossings, ...thinFrontsOf(crossings, fronts) },
  };
}
