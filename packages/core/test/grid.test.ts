import { diffusion, mapCases, spreadCases } from "@breadth/fixtures";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { grid, spread } from "../src/index.js";
import { checkPaths, checkPathsAndWays, checkSpread, flood } from "./support/check-answers.js";
import { checkField } from "./support/check-field.js";
import { checkTrace } from "./support/check-trace.js";
import {
  adjacent,
  adjacentMoves,
  anyMoves,
  boundedGrids,
  gridProblems,
  infiniteGrids,
} from "./support/grid-cases.js";
import { layerSizesOf } from "./support/oracle.js";
import { between, forAll } from "./support/property.js";
import { gridWorld } from "./support/worlds.js";

function checkAnswers(generated) {
  const { open, ended } = gridProblems(generated);
  const reached = flood(open);
  checkPathsAndWays(ended);
  checkSpread(open, layerSizesOf(reached));
  checkField(open, reached, 12);
}

function checkTraces(generated) {
  const { open, ended } = gridProblems(generated);
  checkTrace(open);
  checkTrace(ended);
}

describe("known answers", () => {
  test.each(["auto", "queue", "tiles", "formula"])("Diffusion by %s", (engine) => {
    const { sources, steps, count } = diffusion;
    expect(spread(grid(), { sources, steps }, { engine })).toEqual({ count, steps });
  });

  test.each(spreadCases)("$name", ({ sources, moves, steps, count, layers }) => {
    checkSpread({ world: gridWorld({ moves }), query: { sources, steps } }, layers);
    expect(spread(grid({ moves }), { sources, steps }).count).toBe(count);
  });

  test.each(mapCases)("$name", ({ rows, sources, targets, distance, reached }) => {
    const walls = rows.map((row) => [...row].map((symbol) => symbol === "#"));
    for (const moves of Object.keys(distance)) {
      const world = gridWorld({ width: rows[0].length, height: rows.length, walls, moves });
      checkPaths({ world, query: { sources, targets } }, distance[moves]);
      expect(spread(world.space, { sources }).count).toBe(BigInt(reached[moves]));
    }
  });
});

describe("every engine agrees with the oracle", () => {
  const small = boundedGrids(between(1, 10), anyMoves, fc.boolean());
  const nearby = infiniteGrids([0, -8, 64], anyMoves, ["none", "cells", "function"], 7);

  test("small grids, with any moves, wrapped or not", () => forAll(small, 500, checkAnswers));
  test("infinite grids, with any moves", () => forAll(nearby, 150, checkAnswers));
  test("traces", () => forAll(fc.oneof(small, small, nearby), 300, checkTraces));

  describe.each(adjacentMoves)("%s", (name) => {
    const moves = fc.constant(name);
    test("grids of a few tiles", () => forAll(boundedGrids(between(6, 26), moves), 120, checkAnswers));

    test("sizes around a tile's and a word's edge", () => {
      forAll(boundedGrids(fc.constantFrom(1, 7, 8, 9, 63, 64, 65), moves), 60, checkAnswers);
    });

    test("infinite grids, across tiles' edges and the axes", () => {
      forAll(infiniteGrids([0, -8, -64, 5], moves, ["cells", "function"], 20), 40, checkAnswers);
    });

    test("the open plane", () => forAll(infiniteGrids([0], moves, ["none"], 12), 60, checkAnswers));
  });

  test("coordinates around 2^15, 2^31, 2^32, 2^35 and 2^52", () => {
    const origins = [2 ** 15, 2 ** 31, 2 ** 32, 2 ** 35, 2 ** 52 - 64].flatMap((at) => [at, -at]);
    const moves = fc.oneof(adjacent, anyMoves);
    forAll(infiniteGrids(origins, moves, ["none", "cells", "function"], 8), 120, checkAnswers);
  });

  test("many sources on the open plane, crowded or in far clusters", () => {
    const coordinate = fc
      .tuple(fc.constantFrom(0, 0, 2 ** 32, -(10 ** 12)), between(-15, 15))
      .map(([a, b]) => a + b);
    const source = fc.record({
      x: coordinate,
      y: coordinate,
      delay: fc.oneof(fc.constant(0), between(0, 10)),
    });
    const cases = fc.tuple(adjacent, fc.array(source, { maxLength: 30, size: "max" }), between(0, 9));
    forAll(cases, 80, ([moves, sources, steps]) =>
      checkSpread({ world: gridWorld({ moves }), query: { sources, steps } }),
    );
  });

  test("the open plane, long after the waves have merged", () => {
    const source = fc.record({ x: between(-3, 3), y: between(-3, 3), delay: between(0, 4) });
    forAll(fc.tuple(adjacent, fc.array(source, { maxLength: 4 })), 60, ([moves, sources]) =>
      checkSpread({ world: gridWorld({ moves }), query: { sources, steps: 22 } }),
    );
  });

  test("short floods of a large grid", () => {
    forAll(fc.tuple(anyMoves, fc.boolean(), between(0, 4)), 20, ([moves, wrap, steps]) => {
      const world = gridWorld({ width: 400, height: 300, walls: [{ x: 1, y: 1 }], moves, wrap });
      checkSpread({ world, query: { from: { x: 0, y: 1 }, steps } });
    });
  });

  test("paths on an infinite grid, without `steps`", () => {
    forAll(infiniteGrids([0], adjacent, ["none", "cells"], 0), 80, (generated) => {
      const { world, query } = gridProblems({ ...generated, steps: undefined }).ended;
      // Walls and ends lie within 14 of the origin, so no shortest path needs to go further than this.
      const near = ({ to }) => Math.max(Math.abs(to.x), Math.abs(to.y)) <= 16;
      const model = { ...world.model, moves: (cell) => world.model.moves(cell).filter(near) };
      const windowed = { world: { ...world, model }, query };
      const reached = flood(windowed);
      const goals = query.targets ?? (query.to ? [query.to] : []);
      const distances = goals.flatMap((goal) => reached.get(model.key(goal))?.distance ?? []);
      if (distances.length > 0) checkPaths({ world, query }, Math.min(...distances));
      else if (!query.until) checkPaths({ world, query, only: ["auto", "bidirectional"] }, null);
    });
  });
});

test.each([9, 32, 33, 39, 41, 63, 64, 65])("any byte but 0 is a wall, in rows of %i", (width) => {
  const size = { width, height: 523 };
  const bytes = Uint8Array.from({ length: width * 523 + 3 }, (_, index) =>
    index % 3 ? (index * 7) % 256 : 0,
  );
  const walls = bytes.subarray(3);
  const space = grid({ ...size, walls });
  const read = Array.from(walls, (_, index) =>
    space.isWall({ x: index % width, y: Math.floor(index / width) }),
  );
  expect(read).toEqual(Array.from(walls, Boolean));
  // No flood leaks into what overhangs the last tiles.
  const open = grid({ ...size, walls: new Uint8Array(walls.length) });
  expect(spread(open, { from: { x: 0, y: 0 } }, { engine: "tiles" }).count).toBe(BigInt(walls.length));
});
