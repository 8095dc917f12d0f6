/** Looks for a search's goal among the news of a kernel that goes layer by layer. */
import { Pace } from "../../../search/pace.js";
import type { Cell } from "../../../types.js";
import type { BoundedJob } from "../../job.js";
import { nearestOf } from "./drive.js";
import type { LayeredKernel, LayeredMachine, Watcher } from "./layers-watcher.js";
import { cellOf, scanFor } from "./scans.js";

/** For more targets than this, it is cheaper to look through each layer. */
const MOST_WATCHED_TARGETS = 16;
/** Twice PLACES_PER_LIST in kernels/places.ts. */
const LONGEST_LIST = 2048;

type GoalFinder = (machine: LayeredMachine, step: number, size: number) => Cell | undefined;

function watching(targets: readonly Cell[]): GoalFinder {
  return ({ kernel }, step) =>
    targets.some(({ x, y }) => kernel.isReached(x, y))
      ? nearestOf(targets, step, ({ x, y }) => kernel.labelAt(x, y))?.target
      : undefined;
}

function testing({ budget }: BoundedJob, test: (cell: Cell) => boolean): GoalFinder {
  const scan = scanFor(test);
  const pace = new Pace();
  let reached = 0;
  return (machine, step, size) => {
    const { kernel } = machine;
    const list = machine.band(LONGEST_LIST);
    const shift = kernel.rowShift() | 0;
    reached += size;
    for (let left = size, count = 0; left > 0; left -= count) {
      count = kernel.listNews();
      for (let first = 0, past = 0; first < count; first = past) {
        // Without `| 0`, the scan may be compiled to count in floating point.
        past = Math.min(count, first + pace.untilCheck) | 0;
        const at = scan(list, first, past, shift, test);
        if (at < past) return cellOf(list[at]!, shift);
        if (pace.isDue(past - first - 1)) pace.checked(budget.check(step, reached));
      }
    }
    return undefined;
  };
}

function isAmong(targets: readonly Cell[], width: number): (cell: Cell) => boolean {
  const indices = new Set(targets.map(({ x, y }) => y * width + x));
  return ({ x, y }) => indices.has(y * width + x);
}

export function goalWatcher(job: BoundedJob, onGoal: (kernel: LayeredKernel, goal: Cell) => void): Watcher {
  const { targets, until, rules } = job;
  const isFew = targets !== null && targets.length <= MOST_WATCHED_TARGETS;
  const find = isFew ? watching(targets) : testing(job, until ?? isAmong(targets!, rules.walls.width));
  return {
    reads: isFew ? undefined : "cells",
    onNews(machine, step, size) {
      const goal = find(machine, step, size);
      if (goal) onGoal(machine.kernel, goal);
      return goal;
    },
  };
}
