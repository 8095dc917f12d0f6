// Distances around 32767 and 65535, where 16 bits run out.
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { hasFewRectangles } from "../src/grid/engines/tiles/survey.js";
import { distance, distanceField, grid, spread } from "../src/index.js";
import { checkPaths, checkSpread, flood } from "./support/check-answers.js";
import { checkField } from "./support/check-field.js";
import { adjacent, adjacentMoves, boundedGrids, gridProblems, scatter } from "./support/grid-cases.js";
import { layerSizesOf } from "./support/oracle.js";
import { between, forAll } from "./support/property.js";
import { gridWorld } from "./support/worlds.js";

vi.mock("../src/grid/engines/tiles/survey.js", { spy: true });

// The tile sweep starts its labels over at each multiple of 32512.
const edges = [32511, 32512, 32513, 32767, 32768, 65024, 65025, 65534, 65535, 65536];
const from = { x: 0, y: 0 };

/** One corridor that winds from the top to the bottom, more than 65536 steps long. */
function serpentine(corridor, moves) {
  const width = 2001;
  const period = corridor + 1;
  const walls = (x, y) =>
    y % period === corridor && (Math.floor(y / period) % 2 ? x >= corridor : x < width - corridor);
  return gridWorld({ width, height: 34 * period - 1, walls, moves });
}

test.each([
  [1, "four", false],
  [1, "eight", false],
  [2, "eight-no-cut", false],
  [9, "four", false],
  [9, "four", true],
])("a serpentine %i wide, %s, by rectangles: %s", (corridor, moves, byRectangles) => {
  vi.mocked(hasFewRectangles).mockReturnValue(byRectangles);
  onTestFinished(() => void vi.mocked(hasFewRectangles).mockReset());
  const world = serpentine(corridor, moves);
  const whole = { world, query: { from }, only: ["auto", "tiles"] };
  const reached = flood(whole);
  const entries = [...reached.values()];
  const sizes = layerSizesOf(reached);
  expect(sizes.length).toBeGreaterThan(65537);
  checkField(whole, reached, 1);
  checkSpread(whole, sizes);
  checkPaths({ world, query: { from, to: entries.at(-1).state } }, sizes.length - 1);

  for (const steps of edges) {
    const to = entries.find((entry) => entry.distance === steps).state;
    const count = entries.findIndex((entry) => entry.distance > steps);
    const options = { engine: "tiles" };
    expect(distance(world.space, { from, to, steps }, options)).toBe(steps);
    expect(distance(world.space, { from, to, steps: steps - 1 }, options)).toBeNull();
    expect(spread(world.space, { from, steps }, options)).toEqual({ count: BigInt(count), steps });
    const { distances } = distanceField(world.space, { from, steps }, options);
    expect(distances.filter((value) => value >= 0).length).toBe(count);
  }
});

test.each(edges)("one row and one column, %i steps long", (length) => {
  for (const to of [
    { x: length, y: 0 },
    { x: 0, y: length },
  ]) {
    const space = grid({ width: to.x + 1, height: to.y + 1 });
    for (const engine of ["auto", "queue", "tiles"]) {
      expect(distance(space, { from, to }, { engine })).toBe(length);
      const { distances } = distanceField(space, { from }, { engine });
      expect(distances.findIndex((value, index) => value !== index)).toBe(-1);
    }
  }
});

describe.each(adjacentMoves)("large delays, %s", (moves) => {
  const clutter = scatter({ seed: 1, percent: 15 });
  // A full wall keeps an early wave in the left half, away from the late sources.
  const walls = (x, y) => x === 12 || (y > 0 && clutter(x, y));
  const worlds = { bounded: gridWorld({ width: 30, height: 20, walls, moves }), open: gridWorld({ moves }) };

  test.each([32440, 32505, 32760, 65520, 65535, 65536, 131065, 2 ** 31 - 100])("of %i", (delay) => {
    const late = [
      { x: 15, y: 0, delay },
      { x: 29, y: 0, delay: delay + 3 },
    ];
    for (const [world, query] of [
      [worlds.bounded, { sources: [from, ...late] }],
      [worlds.bounded, { sources: late, steps: delay + 12 }],
      [worlds.open, { sources: late, steps: delay + 12 }],
    ]) {
      const reached = flood({ world, query });
      const { state: to, distance: steps } = [...reached.values()].at(-1);
      checkField({ world, query }, reached, 10);
      checkPaths({ world, query: { ...query, to } }, steps);
      for (const engine of ["auto", "queue", "tiles"]) {
        expect(spread(world.space, query, { engine })).toEqual({ count: BigInt(reached.size), steps });
      }
    }
  });
});

test("a broad front among walls passes the step where labels start over", () => {
  const cases = fc.tuple(boundedGrids(between(20, 40), adjacent), between(32_480, 32_511));
  forAll(cases, 80, ([generated, delay]) => {
    const sources = (generated.start.sources ?? [generated.start.from]).map((source) => ({
      ...source,
      delay,
    }));
    const steps = generated.steps && generated.steps + delay;
    const { open, ended } = gridProblems({ ...generated, start: { sources }, steps });
    checkField({ ...open, only: ["tiles"] }, flood(open), 3);
    checkPaths({ ...ended, only: ["tiles"] });
  });
});
