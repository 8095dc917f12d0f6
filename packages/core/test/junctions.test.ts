// Fields in a narrow maze that is asked often, whose corridors are contracted.
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { fillByJunctions } from "../src/grid/engines/tiles/junctions.js";
import { distanceField } from "../src/index.js";
import { flood } from "./support/check-answers.js";
import { verifyDistances } from "./support/check-field.js";
import { between, forAll } from "./support/property.js";
import { rooms } from "./support/wall-patterns.js";
import { gridWorld } from "./support/worlds.js";

vi.mock("../src/grid/engines/tiles/junctions.js", { spy: true });
afterEach(() => void vi.clearAllMocks());

const at = (x, y) => ({ x, y });

/** Checks a field, and tells whether it came from the contracted maze. */
function isContracted(world, query) {
  verifyDistances(world, flood({ world, query }), distanceField(world.space, query));
  return vi.mocked(fillByJunctions).mock.results.at(-1).value === true;
}

/** A maze whose walls can be changed, and which has been asked often enough. */
function busyMaze(options, isWall) {
  const { width, height } = options;
  const walls = Uint8Array.from(
    { length: width * height },
    (_, i) => +isWall(i % width, Math.floor(i / width)),
  );
  let world = gridWorld({ ...options, walls });
  const openAt = (index) => {
    const open = walls.indexOf(0, index % walls.lastIndexOf(0));
    return at(open % width, Math.floor(open / width));
  };
  for (let field = 0; field < 4; field++) distanceField(world.space, { from: openAt(0) });
  return {
    openAt,
    isContracted: (query) => isContracted(world, query),
    toggle(cells) {
      for (const { x, y } of cells) walls[y * width + x] ^= 1;
      const having = (wall) => cells.filter(({ x, y }) => walls[y * width + x] === wall);
      world = gridWorld({ ...options, walls }, world.space.with({ block: having(1), open: having(0) }));
    },
  };
}

test.each([
  [1, 449],
  [449, 1],
  [2, 450],
  [7, 511],
  [520, 8],
  [9, 513],
  [63, 449],
  [449, 64],
  [65, 257],
  [129, 130],
])("mazes of %i×%i, with loops or none, wrapped or not", (width, height) => {
  const cases = fc.tuple(between(0, 9999), fc.constantFrom(0, 3), fc.boolean(), fc.noBias(between(0, 1e6)));
  forAll(cases, 4, ([seed, loops, wrap, place]) => {
    const maze = rooms(seed, 1, loops);
    const busy = busyMaze({ width, height, wrap }, (x, y) => maze(x + 2 * (seed % 2) * +(width > 2), y));
    for (const index of [place, place + 1, 0, 63])
      expect(busy.isContracted({ from: busy.openAt(index) })).toBe(true);
  });
});

test.each([false, true])("edits on the borders of blocks and of the grid, wrap: %s", (wrap) => {
  const side = 321;
  const busy = busyMaze({ width: side, height: side, wrap }, rooms(5, 1, 1));
  expect(busy.isContracted({ from: at(0, 0) })).toBe(true);
  const borders = [0, 63, 64, 127, 128, 319, 320];
  for (let edit = 0; edit < 28; edit++) {
    const [border, along] = [borders[edit % 7], 20 + ((edit * 65) % 256) - (edit % 3)];
    busy.toggle([edit % 2 ? at(border, along) : at(along, border)]);
    const sources = Array.from({ length: 1 + (edit % 4) }, (_, source) =>
      busy.openAt(edit * 977 + source * 30_011),
    );
    expect(busy.isContracted({ sources })).toBe(true);
  }
});

test("one corridor of more than 65536 steps", () => {
  const busy = busyMaze({ width: 401, height: 400 }, (x, y) => x % 2 === 1 && y !== (x % 4 === 1 ? 399 : 0));
  for (const from of [at(0, 0), at(200, 200)]) expect(busy.isContracted({ from })).toBe(true);
});

test("a maze is contracted once its fields have paid for it, and later after an edit undid that", () => {
  const world = gridWorld({ width: 129, height: 129, walls: rooms(1, 1, 0) });
  const query = { from: at(0, 0) };
  const fields = (count, ask) => Array.from({ length: count }, ask).map(Number).join("");
  expect(fields(6, () => isContracted(world, query))).toBe("000011");

  const busy = busyMaze({ width: 129, height: 129 }, rooms(1, 1, 0));
  expect(busy.isContracted(query)).toBe(true);
  busy.toggle([at(30, 30), at(90, 30), at(30, 90)]);
  expect(fields(11, () => busy.isContracted(query))).toBe("00000000011");
});

test("a maze with a hall, `steps`, a delay or many sources is searched as before", () => {
  const maze = rooms(2, 1, 0);
  const size = { width: 257, height: 257 };
  const hall = busyMaze(size, (x, y) => maze(x, y) && (x < 70 || x > 95 || y < 70 || y > 95));
  expect(hall.isContracted({ from: at(0, 0) })).toBe(false);

  const busy = busyMaze(size, maze);
  const sources = [0, 9000, 20_000, 40_000].map(busy.openAt);
  for (const query of [{ from: at(0, 0), steps: 50 }, { sources: [{ ...at(0, 0), delay: 3 }] }, { sources }])
    expect(busy.isContracted(query)).toBe(false);
  expect(busy.isContracted({ sources: sources.slice(1) })).toBe(true);
});
