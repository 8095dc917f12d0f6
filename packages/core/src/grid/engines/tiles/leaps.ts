/**
 * Runs the leaps kernel, which finds a layer a tile at a time, for as long as that beats a queue.
 * Time: O(moves) for each tile of each layer. Memory: 3 bytes a cell.
 * Tested against the oracle, at the sizes around a tile's and with distances around 65535.
 */
import type { BoundedJob } from "../../job.js";
import { FINISHED, mayRunAhead, NOT_BEGUN, type Watcher } from "./layers-watcher.js";
import { LeapsMachine } from "./leaps-machine.js";
import { fitsMachine, withMachine } from "./machine.js";

const LONGEST_LEAP = 8;
/** Labels have 16 bits, and 0 is for no label. */
const LAST_STEP = 0xfffe;
const SHORTEST_RUN = 16;
const VISITS_PER_CHECK = 4096;
/** With more visits to tiles than this for each cell reached, the queue is faster. */
const MOST_VISITS_PER_CELL = 0.45;
/** Any front is thin as it sets out. */
const FREE_VISITS = 128;
/** Once this share of the grid is reached, starting again costs more than it is likely to save. */
const TRIAL_SHARE = 1 / 16;

function suitsLeaps({ rules, delays }: BoundedJob): boolean {
  const { walls, reach, neighbourhood, hexagons, extra } = rules;
  if (delays || extra.wrap || neighbourhood === "eight-no-cut" || (hexagons && hexagons !== "axial"))
    return false;
  return reach <= LONGEST_LEAP && fitsMachine(walls);
}

/** Gives up where the labels run out, or where the front has so few cells a tile that a queue is faster. */
function run(job: BoundedJob, machine: LeapsMachine, watcher: Watcher): number {
  const { rules, steps, budget } = job;
  const { kernel } = machine;
  const trialCells = rules.walls.width * rules.walls.height * TRIAL_SHARE;
  const longestRun = mayRunAhead(job, watcher) ? VISITS_PER_CHECK : 0;
  for (let goesOn = kernel.gainSeeds(), known = 0, checkAt = 0; ; ) {
    const step = kernel.currentStep();
    const reached = kernel.cellsReached();
    const visits = kernel.visitCount();
    budget.hold(reached);
    if (reached > known && watcher.onNews?.(machine, step, reached - known)) return FINISHED;
    if (visits >= checkAt) {
      budget.check(step, reached);
      checkAt = visits + VISITS_PER_CHECK;
    }
    if (!goesOn || step === steps) return FINISHED;
    const isThin = reached < trialCells && visits > FREE_VISITS + reached * MOST_VISITS_PER_CELL;
    if (isThin || step === LAST_STEP) return step;
    known = reached;
    // A short search runs only a little past its goal.
    const lead = Math.min(SHORTEST_RUN + (reached >> 4), longestRun);
    goesOn = kernel.run(lead, Math.min(steps, LAST_STEP), watcher.reads === "cells");
  }
}

export function searchByLeaps(job: BoundedJob, watcher: Watcher): number {
  if (!suitsLeaps(job)) return NOT_BEGUN;
  const heard = withMachine(LeapsMachine, { walls: job.rules.walls }, (machine) => {
    machine.setMoves(job.rules.offsets, job.rules.extra.reversed ? -1 : 1);
    machine.kernel.begin();
    for (const { x, y } of job.sources) machine.kernel.seed(x, y);
    const step = run(job, machine, watcher);
    if (step === FINISHED) watcher.onEnd?.(machine);
    machine.kernel.forgetTiles();
    return step;
  });
  return heard ?? NOT_BEGUN;
}
