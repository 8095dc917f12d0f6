/**
 * How long each engine takes over a flood by adjacent moves, for `"auto"` to compare. The figures are microseconds
 * on one machine, and only their ratios count. Sources are taken to overlap no more than their box makes them.
 */
import { seedsOf } from "../../search/job.js";
import type { Cell } from "../../types.js";
import { type GridJob, type InfiniteJob, isInfinite } from "../job.js";
import { boxAround } from "../model/cell.js";
import { coveredCells, mergedAt } from "./formula.js";
import { groupsOf } from "./tiles/lone-sources.js";
import { OpenBlocks } from "./tiles/open-blocks.js";
import { MOST_KEPT_PAGES, PAGE_SIDE } from "./tiles/pages.js";

const QUEUE = { cell: 0.19 };
const TILES = { start: 1, source: 0.15, cell: 1 / 230, step: 0.05 };
/** To load a page. Past those that a kernel keeps, each also costs the system's first touch. */
const PAGE = { open: 0.7, bounded: 1.5, listedWalls: 12, wallRule: 45, fresh: 6 };
const BLOCKS = { start: 30, crossing: 0.08 };
/** A sweep of one lattice. */
const FORMULA = { start: 2.5, sourceAndLevel: 0.165 };

interface Cover {
  readonly cells: number;
  readonly pages: number;
}

function cellsPerSource({ rules, steps }: GridJob): number {
  return Math.ceil((2 * steps + 1) ** 2 / (rules.neighbourhood === "four" ? 2 : 1));
}

const pagesAlong = (length: number): number => 1 + (length - 1) / PAGE_SIDE;

/** What so many sources reach where none is near another. */
function coverApart(job: GridJob, count: number): Cover {
  return { cells: count * cellsPerSource(job), pages: count * pagesAlong(2 * job.steps + 1) ** 2 };
}

/** The most that these sources can reach. */
export function coverOf(job: GridJob, sources: readonly Cell[]): Cover {
  const apart = coverApart(job, sources.length);
  if (sources.length < 2) return apart;
  const { width, height } = boxAround(sources, job.steps);
  return {
    cells: Math.min(apart.cells, width * height),
    pages: Math.min(apart.pages, pagesAlong(width) * pagesAlong(height)),
  };
}

function pageTime(job: GridJob): number {
  if (!isInfinite(job)) return PAGE.bounded;
  const { walls } = job.rules;
  return walls.isEmpty ? PAGE.open : walls.rule ? PAGE.wallRule : PAGE.listedWalls;
}

function bitboardsTime(job: GridJob, { cells, pages }: Cover): number {
  const loading = pages * (pageTime(job) + (pages > MOST_KEPT_PAGES ? PAGE.fresh : 0));
  return TILES.start + job.sources.length * TILES.source + cells * TILES.cell + loading;
}

function formulaTime(job: InfiniteJob): number {
  const { sources, steps, question, rules } = job;
  const sweeps = question === "spread" ? 1 : Math.min(steps, mergedAt(seedsOf(job))) + 1;
  const lattices = rules.neighbourhood === "four" ? 2 : 1;
  const levels = Math.max(Math.log2(sources.length), 5);
  return sweeps * lattices * (FORMULA.start + sources.length * levels * FORMULA.sourceAndLevel);
}

/** For a flood with an end. A short one may fill too little of a page of tiles to pay for loading it. */
export function queueBeatsTiles(job: GridJob): boolean {
  const cover = coverOf(job, job.sources);
  return cover.cells * QUEUE.cell < bitboardsTime(job, cover);
}

/** On the open plane, where tiles cannot run. */
export function queueBeatsFormula(job: InfiniteJob): boolean {
  return coverOf(job, job.sources).cells * QUEUE.cell < formulaTime(job);
}

/** The estimates come cheapest first, so that a short flood does not pay for the dear ones. */
function bitboardsBeat(job: InfiniteJob, time: number): boolean {
  const { sources, steps, question } = job;
  if (cellsPerSource(job) * TILES.cell > time) return false;
  const beats = (cover: Cover): boolean => bitboardsTime(job, cover) + steps * TILES.step < time;
  if (beats(coverApart(job, sources.length)) || beats(coverOf(job, sources))) return true;
  const groups = groupsOf(job);
  if (groups) {
    const [crowd, one] = [coverOf(job, groups.crowded), coverOf(job, groups.inTheOpen.some)];
    if (beats({ cells: crowd.cells + one.cells, pages: crowd.pages + one.pages })) return true;
  }
  if (question === "spread") return false;
  // Clusters far apart cover much less than their box. To know takes one of the formula's many sweeps.
  const cells = Number(coveredCells(job, seedsOf(job), steps));
  return beats({ cells, pages: cells / PAGE_SIDE ** 2 });
}

function blocksBeat(job: InfiniteJob, time: number): boolean {
  const spare = job.question === "spread" ? 0 : time - BLOCKS.start;
  return spare > 0 && OpenBlocks.fewestCrossings(job) * BLOCKS.crossing < spare;
}

/** On the open plane. */
export function tilesBeatFormula(job: InfiniteJob): boolean {
  const time = formulaTime(job);
  return blocksBeat(job, time) || bitboardsBeat(job, time);
}
