/**
 * A flood from many sources on an infinite grid. One whose wave meets no other is flooded apart from the rest, so
 * that its pages serve again; those that meet no wall either all have the same layers, and one stands for them.
 * Time: O(sources) to tell them apart. Tested against the oracle.
 */
import type { Cell } from "../../../types.js";
import type { InfiniteJob } from "../../job.js";
import { boxAround } from "../../model/cell.js";
import { hashOf } from "../../model/shared-cell-map.js";
import { flood } from "./flood.js";

/** Their pages fit in the cache. */
const SOURCES_AT_ONCE = 128;
/** Each has a place in an array. */
const MOST_STEPS = 2 ** 20;

/** Whether each source is alone in its square of this side, and in the eight around it. */
function areLone(sources: readonly Cell[], side: number): (index: number) => boolean {
  const columns = new Float64Array(sources.length);
  const rows = new Float64Array(sources.length);
  // Open addressing: one more than the first source of a square, and negative once it has a second.
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(sources.length * 3)));
  const slotOf = (column: number, row: number): number => {
    for (let slot = hashOf(column, row); ; slot++) {
      slot &= slots.length - 1;
      const first = Math.abs(slots[slot]!) - 1;
      if (first < 0 || (columns[first] === column && rows[first] === row)) return slot;
    }
  };
  for (let index = 0; index < sources.length; index++) {
    columns[index] = Math.floor(sources[index]!.x / side);
    rows[index] = Math.floor(sources[index]!.y / side);
    const slot = slotOf(columns[index]!, rows[index]!);
    slots[slot] = slots[slot] === 0 ? index + 1 : -Math.abs(slots[slot]!);
  }
  return (index) => {
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        const held = slots[slotOf(columns[index]! + across, rows[index]! + down)];
        if (held !== 0 && held !== index + 1) return false;
      }
    }
    return true;
  };
}

interface Groups {
  readonly crowded: Cell[];
  readonly nearWalls: Cell[];
  /** The first of those that meet nothing, and how many there are. */
  readonly inTheOpen: { readonly some: Cell[]; count: number };
}

/** `"auto"` looks at the groups before the flood does. */
const known = new WeakMap<InfiniteJob, Groups>();

/** `null` where the sources are flooded together. */
export function groupsOf(job: InfiniteJob): Groups | null {
  const { sources, steps, rules } = job;
  if (sources.length <= SOURCES_AT_ONCE || steps > MOST_STEPS || job.delays) return null;
  if (known.has(job)) return known.get(job)!;
  const isLone = areLone(sources, 2 * steps + 1);
  const groups: Groups = { crowded: [], nearWalls: [], inTheOpen: { some: [], count: 0 } };
  const { crowded, nearWalls, inTheOpen } = groups;
  sources.forEach((source, index) => {
    if (!isLone(index)) crowded.push(source);
    else if (!rules.walls.isEmpty && !rules.walls.isClear(boxAround([source], steps))) nearWalls.push(source);
    else if (inTheOpen.count++ === 0) inTheOpen.some.push(source);
  });
  known.set(job, groups);
  return groups;
}

/** Reports each layer that has a cell. */
export function floodApart(job: InfiniteJob, onLayer: (step: number, size: number) => void): void {
  const groups = groupsOf(job);
  if (!groups) return void flood(job, onLayer);
  const { crowded, nearWalls, inTheOpen } = groups;
  const sizes: number[] = [];
  const add = (some: Cell[], times: number): void => {
    flood({ ...job, sources: some }, (step, size) => {
      sizes[step] = (sizes[step] ?? 0) + size * times;
    });
  };
  add(crowded, 1);
  add(inTheOpen.some, inTheOpen.count);
  for (let first = 0; first < nearWalls.length; first += SOURCES_AT_ONCE)
    add(nearWalls.slice(first, first + SOURCES_AT_ONCE), 1);
  for (const [step, size] of sizes.entries()) onLayer(step, size);
}
