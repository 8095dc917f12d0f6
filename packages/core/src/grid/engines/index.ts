import { bidirectionalEngine } from "../../search/bidirectional.js";
import { type Cost, canAnswer, type EngineTable, type SearchEngine } from "../../search/engine.js";
import { inTurn } from "../../search/in-turn.js";
import { tableByPairs } from "../../search/tables.js";
import type { Cell } from "../../types.js";
import { type GridJob, isInfinite } from "../job.js";
import { beyond, PLAIN } from "../model/rules.js";
import { bestFirst } from "./best-first.js";
import { queueBeatsFormula, queueBeatsTiles, tilesBeatFormula } from "./flood-times.js";
import { formula } from "./formula.js";
import { queue } from "./general.js";
import { tiles } from "./tiles/index.js";
import { sufficientBox } from "./tiles/infinite.js";
import { PAGE_SIDE } from "./tiles/pages.js";

type GridEngine = SearchEngine<Cell, GridJob>;

const bidirectional = bidirectionalEngine<Cell, GridJob>();

const bothEndsFirst = inTurn(bidirectional, queue);
const tilesFirst = inTurn(tiles, queue);
const tilesOrFormula = inTurn(tiles, formula);
const queueOrFormula = inTurn(queue, formula);
const queueFirst = inTurn(queue, tiles);

function distanceOf(job: GridJob): Cost | null {
  return choose(job).distance!(job);
}

const pairByPair: GridEngine = { distanceTable: (job) => tableByPairs(job, distanceOf) };

/** Counting searches from the start alone, so it would never notice that the goal is walled in. */
const countIfReachable: GridEngine = {
  countPaths(job) {
    return distanceOf({ ...job, question: "distance" }) === null ? null : queue.countPaths!(job);
  },
};

/** Tiles count whole tiles against maxStates. */
function hasRoomForTiles(job: GridJob): boolean {
  return (job.budget.maxStates ?? Infinity) >= 2 ** 16 && canAnswer(tiles, job);
}

function chooseForCount(job: GridJob): GridEngine {
  if (isInfinite(job)) return job.until ? queue : countIfReachable;
  return hasRoomForTiles(job) ? tiles : queue;
}

/** With other moves than adjacent ones, a shorter flood fills too little of the rows that it lays out. */
const FEWEST_STEPS_FOR_LAYERS = 8;
/** From here on a flood pays for its pages, whatever the walls. */
const STEPS_OF_LONG_FLOOD = 32;
/** The formula tries every pair of a source and a target, at a few nanoseconds each. */
const MOST_FORMULA_PAIRS = { ifTilesCan: 1e6, otherwise: 1e9 };

/** Tiles load a page of 2 KiB or more for each source that lies alone, and soon its neighbours. */
const MOST_SOURCE_PAGES = 2 ** 16;
/** A field costs about as much as this many paths toward one goal. */
const PATHS_PER_FIELD = 4;

function isScattered(sources: readonly Cell[]): boolean {
  if (sources.length <= MOST_SOURCE_PAGES) return false;
  const pages = new Set<string>();
  return sources.some(
    ({ x, y }) =>
      pages.add(`${Math.floor(x / PAGE_SIDE)},${Math.floor(y / PAGE_SIDE)}`).size > MOST_SOURCE_PAGES,
  );
}

function isShortFlood(job: GridJob): boolean {
  if (beyond(PLAIN, job.rules)) return job.steps < FEWEST_STEPS_FOR_LAYERS;
  return job.steps < STEPS_OF_LONG_FLOOD && queueBeatsTiles(job);
}

function chooseForFlood(job: GridJob): GridEngine {
  if (isInfinite(job) && canAnswer(formula, job)) {
    if (!tilesBeatFormula(job)) return formula;
    if (canAnswer(tiles, job)) return tilesOrFormula;
    return queueBeatsFormula(job) ? queueOrFormula : formula;
  }
  if (!canAnswer(tiles, job) || isShortFlood(job)) return queue;
  // Tiles flood sources apart where they start together and soon stop.
  const holdsAll = job.delays !== null || job.steps >= PAGE_SIDE;
  return isInfinite(job) && holdsAll && isScattered(job.sources) ? queueFirst : tilesFirst;
}

function chooseForPath(job: GridJob): GridEngine {
  // On an infinite grid, only two waves notice a walled-in goal.
  const suitsTiles = (): boolean => hasRoomForTiles(job) && (!isInfinite(job) || !!sufficientBox(job));
  if (job.until) return suitsTiles() ? tiles : queue;
  const pairs = canAnswer(formula, job) ? job.sources.length * job.targets!.length : Infinity;
  if (pairs <= MOST_FORMULA_PAIRS.ifTilesCan) return formula;
  if (suitsTiles()) return tiles;
  if (canAnswer(bestFirst, job)) return bestFirst;
  return pairs <= MOST_FORMULA_PAIRS.otherwise ? formula : bothEndsFirst;
}

function choose(job: GridJob): GridEngine {
  if (job.question === "trace") return queue;
  if (job.question === "countPaths") return chooseForCount(job);
  if (job.question === "distance" || job.question === "shortestPath") return chooseForPath(job);
  if (job.question === "spread" || job.question === "layerSizes") return chooseForFlood(job);
  if (job.question === "distanceTable" && (isInfinite(job) || job.ends!.length < PATHS_PER_FIELD))
    return pairByPair;
  return canAnswer(tiles, job) ? tiles : queue;
}

export const GRID_ENGINES: EngineTable<Cell, GridJob> = {
  auto: choose,
  queue,
  bidirectional,
  tiles,
  formula,
};
