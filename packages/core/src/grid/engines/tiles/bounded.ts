/** Fields and paths on a bounded grid, by the field kernel. */
import { seedsOf } from "../../../search/job.js";
import { Routes } from "../../../search/routes.js";
import type { Cell, Path } from "../../../types.js";
import type { BoundedJob } from "../../job.js";
import { LARGEST_DISTANCE, makeField } from "../field.js";
import { fillByQueue, pathByQueue } from "../general.js";
import { copyBands, GAVE_UP, type Nearest, nearestOf, runTo, walkBack } from "./drive.js";
import { type FieldKernel, FieldMachine } from "./field-machine.js";
import { fillByJunctions } from "./junctions.js";
import { diagonalsOf, KERNEL_MOVES } from "./kernel-moves.js";
import { fillByLayers } from "./layers.js";
import { fitsMachine, withMachine } from "./machine.js";
import { fillByRectangles, pathByRectangles } from "./rectangles.js";
import { isMaze } from "./survey.js";

/** The sweep's labels have 15 bits. This leaves room for what one tile can add to a key. */
const LAP = 0x7f00;
/** The sweep's word that the goal, if it can be reached, lies past the first lap. */
const TOO_FAR = Symbol("too far");

function fitsSweep({ rules, delays, steps }: BoundedJob): boolean {
  return fitsMachine(rules.walls) && !delays?.some((delay) => delay >= LAP && delay <= steps);
}

/** Tries the way that suits the map, and then the other. Only the sweep takes delays, and only short ones. */
function onKernel<Answer>(
  job: BoundedJob,
  search: (machine: FieldMachine) => Answer | typeof GAVE_UP,
): Answer | typeof GAVE_UP {
  const { walls, neighbourhood } = job.rules;
  if (!fitsSweep(job)) return GAVE_UP;
  const moves = KERNEL_MOVES[neighbourhood!];
  const corridors = !job.delays && isMaze(walls, neighbourhood!);
  const answer = withMachine(FieldMachine, { walls, moves, corridors }, search);
  return answer === GAVE_UP && !job.delays
    ? withMachine(FieldMachine, { walls, moves, corridors: !corridors }, search)
    : answer;
}

function begin(job: BoundedJob, kernel: FieldKernel, goal: Cell | null): boolean {
  kernel.setWrapping(job.rules.extra.wrap === true);
  kernel.setSettlingTies(job.question === "countPaths");
  kernel.begin(goal?.x ?? -1, goal?.y ?? -1);
  return seedsOf(job).every(({ state, delay }) => kernel.seed(state.x, state.y, delay));
}

/** Whether labels past the lap exist, or would if they had more bits. */
function outgrewLap({ kernel, corridors }: FieldMachine): boolean {
  return !corridors && kernel.highestKey() > LAP - 64;
}

function fillByKernel(job: BoundedJob, machine: FieldMachine, distances: Int32Array): true | typeof GAVE_UP {
  const { kernel } = machine;
  const { width } = job.rules.walls;
  const lap = machine.corridors ? LARGEST_DISTANCE : LAP;
  let base = 0;
  let hasRoom = begin(job, kernel, null) && runTo(job, kernel, Math.min(job.steps, lap));
  while (hasRoom && job.steps - base > lap && outgrewLap(machine)) {
    hasRoom = kernel.reserveArchive() !== 0;
    if (!hasRoom) break;
    machine.isStale = true;
    kernel.endLap(base, lap);
    base += lap;
    hasRoom = runTo(job, kernel, Math.min(job.steps - base, lap), base);
  }
  if (!hasRoom) {
    kernel.forget();
    if (base > 0) machine.layout = null;
    return GAVE_UP;
  }
  const limit = Math.min(job.steps - base, lap);
  if (base > 0) kernel.endLap(base, limit + 1);
  copyBands(machine.band(width * 8), width, distances, (y) => kernel.emit(y, limit, base > 0));
  return true;
}

export function fillByTiles(job: BoundedJob, distances: Int32Array): void {
  const isFilled =
    fillByRectangles(job, distances) ??
    fillByJunctions(job, distances) ??
    onKernel(job, (machine) => fillByKernel(job, machine, distances));
  if (!isFilled) fillByQueue(job, distances);
}

/** The sweep alone, and for a whole field alone, also wraps a neighbourhood, and takes hexagons. */
function fillBySweep(job: BoundedJob, distances: Int32Array): true | typeof GAVE_UP {
  const { walls, neighbourhood, hexagons, extra } = job.rules;
  const name = neighbourhood ?? (hexagons && !extra.wrap ? "hex" : null);
  if (!name || !fitsSweep(job) || isMaze(walls, neighbourhood ?? "four")) return GAVE_UP;
  const layout = { walls, moves: KERNEL_MOVES[name], corridors: false };
  return withMachine(FieldMachine, layout, (machine) => {
    if (hexagons) machine.kernel.setHexagons(diagonalsOf(hexagons));
    return fillByKernel(job, machine, distances);
  });
}

/** For the grids that the layers kernel takes. */
export function fillByAnyMoves(job: BoundedJob, distances: Int32Array): void {
  if (!(fillByJunctions(job, distances) ?? fillBySweep(job, distances))) fillByLayers(job, distances);
}

function nearestTarget(
  job: BoundedJob,
  machine: FieldMachine,
): Nearest | null | typeof GAVE_UP | typeof TOO_FAR {
  const { kernel } = machine;
  const targets = job.targets!;
  const { width, height } = job.rules.walls;
  const last = Math.min(job.steps, machine.corridors ? LARGEST_DISTANCE : LAP);
  // The distance left to the goal must fit a label too.
  const goal = targets.length === 1 && (machine.corridors || width + height < 0x7ff0) ? targets[0]! : null;
  if (!begin(job, kernel, goal)) return GAVE_UP;
  for (let limit = goal ? last : Math.min(16, last); ; limit = Math.min(limit + (limit >> 2), last)) {
    if (!runTo(job, kernel, limit)) return GAVE_UP;
    const best = nearestOf(targets, limit, ({ x, y }) => kernel.labelAt(x, y));
    if (best || limit === job.steps) return best;
    if (
      kernel.hasEnded() &&
      (machine.corridors || (limit >= kernel.highestKey() + 64 && !outgrewLap(machine)))
    )
      return null;
    if (limit === last) return TOO_FAR;
  }
}

/** A whole field counts past a lap, and after so long a search it costs little more. */
function pathByField(job: BoundedJob, withPath: boolean): Path<Cell> | null {
  const measured = makeField(job, fillByTiles);
  const routes = new Routes(job, measured);
  const { nodeOf } = routes.walker;
  const best = nearestOf(job.targets!, job.steps, (cell) => measured.distances[nodeOf(cell)]!);
  return best && { distance: best.distance, path: withPath ? routes.pathTo(nodeOf(best.target)) : [] };
}

/** Without `withPath`, the path is left empty. */
export function pathByTiles(job: BoundedJob, withPath: boolean): Path<Cell> | null {
  const byRectangles = pathByRectangles(job, withPath);
  if (byRectangles !== GAVE_UP) return byRectangles;
  const answer = onKernel(job, (machine) => {
    const best = nearestTarget(job, machine);
    const found =
      !best || best === TOO_FAR
        ? best
        : {
            distance: best.distance,
            path: withPath ? walkBack(job, machine, best.target) : [],
          };
    machine.kernel.forget();
    return found;
  });
  if (answer !== TOO_FAR && answer !== GAVE_UP) return answer;
  const { width, height } = job.rules.walls;
  if (answer === TOO_FAR && width * height <= (job.budget.maxStates ?? Infinity))
    return pathByField(job, withPath);
  return pathByQueue(job, withPath);
}

/** For one goal and no delays. `ways` is -1 where the kernel cannot count them. */
export function countByKernel(job: BoundedJob): { distance: number; ways: number } | null | typeof GAVE_UP {
  const answer = onKernel(job, (machine) => {
    const best = nearestTarget(job, machine);
    const found =
      !best || best === TOO_FAR
        ? best
        : { distance: best.distance, ways: machine.kernel.countBack(best.target.x, best.target.y) };
    machine.kernel.forget();
    return found;
  });
  return answer === TOO_FAR ? GAVE_UP : answer;
}
