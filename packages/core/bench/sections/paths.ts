import { grid, shortestPath } from "@breadth/core";
import { affordable, compareEngines, engineContenders } from "../harness/engines.js";
import { firstCall, runPeer } from "../harness/jobs.js";
import { mean, race } from "../harness/race.js";
import {
  duration,
  ENGINE_HEADINGS,
  meanSpeed,
  memory,
  ratio,
  type Scorecard,
  section,
  type Target,
  table,
} from "../harness/report.js";
import { ALL_SIZES, type BenchMap, chosenMaps } from "../inputs/maps.js";
import { checkPath, type Walls } from "../inputs/oracle.js";
import type { PeerName } from "../jobs/peer.js";
import type { Options } from "../options.js";

interface PeerPlan {
  readonly peer: PeerName;
  readonly target: Target;
  /** Whether a default run can afford it on this map. */
  readonly isAffordable: (map: Walls) => boolean;
}

function plan(peer: PeerName, limit: number, isAffordable: PeerPlan["isAffordable"]): PeerPlan {
  return { peer, isAffordable, target: meanSpeed(`One path: speed over \`${peer}\``, limit) };
}

function openCells({ walls }: Walls): number {
  return walls.length - walls.reduce((sum, wall) => sum + wall, 0);
}

/** The wall corners that jut into open space; `l1-path-finder` builds its graph on them. */
function corners({ width, walls }: Walls): number {
  let count = 0;
  for (let cell = width + 1; cell < walls.length; cell++) {
    if (walls[cell]! + walls[cell - 1]! + walls[cell - width]! + walls[cell - width - 1]! === 1) count++;
  }
  return count;
}

const PLANS: PeerPlan[] = [
  plan("pathfinding", 100, ({ walls }) => walls.length <= 512 ** 2),
  plan("ngraph.path", 30, (map) => openCells(map) <= 300_000),
  plan("l1-path-finder", 1, (map) => map.walls.length <= 1024 ** 2 && corners(map) <= 100_000),
  plan("rot-js", 100, ({ walls }) => walls.length <= 256 ** 2),
];

const ON_OPEN_GROUND = meanSpeed("One path on open maps and wide mazes: speed over `l1-path-finder`", 1, 1);
const SET_UP: Target = {
  work: "A new grid and its first path, on those maps: time over `l1-path-finder`'s set-up",
  bound: "at most",
  limit: 0.1,
};
/** Game maps, cities and wide mazes have fewer corners than this for each cell; rooms and clutter have more. */
const MOST_CORNERS_IN_THE_OPEN = 0.02;

/** The row for the peer's finder that does best against `auto` on the same trips. */
function peerRow(
  { peer, target }: PeerPlan,
  map: BenchMap,
  auto: number[],
  options: Options,
  scorecard: Scorecard,
): string[] {
  const isOpenToL1 = peer === "l1-path-finder" && corners(map) < map.walls.length * MOST_CORNERS_IN_THE_OPEN;
  const trips = map.trips();
  const result = runPeer({
    peer,
    map: map.save(),
    trips,
    budgetMs: options.budgetMs,
    buildsAgain: isOpenToL1,
  });
  const overAuto = (times: number[]): number => mean(times) / mean(auto.slice(0, times.length));
  const best = result.finders.toSorted((a, b) => overAuto(a.times) - overAuto(b.times))[0];
  const times = best?.times ?? [];
  scorecard.record(target, map.name, overAuto(times), mean(auto));
  const notes = result.failed.map((failure) => `left out ${failure}`);
  if (isOpenToL1) {
    scorecard.record(ON_OPEN_GROUND, map.name, overAuto(times), mean(auto));
    const { againMs } = firstCall({ work: "path", map: map.save(), trip: trips[0]! }, 3);
    notes.unshift(
      `our set-up takes ${scorecard.record(SET_UP, map.name, againMs / result.againMs!, againMs)}`,
    );
  }
  if (peer === "pathfinding" && best) {
    const withoutClone = Math.min(...result.finders.map(({ searchTimes }) => overAuto(searchTimes)));
    notes.unshift(`${ratio(withoutClone)} without its \`clone\``);
  }
  return [
    map.name,
    `\`${peer}\` ${best?.name ?? ""}`,
    String(times.length),
    duration(mean(times)),
    ratio(overAuto(times)),
    duration(result.buildMs),
    memory(result.peakBytes),
    notes.join("; "),
  ];
}

export async function paths(options: Options, scorecard: Scorecard): Promise<void> {
  section(
    "One path",
    "`shortestPath` with `four` moves, warm, between 16 random pairs of cells in the main region (4 pairs above 2048²).",
  );
  const printEngines = table(["Map", "Mean steps", "`auto`", ...ENGINE_HEADINGS]);
  const measured: { map: BenchMap; auto: number[] }[] = [];
  for (const map of chosenMaps(options, ALL_SIZES)) {
    const space = grid({ width: map.width, height: map.height, walls: map.walls });
    const contenders = engineContenders(
      map.trips(),
      ({ from, to }, engine) => shortestPath(space, { from, to }, { engine }),
      (answer, trip) => checkPath(map, trip, answer?.path),
    );
    const times = await race(affordable(contenders, map.walls.length), options.budgetMs);
    const auto = times.get("auto")!;
    const steps = Math.round(mean(map.trips().map((trip) => trip.distance)));
    const engines = scorecard.recordEngines(`path, ${map.name}`, compareEngines(times));
    printEngines([map.name, String(steps), duration(mean(auto)), ...engines]);
    if (map.walls.length <= 2048 ** 2) measured.push({ map, auto });
  }
  if (options.peers === "none" || measured.length === 0) return;

  section(
    "One path, beside npm packages",
    "Each package runs in a process of its own, and the row shows its best finder that returns shortest paths. " +
      "Building is not counted, but the `clone` that `pathfinding` needs for every search is. " +
      "`l1-path-finder` lists only a path's corners; the others list every cell. A slow finder takes only the " +
      "first pairs, and is compared with `auto` on those. A package has no row on a map that takes it too long: " +
      "`--peers all` adds those up to 2048². Memory is the peak after building, without Node's own.",
  );
  const print = table([
    "Map",
    "Package and finder".padEnd(28),
    "Pairs",
    "A path",
    "`auto`'s speed over it",
    "Building",
    "Memory",
    "Notes",
  ]);
  for (const peerPlan of PLANS) {
    for (const { map, auto } of measured) {
      if (options.peers === "all" || peerPlan.isAffordable(map))
        print(peerRow(peerPlan, map, auto, options, scorecard));
    }
  }
}
