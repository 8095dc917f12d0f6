/**
 * Fields and paths by four moves on open ground and in wide mazes, by the rectangles kernel.
 * Time: O(rectangles reached), and a field's cells at four a store. Memory: about 50 bytes a rectangle.
 * Tested against the oracle on every wall layout of 4×4 cells across a slab's border, and through long rows of edits.
 */
import type { Cell } from "../../../types.js";
import type { FoundPath } from "../../answers/straighten.js";
import type { BoundedJob } from "../../job.js";
import { LARGEST_DISTANCE } from "../field.js";
import { copyBands, GAVE_UP, runTo, walkBack } from "./drive.js";
import { withMachine } from "./machine.js";
import { RectanglesMachine } from "./rectangles-machine.js";
import { hasFewRectangles, hasShortRuns } from "./survey.js";

/** A side has 16 bits, and one value ends a list. */
const LONGEST_SIDE = 0xffff - 1;
/** Each source is one more entry to compare in every rectangle that its wave reaches. */
const MOST_SOURCES = 16;
const CELLS_PER_CHECK = 2 ** 16;

function suitsRectangles({ rules: { walls, neighbourhood }, sources, delays }: BoundedJob): boolean {
  const fits = Math.max(walls.width, walls.height) <= LONGEST_SIDE && sources.length <= MOST_SOURCES;
  return neighbourhood === "four" && !delays && fits && hasFewRectangles(walls);
}

/** Searches up to the goal or `steps`, and then has the answer read. */
function search<Answer>(
  job: BoundedJob,
  goal: Cell | null,
  read: (machine: RectanglesMachine, limit: number) => Answer,
): Answer | typeof GAVE_UP {
  if (!suitsRectangles(job)) return GAVE_UP;
  return withMachine(RectanglesMachine, { walls: job.rules.walls }, (machine) => {
    if (!machine.isCut) return GAVE_UP;
    const { kernel } = machine;
    const limit = Math.min(job.steps, LARGEST_DISTANCE);
    kernel.begin(goal?.x ?? -1, goal?.y ?? -1);
    const hasRoom = job.sources.every(({ x, y }) => kernel.seed(x, y)) && runTo(job, kernel, limit);
    const answer = hasRoom ? read(machine, limit) : GAVE_UP;
    kernel.forget();
    return answer;
  });
}

export function fillByRectangles(job: BoundedJob, distances: Int32Array): true | typeof GAVE_UP {
  if (hasShortRuns(job.rules.walls)) return GAVE_UP;
  const { width } = job.rules.walls;
  return search(job, null, (machine, limit) => {
    const { kernel } = machine;
    // Writing is most of the work, so it too reports its progress.
    let painted = 0;
    let checkAt = CELLS_PER_CHECK;
    copyBands(machine.band(width * 8), width, distances, (y) => {
      painted += kernel.emit(y, limit);
      if (painted < checkAt) return;
      job.budget.check(kernel.currentKey(), Math.max(kernel.cellsReached(), painted));
      checkAt = painted + CELLS_PER_CHECK;
    });
    return true;
  });
}

/** Without `withPath`, the path is left empty. */
export function pathByRectangles(job: BoundedJob, withPath: boolean): FoundPath | null | typeof GAVE_UP {
  const goal = job.targets![0]!;
  if (job.targets!.length !== 1) return GAVE_UP;
  return search(job, goal, (machine, limit) => {
    const distance = machine.kernel.labelAt(goal.x, goal.y);
    if (distance < 0 || distance > limit) return null;
    return { distance, path: withPath ? walkBack(job, machine, goal) : [], isTaut: true as const };
  });
}
