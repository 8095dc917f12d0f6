// Measures one npm peer on one map. Its own process keeps its heap away from everyone else's timings.
import { readFileSync } from "node:fs";
import { timed } from "../harness/clock.js";
import { peakBytes } from "../harness/peak.js";
import { race } from "../harness/race.js";
import { checkPathOn, type Ground, type MoveName } from "../inputs/ground.js";
import type { MapFile } from "../inputs/maps.js";
import type { Trip } from "../inputs/oracle.js";
import type { Finder, Peer } from "../peers/peer.js";

const PEERS = {
  pathfinding: () => import("../peers/pathfinding.js"),
  "ngraph.path": () => import("../peers/ngraph.js"),
  easystarjs: () => import("../peers/easystar.js"),
  "rot-js": () => import("../peers/rot.js"),
  "l1-path-finder": () => import("../peers/l1.js"),
} satisfies Record<string, () => Promise<{ build: Peer }>>;

export type PeerName = keyof typeof PEERS;

export interface PeerInput {
  peer: PeerName;
  map: MapFile;
  moves?: MoveName;
  /** A byte a cell. */
  costsFile?: string | undefined;
  trips: Trip[];
  budgetMs: number;
  buildsAgain?: boolean;
}

export interface FinderResult {
  name: string;
  /** The fastest time of each of the first trips. */
  times: number[];
  /** The same, without the copy of the grid that a search uses up. */
  searchTimes: number[];
}

export interface PeerResult {
  buildMs: number;
  /** A second build, now that the code has run once. */
  againMs?: number;
  peakBytes: number;
  finders: FinderResult[];
  /** Finders that threw or gave a wrong path. */
  failed: string[];
}

async function measureFinder(finder: Finder, map: Ground, input: PeerInput): Promise<FinderResult> {
  const searchTimes: number[] = [];
  const run = (trip: Trip, index: number): number => {
    const prepared = timed(() => finder.prepare(trip));
    const search = timed(prepared.result);
    checkPathOn(map, trip, search.result());
    searchTimes[index] = Math.min(search.ms, searchTimes[index] ?? Infinity);
    return prepared.ms + search.ms;
  };
  // A slow finder is sampled: it takes the trips that fit into its time, and at least two.
  const firstPass: number[] = [];
  let spent = 0;
  for (const [index, trip] of input.trips.entries()) {
    if (index >= 2 && spent > 2 * input.budgetMs) break;
    firstPass.push(run(trip, index));
    spent += firstPass[index]!;
  }
  if (spent > 3 * input.budgetMs) return { name: finder.name, times: firstPass, searchTimes };
  const sample = input.trips.slice(0, firstPass.length);
  const times = await race([{ name: finder.name, pass: () => sample.map(run) }], input.budgetMs / 2);
  return { name: finder.name, times: times.get(finder.name)!, searchTimes };
}

const input: PeerInput = JSON.parse(process.argv[2]!);
const map: Ground = {
  ...input.map,
  walls: readFileSync(input.map.file),
  moves: input.moves ?? "four",
  costs: input.costsFile ? readFileSync(input.costsFile) : undefined,
};
const { build } = await PEERS[input.peer]();
const built = timed(() => build(map));
const result: PeerResult = { buildMs: built.ms, peakBytes: peakBytes(), finders: [], failed: [] };
for (const finder of built.result) {
  await measureFinder(finder, map, input).then(
    (measured) => result.finders.push(measured),
    (error: Error) => result.failed.push(`${finder.name}: ${error.message}`),
  );
}
if (input.buildsAgain) result.againMs = timed(() => build(map)).ms;
console.log(JSON.stringify(result));
