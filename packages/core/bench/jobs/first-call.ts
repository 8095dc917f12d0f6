// Loads, builds and asks once in a fresh process: what a short script pays, and the memory it needs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Cell } from "@breadth/core";
import { timed } from "../harness/clock.js";
import { peakBytes } from "../harness/peak.js";
import { certify } from "../inputs/ground.js";
import type { MapFile } from "../inputs/maps.js";
import { checkPath, checksum, type Trip } from "../inputs/oracle.js";
import { DIFFUSION, farApart } from "../inputs/problems.js";
import { PUZZLES, type PuzzleName, solveWithSet } from "../inputs/puzzles.js";

export type FirstCallInput =
  | { work: "nothing" | "diffusion" | "far-apart sources" }
  | { work: "terrain"; map: MapFile; from: Cell }
  | { work: "field"; map: MapFile; from: Cell; checksum: number }
  | { work: "path"; map: MapFile; trip: Trip }
  | { work: "puzzle" | "puzzle with a Set"; name: PuzzleName };

export interface FirstCall {
  loadMs: number;
  buildMs: number;
  callMs: number;
  /** For a path: building a second grid and asking it, now that the code has run once. */
  againMs: number;
  peakBytes: number;
  /** What the call added to the peak, where the work tells it. */
  addedBytes: number;
}

const figures: FirstCall = { loadMs: 0, buildMs: 0, callMs: 0, againMs: 0, peakBytes: 0, addedBytes: 0 };

async function load<Module>(importModule: () => Promise<Module>): Promise<Module> {
  const start = performance.now();
  const module = await importModule();
  figures.loadMs = performance.now() - start;
  return module;
}

function measure<Result>(figure: "buildMs" | "callMs", work: () => Result): Result {
  const { ms, result } = timed(work);
  figures[figure] = ms;
  figures.peakBytes = peakBytes();
  return result;
}

async function run(input: FirstCallInput): Promise<void> {
  switch (input.work) {
    case "nothing":
      return measure("callMs", () => {});
    case "puzzle with a Set": {
      const answer = measure("callMs", () => solveWithSet(PUZZLES[input.name]));
      return assert.equal(answer, PUZZLES[input.name].answer);
    }
    case "puzzle": {
      const { solveWithBreadth } = await load(() => import("../inputs/solve-puzzle.js"));
      const answer = measure("callMs", () => solveWithBreadth(PUZZLES[input.name], "auto"));
      return assert.equal(answer, PUZZLES[input.name].answer);
    }
    case "diffusion": {
      const { grid, spread } = await load(() => import("@breadth/core"));
      const { sources, steps, count } = DIFFUSION;
      const answer = measure("callMs", () => spread(grid(), { sources, steps }, { engine: "tiles" }));
      return assert.equal(answer.count, BigInt(count));
    }
    case "far-apart sources": {
      const { grid, spread } = await load(() => import("@breadth/core"));
      const { sources, steps, count } = farApart();
      const answer = measure("callMs", () => spread(grid(), { sources, steps }, { engine: "tiles" }));
      return assert.equal(answer.count, count);
    }
    case "terrain": {
      const { distanceField, grid } = await load(() => import("@breadth/core"));
      const { width, height, file } = input.map;
      const costs = readFileSync(file);
      const space = grid({ width, height, costs });
      const into = new Float64Array(costs.length).fill(-2);
      const before = peakBytes();
      measure("callMs", () => distanceField(space, { from: input.from }, { into }));
      figures.addedBytes = figures.peakBytes - before;
      return certify(
        { width, height, costs, moves: "four", walls: new Uint8Array(costs.length) },
        input.from,
        into,
      );
    }
    case "field":
    case "path": {
      const { distanceField, grid, shortestPath } = await load(() => import("@breadth/core"));
      const map = { width: input.map.width, height: input.map.height, walls: readFileSync(input.map.file) };
      const space = measure("buildMs", () => grid(map));
      if (input.work === "field") {
        const distances = measure("callMs", () => distanceField(space, { from: input.from }).distances);
        return assert.equal(checksum(distances), input.checksum);
      }
      const { from, to } = input.trip;
      checkPath(map, input.trip, measure("callMs", () => shortestPath(space, { from, to }))?.path);
      const again = timed(() => shortestPath(grid(map), { from, to }));
      figures.againMs = again.ms;
      return checkPath(map, input.trip, again.result?.path);
    }
  }
}

await run(JSON.parse(process.argv[2]!));
console.log(JSON.stringify(figures));
