/**
 * Runs the layers kernel, a plain queue, which also takes wrapping, delays and thin fronts.
 * Time: O(cells reached × moves), and a byte for each cell of the rows reached. Memory: 5 bytes a cell of those rows.
 * Tested against the oracle with every kind of move, at the sizes around a vector's and a tile's.
 */
import { seedsOf } from "../../../search/job.js";
import type { BoundedJob } from "../../job.js";
import { FOUR } from "../../model/moves.js";
import type { GridRules } from "../../model/rules.js";
import { type LayersKernel, LayersMachine } from "./layers-machine.js";
import { FINISHED, mayRunAhead, type Watcher } from "./layers-watcher.js";
import { withMachine } from "./machine.js";

/** With their margins. The kernel sets 9 bytes aside for each. */
const MOST_CELLS = 2 ** 27;
const LONGEST_DELAY = 2 ** 30;
const CELLS_PER_CHECK = 2 ** 16;
/** How many cells the kernel may rush through in one call, where layers are thin. */
const LONGEST_LEAD = 1024;

export function fitsLayers({ rules: { walls, reach }, delays, steps }: BoundedJob): boolean {
  if ((walls.width + 64) * (walls.height + 2 * reach + 2) > MOST_CELLS) return false;
  return !delays?.some((delay) => delay > LONGEST_DELAY && delay <= steps);
}

function setMoves(kernel: LayersKernel, { neighbourhood, hexagons, offsets, extra }: GridRules): void {
  const stagger = hexagons === "axial" ? null : hexagons;
  const noCut = neighbourhood === "eight-no-cut";
  kernel.begin(noCut, stagger?.byRow ?? false, stagger?.shoved ?? -1);
  const sign = extra.reversed ? -1 : 1;
  for (const { x, y } of stagger || noCut ? FOUR : offsets) kernel.addMove(sign * x, sign * y);
}

function run(job: BoundedJob, machine: LayersMachine, watcher: Watcher, heard: number): void {
  const { kernel } = machine;
  const { budget } = job;
  const seeds = seedsOf(job);
  const longestLead = mayRunAhead(job, watcher) ? LONGEST_LEAD : 1;
  for (let step = 0, size = 0, nextSeed = 0, reached = 0, checkAt = 0; ; ) {
    const hasSeeds = nextSeed < seeds.length;
    const stop = hasSeeds ? seeds[nextSeed]!.delay : step < heard ? heard : job.steps;
    if (!hasSeeds && (size === 0 || step === stop)) return;
    if (size === 0) step = stop;
    else {
      // A short search runs only a little past its goal.
      size = kernel.advance(Math.min(stop - step, longestLead, (reached >> 3) + 1));
      step = kernel.currentStep();
    }
    for (; nextSeed < seeds.length && seeds[nextSeed]!.delay === step; nextSeed++) {
      const { x, y } = seeds[nextSeed]!.state;
      kernel.buildRows(y, y + 1);
      size = kernel.seed(x, y, step);
    }
    reached += size;
    budget.hold(reached);
    if (size > 0 && step > heard && watcher.onNews?.(machine, step, size)) return;
    if (reached < checkAt) continue;
    // No progress is reported twice.
    budget.check(step, step > heard ? reached : 0);
    checkAt = reached + CELLS_PER_CHECK;
  }
}

/** Starts from the sources, but tells the watcher nothing up to the step that it has `heard` of. */
export function searchByQueue(job: BoundedJob, watcher: Watcher, heard: number): number {
  const { walls, reach, extra } = job.rules;
  const end = withMachine(LayersMachine, { walls, reach, wraps: extra.wrap === true }, (machine) => {
    setMoves(machine.kernel, job.rules);
    run(job, machine, watcher, heard);
    watcher.onEnd?.(machine);
    return FINISHED;
  });
  return end ?? heard;
}
