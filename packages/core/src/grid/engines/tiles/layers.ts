/** A bounded grid without costs, layer by layer: for wrapping, any short moves, and `until`. */
import type { Cell, Path } from "../../../types.js";
import { type BoundedJob, type GridJob, type InfiniteJob, isBounded } from "../../job.js";
import { type Abilities, beyond } from "../../model/rules.js";
import { Steps } from "../../model/steps.js";
import { boundedFlood } from "../bounded-flood.js";
import { fillByQueue, pathByQueue } from "../general.js";
import { fitsWindow } from "../window.js";
import { copyBands } from "./drive.js";
import { goalWatcher } from "./layers-goal.js";
import { fitsLayers, searchByQueue } from "./layers-queue.js";
import { FINISHED, type LayeredKernel, NOT_BEGUN, type Watcher } from "./layers-watcher.js";
import { searchByLeaps } from "./leaps.js";

const ANY_MOVES: Abilities = { moves: "any", rules: ["wrap", "reversed"] };
const MOST_MOVES = 64;
const LONGEST_MOVE = 16;

export function layersObstacle(job: GridJob): string | null {
  const { offsets, reach, hexagons, extra } = job.rules;
  if (offsets.length > MOST_MOVES || reach > LONGEST_MOVE)
    return `takes up to ${MOST_MOVES} moves, each at most ${LONGEST_MOVE} cells long`;
  if (!isBounded(job)) {
    const hasWindow = job.question === "distanceField" && fitsWindow(job as InfiniteJob);
    return hasWindow ? null : "takes other moves, or `until`, only on a bounded grid";
  }
  const { walls } = job.rules;
  if (extra.wrap && reach > Math.min(walls.width, walls.height)) return "does not wrap a move more than once";
  const lines = hexagons && hexagons !== "axial" ? (hexagons.byRow ? walls.height : walls.width) : 0;
  if (extra.wrap && lines % 2 === 1) return "does not wrap an odd number of lines of hexagons";
  return beyond(ANY_MOVES, job.rules);
}

function search(job: BoundedJob, watcher: Watcher): number {
  if (!fitsLayers(job)) return NOT_BEGUN;
  const heard = searchByLeaps(job, watcher);
  return heard === FINISHED ? heard : searchByQueue(job, watcher, heard);
}

export function floodByLayers(job: BoundedJob, onLayer: (step: number, size: number) => void): void {
  const heard = search(job, { reads: "layers", onNews: (_machine, step, size) => onLayer(step, size) });
  if (heard === FINISHED) return;
  boundedFlood(job, (step, size) => {
    if (step > heard) onLayer(step, size);
  });
}

export function fillByLayers(job: BoundedJob, distances: Int32Array): void {
  const { width } = job.rules.walls;
  const heard = search(job, {
    onEnd: (machine) => copyBands(machine.band(width * 8), width, distances, machine.kernel.emit),
  });
  if (heard !== FINISHED) fillByQueue(job, distances);
}

function walkDown(job: BoundedJob, kernel: LayeredKernel, goal: Cell, distance: number): Cell[] {
  const steps = new Steps(job.rules, -1, null);
  const { xs, ys } = steps;
  const path = [goal];
  for (let { x, y } = goal, label = distance - 1; label >= 0; label--) {
    let move = steps.from(x, y) - 1;
    while (move >= 0 && kernel.labelAt(xs[move]!, ys[move]!) !== label) move--;
    // Only a delayed source has no cell before it.
    if (move < 0) break;
    x = xs[move]!;
    y = ys[move]!;
    job.budget.holdList(path.push({ x, y }), "the path");
  }
  return path.reverse();
}

/** Without `withPath`, the path is left empty. */
export function pathByLayers(job: BoundedJob, withPath: boolean): Path<Cell> | null {
  let found: Path<Cell> | null = null;
  const watcher = goalWatcher(job, (kernel, goal) => {
    const distance = kernel.labelAt(goal.x, goal.y);
    found = { distance, path: withPath ? walkDown(job, kernel, goal, distance) : [] };
  });
  const heard = search(job, watcher);
  return heard === FINISHED ? found : pathByQueue(job, withPath);
}
