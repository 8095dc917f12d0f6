// Floods of the infinite grid that do not visit every cell: open blocks, and sources that lie apart.
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { OpenBlocks } from "../src/grid/engines/tiles/open-blocks.js";
import { distanceField, grid, layerSizes, spread } from "../src/index.js";
import { checkSpread, flood } from "./support/check-answers.js";
import { verifyDistances } from "./support/check-field.js";
import { adjacent, scatter } from "./support/grid-cases.js";
import { layerSizesOf } from "./support/oracle.js";
import { between, forAll } from "./support/property.js";
import { gridWorld } from "./support/worlds.js";

const at = (x, y) => ({ x, y });
const only = ["tiles"];
const within = (reach) => fc.tuple(between(-reach, reach), between(-reach, reach)).map(([x, y]) => at(x, y));
const without = (cells, others) => cells.filter(({ x, y }) => !others.some((at) => at.x === x && at.y === y));
const ring = (radius) =>
  Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius).flatMap((along) =>
    [-radius, radius].flatMap((side) => [at(along, side), at(side, along)]),
  );

afterEach(() => vi.restoreAllMocks());

test("open blocks agree with the oracle", () => {
  const floods = vi.spyOn(OpenBlocks.prototype, "flood");
  const source = fc
    .tuple(within(2), fc.constantFrom(0, 0, 3, 50, 99))
    .map(([cell, delay]) => ({ ...cell, delay }));
  const cases = fc.record({
    near: fc.array(within(2), { maxLength: 12 }),
    far: fc.array(within(66), { minLength: 1, maxLength: 2 }),
    sources: fc.array(fc.oneof(source, within(20)), { minLength: 1, maxLength: 2 }),
    steps: between(62, 66),
    origin: fc.constantFrom(0, -(2 ** 31), 2 ** 52 - 200),
  });
  forAll(cases, 20, ({ near, far, sources, steps, origin }) => {
    const moved = (cells) => cells.map((cell) => ({ ...cell, x: cell.x + origin }));
    const world = gridWorld({ walls: moved(without([...near, ...far], sources)) });
    const problem = { world, query: { sources: moved(sources), steps }, only };
    const reached = flood(problem);
    checkSpread(problem, layerSizesOf(reached));
    verifyDistances(world, reached, distanceField(world.space, problem.query, { engine: "tiles" }));
  });
  expect(floods.mock.calls.length).toBeGreaterThan(15);
});

test("and with the bitboards, which a wall function gets, among rings with gaps", () => {
  const floods = vi.spyOn(OpenBlocks.prototype, "flood");
  const rings = [2, 4, 6, 8, 10].flatMap((radius) =>
    without(ring(radius), [at(0, radius % 4 ? radius : -radius)]),
  );
  const keys = new Set(rings.map(({ x, y }) => `${x},${y}`));
  const isWall = (x, y) => Math.abs(x) < 11 && Math.abs(y) < 11 && keys.has(`${x},${y}`);
  const query = { sources: [at(0, 0), { ...at(90, -200), delay: 150 }], steps: 400 };
  expect(layerSizes(grid({ walls: rings }), query)).toEqual(layerSizes(grid({ walls: isWall }), query));
  expect(floods).toHaveBeenCalledOnce();
});

test("and among waves that meet between the lines, at any parity", () => {
  const floods = vi.spyOn(OpenBlocks.prototype, "flood");
  const source = fc.tuple(within(90), between(0, 60)).map(([cell, delay]) => ({ ...cell, delay }));
  const cases = fc.record({
    sources: fc.array(fc.noBias(source), { minLength: 1, maxLength: 6 }),
    cells: fc.array(fc.noBias(within(90)), { maxLength: 4 }),
    steps: between(100, 200),
  });
  forAll(cases, 60, ({ sources, cells, steps }) => {
    const walls = without(cells, sources);
    const [listed, byFunction] = [walls, (x, y) => walls.some((wall) => wall.x === x && wall.y === y)].map(
      (walls) => layerSizes(grid({ walls }), { sources, steps }, { engine: "tiles" }),
    );
    expect(listed).toEqual(byFunction);
  });
  expect(floods.mock.calls.length).toBeGreaterThan(40);
});

test("and on the open plane", () => {
  const query = { sources: [at(-70, 3), at(64, -64), { ...at(0, 0), delay: 65 }], steps: 300 };
  expect(layerSizes(grid(), query, { engine: "tiles" })).toEqual(
    layerSizes(grid({ walls: () => false }), query),
  );
});

test("a source that is walled in stops, however many steps it has", () => {
  expect(spread(grid({ walls: ring(3) }), { from: at(0, 0), steps: 10 ** 7 })).toEqual({
    count: 25n,
    steps: 4,
  });
});

test("sources that lie apart, touch or overlap agree with the oracle", () => {
  const cases = fc.record({
    sources: fc.array(fc.noBias(within(150)), { minLength: 200, maxLength: 300 }),
    moves: adjacent,
    form: fc.constantFrom("none", "cells", "function"),
    steps: between(0, 3),
  });
  forAll(cases, 12, ({ sources, moves, form, steps }) => {
    const clutter = scatter({ seed: steps, percent: 30 });
    const starts = new Set(sources.map(({ x, y }) => `${x},${y}`));
    const isWall = (x, y) => clutter(x, y) && !starts.has(`${x},${y}`);
    const walls = { cells: without(ring(40), sources), function: isWall }[form];
    checkSpread({ world: gridWorld({ moves, walls }), query: { sources, steps }, only });
  });
});
