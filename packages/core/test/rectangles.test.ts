// The rectangles kernel, on every kind of map and not only those that it would be chosen for.
import assert from "node:assert/strict";
import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { fillByRectangles, pathByRectangles } from "../src/grid/engines/tiles/rectangles.js";
import { distanceField, grid, shortestPath } from "../src/index.js";
import { checkPaths, flood } from "./support/check-answers.js";
import { verifyDistances } from "./support/check-field.js";
import { scatter } from "./support/grid-cases.js";
import { distanceOf } from "./support/oracle.js";
import { between, forAll, maybe } from "./support/property.js";
import { goalTestOf } from "./support/query.js";
import { stray } from "./support/stray.js";
import { verifyPath } from "./support/verify-path.js";
import { rooms, terrains } from "./support/wall-patterns.js";
import { gridWorld } from "./support/worlds.js";

vi.mock("../src/grid/engines/tiles/survey.js", () => ({
  hasFewRectangles: () => true,
  hasShortRuns: () => false,
  isMaze: () => false,
}));
vi.mock("../src/grid/engines/tiles/rectangles.js", { spy: true });
beforeEach(() => void vi.clearAllMocks());

const tiles = { engine: "tiles" };
const at = (x, y) => ({ x, y });

/** The share of the searches that the kernel finished itself. */
function finishedShare() {
  const results = [fillByRectangles, pathByRectangles].flatMap((search) => vi.mocked(search).mock.results);
  return results.filter(({ value }) => value !== undefined).length / results.length;
}

function check(world, query, goals) {
  const reached = flood({ world, query });
  verifyDistances(world, reached, distanceField(world.space, query, tiles));
  for (const to of goals) {
    const least = distanceOf(reached, goalTestOf(world.model, { to }));
    checkPaths({ world, query: { ...query, to }, only: ["tiles"] }, least);
  }
}

test("the 65,536 wall layouts of 4×4 cells across a slab's border and a tile's edge", () => {
  const [width, height] = [11, 35];
  const patch = Array.from({ length: 16 }, (_, bit) => at(bit % 4, bit >> 2));
  const into = new Int32Array(width * height);
  for (let layout = 0; layout < 0xffff; layout++) {
    const isWall = (x, y) => ((layout >> (4 * y + x)) & 1) === 1;
    const open = patch.filter(({ x, y }) => !isWall(x, y));
    const [from, to] = [open[(layout % 251) % open.length], open[(layout % 241) % open.length]];
    const world = gridWorld({ width: 4, height: 4, walls: isWall }, null);
    const reached = flood({ world, query: { from } });

    const [left, top] = [5 + ((layout % 7) % 3), 28 + ((layout % 11) % 4)];
    const shift = ({ x, y }) => at(x + left, y + top);
    const walls = new Uint8Array(into.length).fill(1);
    const expected = new Int32Array(into.length).fill(-1);
    for (const cell of open) {
      const index = (cell.y + top) * width + cell.x + left;
      walls[index] = 0;
      expected[index] = reached.get(world.model.key(cell))?.distance ?? -1;
    }
    const space = grid({ width, height, walls });
    distanceField(space, { from: shift(from) }, { ...tiles, into });
    assert.deepEqual(into, expected, `layout ${layout}`);
    const found = shortestPath(space, { from: shift(from), to: shift(to) }, tiles);
    assert.equal(found?.distance, reached.get(world.model.key(to))?.distance, `layout ${layout}`);
    const path = found?.path.map(({ x, y }) => at(x - left, y - top));
    if (found) verifyPath(world.model, { from, to }, { ...found, path });
    assert.equal(finishedShare(), 1);
    vi.clearAllMocks();
  }
});

const grounds = {
  ...terrains,
  "open ground": () => () => false,
  "a few walls": (seed) => scatter({ seed, percent: 1 + (seed % 8) }),
  "round hills": (seed) => (x, y) => Math.hypot(((x + seed) % 41) - 20, ((y + 3 * seed) % 29) - 14) < 11,
};

test.each(Object.entries(grounds))("%s", (_, ground) => {
  const side = fc.noBias(fc.constantFrom(1, 7, 8, 9, 31, 32, 33, 63, 64, 65, 100));
  const cases = fc.tuple(side, side).chain(([width, height]) => {
    const cell = fc.noBias(fc.record({ x: between(0, width - 1), y: between(0, height - 1) }));
    return fc.record({
      size: fc.constant({ width, height }),
      seed: between(0, 9999),
      sources: fc.oneof(fc.tuple(cell), fc.array(cell, { maxLength: 16 })),
      steps: maybe(fc.noBias(between(0, width + height))),
      goals: fc.array(cell, { minLength: 6, maxLength: 6 }),
    });
  });
  forAll(cases, 60, ({ size, seed, sources, steps, goals }) => {
    const isWall = ground(seed);
    const walls = (x, y) => isWall(x, y) && !sources.some((source) => source.x === x && source.y === y);
    check(gridWorld({ ...size, walls }), { sources, steps }, goals);
  });
  expect(finishedShare()).toBeGreaterThan(0.95);
});

test("a long row of edits, with looks back at the first grid", () => {
  const [width, height] = [40, 97];
  const isWall = rooms(3, 9, 50);
  const walls = Uint8Array.from(
    { length: width * height },
    (_, i) => +isWall(i % width, Math.floor(i / width)),
  );
  const first = gridWorld({ width, height, walls: walls.slice() });
  const query = { from: at(0, 0) };
  let { space } = first;
  for (let edit = 1; edit <= 150; edit++) {
    const cell = at(1 + ((edit * 17) % (width - 1)), edit % 3 ? (edit * 29) % height : 31 + (edit % 2));
    walls[cell.y * width + cell.x] ^= 1;
    space = space.with(walls[cell.y * width + cell.x] ? { block: [cell] } : { open: [cell] });
    check(gridWorld({ width, height, walls }, space), query, [at(35, 95)]);
    if (edit % 40 === 0) check(first, query, [at(35, 95)]);
  }
  expect(finishedShare()).toBe(1);
});

test.each([
  [65_534, 3, 1],
  [3, 65_534, 1],
  [65_535, 2, 0],
])("a strip of %i×%i", (width, height, share) => {
  const walls = (x, y) => (x + y) % 5000 === 4999 && Math.min(x, y) > 0;
  check(gridWorld({ width, height, walls }), { from: at(width - 1, height - 1) }, [at(0, 0), at(1, 1)]);
  expect(finishedShare()).toBe(share);
});

test("a hall that too many equal ways enter at once is left to the sweep", () => {
  // Below a corridor, 70 shafts lead down. The nearer a shaft is, the more it winds.
  const open = new Set();
  for (let shaft = 0; shaft < 70; shaft++) {
    for (let y = 1, x = 4 * shaft; y < 290; y++) {
      open.add(`${x},${y}`);
      if (y % 2 || y > 4 * (70 - shaft)) continue;
      for (const aside of [0, 1, 2]) open.add(`${4 * shaft + aside},${y}`);
      x = 8 * shaft + 2 - x;
    }
  }
  const walls = (x, y) => y > 0 && y < 290 && !open.has(`${x},${y}`);
  check(gridWorld({ width: 280, height: 300, walls }), { from: at(0, 0) }, [at(3, 299)]);
  expect(vi.mocked(fillByRectangles).mock.results).toEqual([{ type: "return", value: undefined }]);
});

test("a path round a wall keeps to the two lines through its end", () => {
  const space = grid({ width: 100, height: 100, walls: (x, y) => y === 50 && x < 60 });
  const { path } = shortestPath(space, { from: at(0, 0), to: at(0, 99) }, tiles);
  for (const { x, y } of path) expect(Math.abs(x - 60 + 1.22 * Math.abs(y - 50))).toBeLessThan(2.5);
});

test("among a few single walls, a path passes each on the side of the straight line", () => {
  const isWall = (x, y) => x % 10 === 5 && y % 13 === (x % 7) + 1;
  const space = grid({ width: 200, height: 200, walls: isWall });
  const cell = fc.noBias(fc.tuple(between(0, 19), between(0, 199))).map(([x, y]) => at(10 * x, y));
  forAll(fc.tuple(cell, cell), 100, ([from, to]) => {
    expect(stray(shortestPath(space, { from, to }, tiles).path)).toBeLessThan(3);
  });
});
