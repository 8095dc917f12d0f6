import fc from "fast-check";
import { expect, test } from "vitest";
import { closestPath, grid, shortestPath } from "../src/index.js";
import { forEachAnswer } from "./support/coverage.js";
import { adjacentMoves } from "./support/grid-cases.js";
import { between, forAll } from "./support/property.js";
import { stray } from "./support/stray.js";
import { verifyPath } from "./support/verify-path.js";
import { hexMoves } from "./support/weighted-cases.js";
import { gridWorld } from "./support/worlds.js";

const at = (x, y) => ({ x, y });

test("on open ground, every engine stays within two cells of the straight line", () => {
  const size = { width: 64, height: 64 };
  const grounds = [
    {},
    size,
    { walls: () => false },
    { ...size, wrap: true },
    { ...size, costs: () => 3 },
    { ...size, footprint: 2 },
  ];
  const cell = fc.tuple(between(16, 44), between(16, 44)).map(([x, y]) => at(x, y));
  const moves = fc.oneof(
    fc.constantFrom(...adjacentMoves, ...adjacentMoves, ...hexMoves).map((name) => ({ moves: name })),
    fc.constantFrom(Math.SQRT2, 2, 3).map((diagonalCost) => ({ moves: "eight-no-cut", diagonalCost })),
  );
  forAll(fc.tuple(fc.constantFrom(...grounds), moves, cell, cell), 120, ([ground, rules, from, to]) => {
    const problem = { world: gridWorld({ ...ground, ...rules }), query: { from, to } };
    forEachAnswer("shortestPath", problem, shortestPath, (found) => {
      verifyPath(problem.world.model, problem.query, found);
      expect(stray(found.path)).toBeLessThan(2);
    });
  });
});

test.each([{ width: 13, height: 13 }, { width: 40, height: 40, wrap: true }, { walls: () => false }])(
  "a row is walked along, on %j",
  (ground) => {
    const problem = {
      world: gridWorld({ ...ground, moves: "eight" }),
      query: { from: at(0, 6), to: at(12, 6) },
    };
    const row = Array.from({ length: 13 }, (_, x) => at(x, 6));
    forEachAnswer("shortestPath", problem, shortestPath, ({ path }) => expect(path).toEqual(row));
  },
);

test("a path that wraps is straight across the edge", () => {
  const { path } = shortestPath(grid({ width: 30, height: 9, wrap: true, moves: "eight" }), {
    from: at(26, 4),
    to: at(4, 4),
  });
  expect(path.map(({ y }) => y)).toEqual(Array(9).fill(4));
});

test("so is the way to the closest cell", () => {
  const { path } = closestPath(grid({ width: 40, height: 20, walls: (x) => x > 30 }), {
    from: at(0, 0),
    to: at(39, 19),
  });
  expect([path.at(-1), stray(path) < 2]).toEqual([at(30, 19), true]);
});

test("one wall on or beside the straight line is never walked through, nor its corner cut", () => {
  const cell = fc.noBias(fc.tuple(between(0, 47), between(0, 47)).map(([x, y]) => at(x, y)));
  forAll(fc.tuple(fc.constantFrom(...adjacentMoves), cell, cell), 60, ([moves, from, to]) => {
    const options = { width: 48, height: 48, moves };
    for (const { x, y } of shortestPath(grid(options), { from, to }).path) {
      for (const wall of [at(x, y), at((x + 47) % 48, y), at((x + 1) % 48, y), at(x, (y + 1) % 48)]) {
        if ([from, to].some((end) => end.x === wall.x && end.y === wall.y)) continue;
        const { space, model } = gridWorld({ ...options, walls: [wall] });
        verifyPath(model, { from, to }, shortestPath(space, { from, to }));
      }
    }
  });
});
