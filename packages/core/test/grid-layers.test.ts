// Searches that are long enough to go by leaps, to rush through thin layers, or to pass from one kernel to the other.
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { distance, distanceField, grid, layerSizes } from "../src/index.js";
import { checkPaths, checkSpread, flood } from "./support/check-answers.js";
import { checkField } from "./support/check-field.js";
import { boundedGrids, gridProblems } from "./support/grid-cases.js";
import { layerSizesOf } from "./support/oracle.js";
import { between, forAll } from "./support/property.js";
import { expectRefusal } from "./support/refusal.js";
import { gridWorld } from "./support/worlds.js";

const at = (x, y) => ({ x, y });
const tiles = { engine: "tiles" };
const only = ["tiles"];
const LOPSIDED = [at(0, -1), at(-1, 0), at(1, 0), at(0, 1), at(3, 1)];
/** A corridor that winds down and up, between walls three cells thick. */
const winding = (height) => (x, y) => x % 4 !== 0 && y !== (x % 8 < 4 ? 0 : height - 1);

/** An `until` is shown each cell once, nearest first. */
function checkShown({ world, query }, reached = flood({ world, query })) {
  const shown = [];
  expect(distance(world.space, { ...query, until: (cell) => shown.push(cell) < 0 }, tiles)).toBeNull();
  expect(new Set(shown.map(world.model.key)).size).toBe(reached.size);
  expect(shown.map((cell) => reached.get(world.model.key(cell)).distance).join()).toBe(
    [...reached.values()].map((entry) => entry.distance).join(),
  );
}

function checkEveryCell(problem) {
  const reached = flood(problem);
  checkField(problem, reached, 1);
  checkSpread(problem, layerSizesOf(reached));
  checkShown(problem, reached);
  return reached;
}

test("leaps of up to a tile agree with the oracle", () => {
  const offset = fc.tuple(between(-8, 8), between(-8, 8)).map(([x, y]) => at(x, y));
  const moves = fc.uniqueArray(offset, { minLength: 1, maxLength: 14, selector: JSON.stringify });
  const side = fc.constantFrom(1, 7, 8, 9, 17, 63, 64, 65);
  forAll(boundedGrids(side, fc.oneof(moves, fc.constantFrom("knight", "hex", LOPSIDED))), 50, (given) => {
    const { open, ended } = gridProblems(given);
    checkEveryCell({ ...open, only });
    checkPaths({ ...ended, only });
  });
});

test.each([
  ["four", false],
  ["four", true],
  ["eight", true],
  ["eight-no-cut", true],
  ["hex", false],
  ["hex-odd-r", true],
  ["hex-even-q", false],
  [[at(0, -1), at(1, 0), at(0, 1), at(-1, 0), at(1, 2)], false],
])("thin layers by %j, wrapped: %s", (moves, wrap) => {
  const walls = (x, y) => winding(24)(x, y) || (wrap && x % 4 === 0 && y === 12 && x % 16 === 8);
  const world = gridWorld({ width: 130, height: 24, walls, moves, wrap });
  const from = at(64, 5);
  checkEveryCell({ world, query: { from, steps: 201 }, only });
  checkEveryCell({ world, query: { sources: [from, { ...at(0, 9), delay: 150 }] }, only });
  const cells = [...checkEveryCell({ world, query: { from }, only }).values()].map(({ state }) => state);
  checkPaths({ world, query: { from, targets: [cells.at(-1), cells.at(-9)] }, only });
  checkPaths({ world, query: { from, targets: cells.slice(-30) }, only });
});

test("a front of many thousand cells is shown whole", () => {
  const sources = Array.from({ length: 2500 }, (_, index) =>
    at((index % 50) * 2, Math.floor(index / 50) * 2),
  );
  for (const wrap of [false, true])
    checkShown({ world: gridWorld({ width: 100, height: 100, wrap }), query: { sources } });
});

test("a kernel forgets one grid before it takes another", () => {
  for (let size = 90; size > 10; size -= 7) {
    const world = gridWorld({ width: size, height: 120 - size, moves: LOPSIDED });
    checkField({ world, query: { from: at(3, 5), steps: size }, only }, undefined, 1);
  }
});

test.each([65_534, 65_535, 65_537])("a thick front counts to %i", (last) => {
  const space = grid({ width: last + 1, height: 8, moves: [at(1, 0), at(1, 1), at(1, -1)] });
  const from = at(0, 3);
  const { distances } = distanceField(space, { from }, tiles);
  expect(distances.subarray(3 * (last + 1), 4 * (last + 1)).findIndex((step, x) => step !== x)).toBe(-1);
  expect(layerSizes(space, { from }, tiles).length).toBe(last + 1);
  expect(distance(space, { from, until: ({ x }) => x === last }, tiles)).toBe(last);
});

test("cells past the goal do not count against `maxStates`", () => {
  const space = grid({ width: 900, height: 1, moves: "eight-no-cut" });
  expect(distance(space, { from: at(0, 0), until: ({ x }) => x === 700 }, { ...tiles, maxStates: 701 })).toBe(
    700,
  );
});

test("any number of tests may change their cells", () => {
  const space = grid({ width: 30, height: 30 });
  for (let goal = 0; goal < 20; goal++) {
    const until = new Function("cell", `cell.x -= ${goal}; return cell.x === 0 && cell.y === 5`);
    expect(distance(space, { from: at(0, 0), until }, tiles)).toBe(goal + 5);
  }
});

test("a slow `until` is stopped in the middle of a layer", () => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const sources = Array.from({ length: 500 }, (_, x) => at(x, 0));
  const search = () =>
    distance(
      grid({ width: 500, height: 9 }),
      { sources, until: () => ++now < 0 },
      { ...tiles, timeoutMs: 50 },
    );
  expectRefusal("LIMIT", search, "timeoutMs");
  expect(now).toBeLessThan(70);
});
