import {
  type Cell,
  type DistanceField,
  distanceField,
  type Grid,
  type GridSource,
  type SearchOptions,
  shortestPath,
} from "@breadth/core";
import { formatCount } from "../../words";
import { limitsOf, type SolveOptions } from "../kind";
import { listArrows } from "./arrows";
import { cellKey, indexOfCell } from "./cells";
import { edgesOf, type GridScene } from "./grounds";
import type { Field, GridSolution } from "./solution";
import { countFrames, greatest, paceBySteps, type Timeline } from "./timeline";

/** Owners take a call a cell. Up to here that is quick enough to have them just for the pointer. */
export const MOST_CELLS_OWNED = 2 ** 18;

export type AnyField = DistanceField<Int32Array | Float64Array>;

/** How a search is played, and the ways back that it shows. */
export interface Route {
  readonly timeline: Timeline;
  readonly path: readonly Cell[];
  parentAt(cell: Cell): Cell | null;
}

/** What only maps can do. It is passed in, so that the infinite grid's page need not load it. */
interface MapAbilities {
  byCost(distances: Float64Array, lastStep: number): Timeline;
  ownRoute(field: AnyField): Route | null;
  closest(): { path: Cell[]; sentence: string };
}

export function queryOf(
  { sources, steps }: GridScene,
  { weighted }: Grid<boolean>,
): { sources: readonly GridSource[]; steps?: number | undefined } {
  return {
    sources,
    steps: steps === undefined || weighted ? steps : Math.min(Math.floor(steps), Number.MAX_SAFE_INTEGER),
  };
}

/** Who owns what is only known once the waves have met everywhere, so the nearest goal does not end it. */
export const runsToTheEnd = ({ color, sources }: GridScene): boolean =>
  color === "source" && sources.length > 1;

export function nearest(targets: readonly Cell[], distanceOf: (cell: Cell) => number | null) {
  let best: { target: Cell; distance: number } | undefined;
  for (const target of targets) {
    const distance = distanceOf(target);
    if (distance !== null && distance < (best?.distance ?? Infinity)) best = { target, distance };
  }
  return best;
}

/** Which goal and which source a path joins, where there is a choice. */
export function endsInWords(
  { sources, targets }: GridScene,
  start: Cell | undefined,
  end: Cell | undefined,
): string[] {
  const name = (noun: string, marks: readonly Cell[], cell: Cell | undefined) =>
    cell && marks.length > 1
      ? `${noun} ${formatCount(indexOfCell(marks, cell) + 1)}, at ${cellKey(cell)}`
      : "";
  const [source, goal] = [name("source", sources, start), name("goal", targets, end)];
  if (goal) return [`The nearest goal is ${goal}${source && `, from ${source}`}.`];
  return source ? [`The nearest to the goal is ${source}.`] : [];
}

export function listOwners(field: AnyField, sources: number): Field["owners"] {
  const { left, top, width, height, distances } = field;
  const owners = new (sources > 256 ? Int32Array : Uint8Array)(distances.length);
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      if (distances[index]! >= 0) owners[index] = field.ownerAt({ x: left + x, y: top + y })!;
    }
  }
  return owners;
}

/** The path is the one that `shortestPath` lists. Among colours, it keeps to that of the goal's owner. */
export function findPath(
  scene: GridScene,
  space: Grid<boolean>,
  ownerAt: (cell: Cell) => number | null,
  goal: Cell,
  options: SearchOptions,
): Cell[] {
  const ends = runsToTheEnd(scene)
    ? { sources: [scene.sources[ownerAt(goal)!]!], to: goal }
    : { targets: scene.targets };
  return shortestPath(space, { ...queryOf(scene, space), ...ends }, options)!.path;
}

/** One field answers every frame. */
export function solveField(
  scene: GridScene,
  space: Grid<boolean>,
  options: SolveOptions,
  map?: MapAbilities,
): GridSolution & { field: Field } {
  const limits = limitsOf(options);
  const found: AnyField = distanceField(space, queryOf(scene, space), limits);
  const { left, top, width, height } = found;
  const goal = nearest(scene.targets, (cell) => found.at(cell));
  const usualRoute = (): Route => {
    const { distances } = found;
    const lastStep = goal && !runsToTheEnd(scene) ? goal.distance : greatest(distances);
    return {
      timeline:
        distances instanceof Int32Array ? paceBySteps(distances, lastStep) : map!.byCost(distances, lastStep),
      path: goal ? findPath(scene, space, (cell) => found.ownerAt(cell), goal.target, limits) : [],
      parentAt: (cell) => found.parentAt(cell),
    };
  };
  const { timeline, path, parentAt } = map?.ownRoute(found) ?? usualRoute();
  const { ticks, distances, lingers, ...pace } = timeline;
  const { fronts, totals, ...thin } = countFrames(timeline);
  const closest = !goal && scene.targets.length > 0 && totals.at(-1)! > 0 ? map?.closest() : undefined;
  const sources = scene.sources.length;
  const hasOwners = runsToTheEnd(scene) || (sources > 1 && width * height <= MOST_CELLS_OWNED);
  const owners = hasOwners ? listOwners(found, sources) : undefined;
  const wrap = edgesOf(scene)?.wrap ?? false;
  const arrows = options.arrows ? listArrows(found, wrap, parentAt, closest?.path ?? path) : undefined;
  return {
    scene,
    ...pace,
    fronts,
    totals,
    distance: goal?.distance ?? null,
    path,
    closest: closest?.path,
    findings: closest ? [closest.sentence] : endsInWords(scene, path[0], path.at(-1)),
    field: { left, top, width, height, ticks, distances, lingers, owners, arrows, ...thin },
  };
}
