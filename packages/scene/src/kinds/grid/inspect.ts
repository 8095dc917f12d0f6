import type { Cell } from "@breadth/core";
import { formatAmount, formatCount } from "../../words";
import { nearestInBlocks } from "./blocks";
import { canStand, costAt, type GridScene, groundOf, isWall } from "./grounds";
import { cellIn, type GridSolution, indexIn, stepAt } from "./solution";

/** With nothing in the way, a distance is plain geometry. The first source wins a tie. */
function nearestOnOpen(
  { sources, moves, steps }: GridScene,
  cell: Cell,
): { owner: number; distance: number } | null {
  let [owner, least] = [0, Infinity];
  sources.forEach(({ x, y, delay = 0 }, index) => {
    const [across, down] = [Math.abs(cell.x - x), Math.abs(cell.y - y)];
    const distance = delay + (moves === "four" ? across + down : Math.max(across, down));
    if (distance < least) [owner, least] = [index, distance];
  });
  return least <= (steps ?? 0) ? { owner, distance: least } : null;
}

export const openDistance = (scene: GridScene, cell: Cell): number | null =>
  nearestOnOpen(scene, cell)?.distance ?? null;

/** A cell's distance from the nearest source, also past the goal's; `null` where it is never reached. */
export function distanceAt({ scene, field, blocks }: GridSolution, cell: Cell): number | null {
  if (blocks) return nearestInBlocks(blocks, cell)?.distance ?? null;
  if (!field) return openDistance(scene, cell);
  const distance = (field.distances ?? field.ticks)[indexIn(field, cell)] ?? -1;
  return distance < 0 ? null : distance;
}

/** The same, but `null` until the search has come to it. */
export function distanceBy(solution: GridSolution, cell: Cell, tick: number): number | null {
  const { field, length } = solution;
  const distance = distanceAt(solution, cell);
  if (distance === null) return null;
  if (!field) return distance <= stepAt(solution, tick) ? distance : null;
  const reachedAt = field.ticks[indexIn(field, cell)]!;
  return reachedAt >= 0 && reachedAt <= Math.min(tick, length) ? distance : null;
}

/** The index of the nearest of several sources; `null` where unreached, or not known. */
export function ownerAt(solution: GridSolution, cell: Cell): number | null {
  const { scene, field, blocks } = solution;
  if (scene.sources.length < 2 || distanceAt(solution, cell) === null) return null;
  if (blocks) return blocks.owners ? nearestInBlocks(blocks, cell)!.owner : null;
  return (field ? field.owners?.[indexIn(field, cell)] : nearestOnOpen(scene, cell)?.owner) ?? null;
}

/** `null` on a wall, and unless the scene is coloured by region. */
export function regionAt({ field }: GridSolution, cell: Cell): number | null {
  const label = field?.regions?.[indexIn(field, cell)] ?? -1;
  return label < 0 ? null : label;
}

export const isOnShortest = ({ field }: GridSolution, cell: Cell): boolean =>
  field?.onShortest?.[indexIn(field, cell)] === 1;

/** The offset to the cell before this one on its path; `null` at a source, where unreached, and without arrows. */
export function arrowAt({ field }: GridSolution, cell: Cell): Cell | null {
  if (!field?.arrows) return null;
  const { codes, offsets } = field.arrows;
  return offsets[(codes[indexIn(field, cell)] ?? 0) - 1] ?? null;
}

/** All that can be said of a cell, in a few words each. */
export function cellFacts(scene: GridScene, solution: GridSolution | null, cell: Cell): string[] {
  if (isWall(scene, cell)) return ["wall"];
  const [distance, owner, region] = [distanceAt, ownerAt, regionAt].map((read) =>
    solution ? read(solution, cell) : null,
  );
  return [
    groundOf(scene).costsOf?.(scene) && `cost ${formatAmount(costAt(scene, cell))}`,
    typeof distance === "number"
      ? `distance ${formatAmount(distance)}`
      : canStand(scene, cell)
        ? "not reached"
        : "too narrow",
    typeof owner === "number" && `nearest to source ${formatCount(owner + 1)}`,
    typeof region === "number" && `region ${formatCount(region + 1)}`,
    solution && isOnShortest(solution, cell) && "on a shortest path",
  ].filter((fact) => typeof fact === "string");
}

export interface QueueFrame {
  /** The cell that this tick took from the queue. */
  readonly taken: Cell | null;
  /** The next to be taken comes first. */
  readonly waiting: readonly (Cell & { readonly distance: number })[];
  readonly narration: string;
}

/** `null` unless the search goes one cell a tick. */
export function queueAt(solution: GridSolution, at: number): QueueFrame | null {
  const { queue, field } = solution;
  if (!queue || !field) return null;
  const tick = Math.min(at, solution.length);
  const waiting = [...queue.order.subarray(tick)].filter((index) => field.ticks[index]! <= tick);
  return {
    taken: tick > 0 ? cellIn(field, queue.order[tick - 1]!) : null,
    waiting: waiting.map((index) => ({ ...cellIn(field, index), distance: field.distances![index]! })),
    narration: queue.narration[tick]!,
  };
}
