// When each cell is reached, as whole ticks, and what follows from that for every frame.
import { SearchError } from "@breadth/core";
import { formatCount } from "../../words";
import type { Field, GridSolution, ThinFronts } from "./solution";

const THIN_FRONT = 512;
/** Late sources can stretch a small field's timeline without end, and each tick costs memory. */
export const LONGEST_TIMELINE = 2 ** 25;

export interface Timeline
  extends Pick<Field, "ticks" | "distances" | "lingers">,
    Pick<GridSolution, "length" | "lastStep" | "steps" | "queue"> {}

export function greatest(distances: Int32Array | Float64Array): number {
  let most = 0;
  for (let index = 0; index < distances.length; index++)
    if (distances[index]! > most) most = distances[index]!;
  return most;
}

/** Where every move costs 1, a tick is a step. */
export function paceBySteps(distances: Int32Array, lastStep: number): Timeline {
  if (lastStep > LONGEST_TIMELINE) {
    const limit = formatCount(LONGEST_TIMELINE);
    throw new SearchError("LIMIT", `This takes ${formatCount(lastStep)} steps; an animation holds ${limit}.`);
  }
  return { ticks: distances, length: lastStep, lastStep };
}

function countArrivals({ ticks, length }: Timeline): Float64Array {
  const arrivals = new Float64Array(length + 1);
  for (let index = 0; index < ticks.length; index++) {
    const tick = ticks[index]!;
    if (tick >= 0 && tick <= length) arrivals[tick]!++;
  }
  return arrivals;
}

function countFronts({ ticks, lingers }: Timeline, arrivals: Float64Array): Float64Array {
  if (!lingers) return arrivals;
  const changes = arrivals.slice();
  for (let index = 0; index < ticks.length; index++) {
    const leaves = ticks[index]! + lingers.ticks[index]! + 1;
    if (ticks[index]! >= 0 && leaves < changes.length) changes[leaves]!--;
  }
  return runningSums(changes);
}

export function runningSums(values: Float64Array): Float64Array {
  let sum = 0;
  return values.map((value) => (sum += value));
}

/** With room for their cells. */
export function startThinFronts(arrivals: Float64Array): ThinFronts {
  const thinStarts = new Int32Array(arrivals.length + 1);
  arrivals.forEach((size, tick) => {
    thinStarts[tick + 1] = thinStarts[tick]! + (size <= THIN_FRONT ? size : 0);
  });
  return { thinCells: new Int32Array(thinStarts[arrivals.length]!), thinStarts };
}

function listThinFronts(ticks: Int32Array, arrivals: Float64Array): ThinFronts {
  const { thinCells, thinStarts } = startThinFronts(arrivals);
  const next = thinStarts.slice();
  for (let index = 0; index < ticks.length; index++) {
    const tick = ticks[index]!;
    if (tick >= 0 && tick < arrivals.length && arrivals[tick]! <= THIN_FRONT)
      thinCells[next[tick]!++] = index;
  }
  return { thinCells, thinStarts };
}

export function countFrames(timeline: Timeline): Pick<GridSolution, "fronts" | "totals"> & ThinFronts {
  const arrivals = countArrivals(timeline);
  return {
    fronts: countFronts(timeline, arrivals),
    totals: runningSums(arrivals),
    ...listThinFronts(timeline.ticks, arrivals),
  };
}
