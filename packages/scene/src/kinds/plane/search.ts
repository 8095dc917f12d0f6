import {
  type Cell,
  type Grid,
  grid,
  SearchError,
  type SearchOptions,
  shortestPath,
  spread,
} from "@breadth/core";
import { LIMITS } from "../../limits";
import { formatCount } from "../../words";
import { cellKey } from "../grid/cells";
import { openDistance } from "../grid/inspect";
import { keepingGrid } from "../grid/keeping-grid";
import { type GridSolution, stepAt } from "../grid/solution";
import { endsInWords, nearest, runsToTheEnd, solveField } from "../grid/solve-field";
import { limitsOf, type SolveOptions } from "../kind";
import { planeGround } from "./ground";
import type { PlaneScene } from "./scene";
import { linesWorthDrawing, solveBlocks } from "./solve-blocks";

const LONGEST_OPEN_PATH = 4096;

function lacking(cells: readonly Cell[], others: readonly Cell[]): Cell[] {
  const known = new Set(others.map(cellKey));
  return cells.filter((cell) => !known.has(cellKey(cell)));
}

const gridOf: (scene: PlaneScene) => Grid<boolean> = keepingGrid({
  rulesOf: ({ moves }) => moves,
  build: ({ moves, walls }) => grid({ moves, walls: walls.length > 0 ? walls : undefined }),
  // A grid that never had walls can be counted by formula.
  changes: (was, { walls }) =>
    walls.length > 0 ? { block: lacking(walls, was.walls), open: lacking(was.walls, walls) } : null,
});

/** Every tick is counted exactly by formula, so a long or crowded plane gets fewer ticks than steps. */
function solveOpenPlane(scene: PlaneScene, options: SearchOptions): GridSolution {
  const { sources } = scene;
  const space = grid({ moves: scene.moves });
  const goal = nearest(scene.targets, (cell) => openDistance(scene, cell));
  const lastStep =
    goal && !runsToTheEnd(scene)
      ? goal.distance
      : spread(space, { sources, steps: scene.steps }, options).steps;
  const length = Math.min(lastStep, 5000, Math.max(40, Math.floor(200_000 / sources.length)));
  const countAfter = (steps: number) => (steps < 0 ? 0n : spread(space, { sources, steps }, options).count);
  const totals: bigint[] = [];
  const fronts = Float64Array.from({ length: length + 1 }, (_, tick) => {
    const step = stepAt({ length, lastStep }, tick);
    const before = length === lastStep ? (totals.at(-1) ?? 0n) : countAfter(step - 1);
    totals.push(countAfter(step));
    return Number(totals[tick]! - before);
  });
  const drawn = goal && goal.distance <= LONGEST_OPEN_PATH;
  const found = drawn
    ? shortestPath(space, { sources, to: goal.target, steps: goal.distance }, options)
    : null;
  const distance = goal?.distance ?? null;
  return {
    scene,
    length,
    lastStep,
    fronts,
    totals,
    distance,
    path: found?.path ?? [],
    findings: endsInWords(scene, found?.path[0], goal?.target),
    field: null,
  };
}

/** A count goes further than an animation does. Past its own limit, the animation's is the one to report. */
function tellCount(scene: PlaneScene, options: SolveOptions): void {
  const { sources, steps, targets } = scene;
  if (!options.onAnswer || targets.length > 0) return;
  const limits = { ...limitsOf(options), timeoutMs: options.countTimeoutMs ?? options.timeoutMs };
  try {
    options.onAnswer(spread(gridOf(scene), { sources, steps }, limits).count);
  } catch (error) {
    if (!(error instanceof SearchError && error.code === "LIMIT")) throw error;
  }
}

export function solvePlane(scene: PlaneScene, options: SolveOptions = {}): GridSolution {
  const geometric = typeof scene.moves === "string" && scene.moves !== "knight";
  if (scene.sources.length === 0 || (geometric && scene.walls.length === 0)) {
    return solveOpenPlane(scene, limitsOf(options));
  }
  const box = planeGround.bounds({ ...scene, targets: [] });
  const { width, height } = box;
  if (width * height <= LIMITS.cells) {
    const lines = options.arrows ? null : linesWorthDrawing(scene, box);
    return lines
      ? solveBlocks(scene, gridOf(scene), lines, limitsOf(options))
      : solveField(scene, gridOf(scene), options);
  }
  tellCount(scene, options);
  throw new SearchError(
    "LIMIT",
    `With walls or these moves, an animation holds up to ${formatCount(LIMITS.cells)} cells, and this one spans ${formatCount(width)} × ${formatCount(height)}. Use fewer steps.`,
  );
}
