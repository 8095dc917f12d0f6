import { encode } from "fast-png";
import { expect, test } from "vitest";
import { distance, grid, shortestPath } from "../../src/index.js";
import { openMap, runsOutside } from "../../src/maps/for-apps.js";
import { readMap } from "../../src/maps/index.js";
import { refusal } from "./drawing.js";

const MAZE = ["# #######", "#   #   #", "### # # #", "#   # # #", "# ### # #", "#     # #", "####### #"];
const CLOSED = MAZE.with(0, "#########").with(6, "#########");
const MARKED = CLOSED.with(1, "#r  #   #").with(5, "#     #b#");
const INKS = { "#": [0, 0, 0], " ": [255, 255, 255], r: [237, 28, 36], b: [0, 0, 255], g: [0, 128, 0] };
const [CELL, MARGIN] = [8, 40];

/** Rows of symbols as a picture with a margin. `change` may repaint any pixel, and `turn` is in degrees. */
function picture(rows, { inks = {}, turn = 0, change = (colour) => colour } = {}) {
  const [width, height] = [rows[0].length * CELL + 2 * MARGIN, rows.length * CELL + 2 * MARGIN];
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  const data = new Uint8Array(3 * width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [dx, dy] = [x + 0.5 - width / 2, y + 0.5 - height / 2];
      const [column, row] = [dx * cos - dy * sin + width / 2, dx * sin + dy * cos + height / 2].map((at) =>
        Math.floor((at - MARGIN) / CELL),
      );
      data.set(change({ ...INKS, ...inks }[rows[row]?.[column] ?? " "], x, y), 3 * (y * width + x));
    }
  }
  return encode({ width, height, data, channels: 3 });
}

/** The same maze with no margin to go round and its ends marked by hand, read as text. */
function expected(rows) {
  const text = rows.flatMap((row) => Array(CELL).fill(row.replace(/./g, (symbol) => symbol.repeat(CELL))));
  const marked = /[rb]/.test(text.join(""))
    ? text.map((row) => row.replaceAll("r", "S").replaceAll("b", "G"))
    : text.with(0, text[0].replaceAll(" ", "S")).with(-1, text.at(-1).replaceAll(" ", "G"));
  return across(readMap(marked.join("\n")));
}
const across = (map) => distance(grid(map), map);
const black = (test) => ({ change: (colour, x, y) => (test(x, y) ? [0, 0, 0] : colour) });

test.each([
  ["a margin", {}],
  [
    "a caption and a rule",
    black((x, y) => (y > 10 && y < 16 && x % 7 < 3) || (y === 110 && x > 20 && x < 130)),
  ],
  ["a frame round the page", black((x, y) => x === 0 || y === 0 || x === 151 || y === 135)],
  ["blue walls", { inks: { "#": [20, 40, 200] } }],
  ["grey paper", { inks: { " ": [170, 170, 165] } }],
  ["light walls on a dark ground", { inks: { "#": [255, 255, 255], " ": [0, 0, 0] } }],
  [
    "a shadow",
    { inks: { "#": [110, 110, 110] }, change: (colour, x) => colour.map((value) => value * (1 - x / 250)) },
  ],
])("a maze with %s is solved from gap to gap", (_, style) => {
  const map = readMap(picture(MAZE, style), { maze: true });
  expect([map.sources.length, map.targets.length, across(map)]).toEqual([CELL, CELL, expected(MAZE)]);
  expect(map.walls[0]).toBe(1);
});

const FRAME = black((x, y) => x === 0 || y === 0 || x === 255 || y === 135);
const SIDE_BY_SIDE = MAZE.map((row) => `${row}    ${row}`);

test.each([
  ["side by side", SIDE_BY_SIDE, {}, "144,40"],
  ["one above the other", [...MAZE, " ", " ", " ", ...MAZE], {}, "40,120"],
  ["in one frame", SIDE_BY_SIDE, FRAME, "144,40"],
])("of two mazes %s, the one that is left gets a note", (_, rows, style, corner) => {
  const map = readMap(picture(rows, style), { maze: true });
  expect(across(map)).toBe(expected(MAZE));
  expect(map.notes[0]).toContain(`corner at 40,40 was read, and not that at ${corner}.`);
});

test.each([
  ["a large letter", ["#   #", "#   #", "#####", "#   #", "#   #"]],
  ["a box", ["#####", "#   #", "#   #", "#   #", "#####"]],
])("%s beside a maze is no second one", (_, figure) => {
  const rows = MAZE.map((row, y) => `${row}    ${figure[y] ?? ""}`);
  expect(readMap(picture(rows), { maze: true }).notes).toEqual([expect.stringContaining("the gap at")]);
});

test.each([3, 30])("a maze turned by %i degrees is solved through its inside", (turn) => {
  const ratio = across(readMap(picture(MAZE, { turn }), { maze: true })) / expected(MAZE);
  expect(ratio).toBeGreaterThan(0.9);
  expect(ratio).toBeLessThan(1.42);
});

test("the notch of an L-shaped maze is outside it", () => {
  const rows = [
    "### #",
    "#   #",
    "# ###",
    "#   #",
    "### #",
    "#   #",
    "# ###########",
    "#   #   #   #",
    "###   #   # #",
    "########### #",
  ].map((row) => row.padEnd(13));
  const map = readMap(picture(rows), { maze: true });
  expect(map.walls[(MARGIN + 4) * map.width + MARGIN + 12 * CELL]).toBe(1);
  expect(map.sources).toHaveLength(CELL);
  expect(across(map)).toBeGreaterThan(120);
});

test("two coloured marks are the ends, each with all of its cells", () => {
  const map = readMap(picture(MARKED), { maze: true });
  expect([map.sources.length, map.sources[0], across(map)]).toEqual([
    CELL ** 2,
    { x: 48, y: 48 },
    expected(MARKED),
  ]);
  expect(map.notes.join()).toMatch(/as the start.*#0000ff.*as the goal.*start or goal option/);
});

test("a mark's pale fringe does not wall it in", () => {
  const fringed = (colour, x, y) =>
    colour === INKS.r && (x % CELL === 7 || y % CELL === 7) ? [246, 141, 145] : colour;
  expect(across(readMap(picture(MARKED, { change: fringed }), { maze: true }))).toBe(expected(MARKED) + 2);
});

test("green goes before red, and a lone mark pairs with a lone gap", () => {
  expect(readMap(picture(MARKED.with(5, "#     #g#")), { maze: true }).targets[0]).toEqual({ x: 48, y: 48 });
  expect(readMap(picture(MARKED.with(5, MAZE[5]).with(6, MAZE[6])), { maze: true }).targets).toHaveLength(
    CELL,
  );
});

test("colours can be named, as people name them", () => {
  const map = readMap(picture(MARKED), { start: ["#00F"], goal: ["Red"] });
  expect([map.targets[0], across(map), map.walls[0]]).toEqual([{ x: 48, y: 48 }, expected(MARKED), 0]);
  expect(refusal(() => readMap(picture(MARKED), { start: ["green"] }))).toMatch(/no "green".*#0000ff/);
  expect(refusal(() => readMap(picture(MARKED), { start: ["S"] }))).toMatch(/"S" is none/);
});

test("ends that are not plain are not guessed", () => {
  const map = readMap(picture(MAZE.with(3, "    # # #")), { maze: true });
  expect([map.sources, map.notes.join()]).toEqual([[], expect.stringMatching(/3 gaps/)]);
});

test("a maze without a way through still has its ends", () => {
  expect(across(readMap(picture(MAZE.with(3, "#   # ###")), { maze: true }))).toBe(null);
});

test("the apps take a picture for a maze only where it has a start", async () => {
  expect((await openMap(picture(MAZE), { guessMaze: true })).isMaze).toBe(true);
  const { isMaze, cells } = await openMap(picture(CLOSED), { guessMaze: true });
  expect([isMaze, cells.walls]).toEqual([false, readMap(picture(CLOSED)).walls]);
});

test("a note leaves out the end that the user replaces", async () => {
  for (const rows of [MAZE, MARKED]) {
    const { notes } = await openMap(picture(rows), { maze: true, replaced: { start: false, goal: true } });
    expect(
      notes
        .flat()
        .join()
        .match(/as the \w+/g),
    ).toEqual(["as the start"]);
  }
});

test("specks of dirt beside a turned maze neither stop the ball nor let it in", () => {
  const rows = MAZE.flatMap((row) => Array(6).fill(row.replace(/./g, (symbol) => symbol.repeat(6))));
  const clean = readMap(picture(rows, { turn: 4 }), { maze: true });
  const speckled = black((x, y) => x % 4 === 0 && y % 4 === 0);
  const dirty = readMap(picture(rows, { turn: 4, ...speckled }), { maze: true });
  expect(across(dirty) / across(clean)).toBeCloseTo(1, 1);
});

test("a path round the outside is told from one that only starts there", () => {
  const query = { from: { x: 50, y: 38 }, to: { x: 98, y: 97 } };
  const map = readMap(picture(MAZE));
  expect(runsOutside(map, shortestPath(grid(map), query).path)).toBe(true);
  const maze = readMap(picture(MAZE), { maze: true });
  expect(runsOutside(map, [query.from, ...shortestPath(grid(maze), maze).path, query.to])).toBe(false);
});

/** Rows of symbols with no margin, each pixel as red, green, blue and alpha. */
function bare(rows, wall, open) {
  const data = Uint8Array.from([...rows.join("")].flatMap((symbol) => (symbol === "#" ? wall : open)));
  return encode({ width: rows[0].length, height: rows.length, data, channels: 4 });
}

test.each([
  ["white on a clear ground", [255, 255, 255, 255], [0, 0, 0, 0], /clear ground.*invert/],
  ["white on black", [255, 255, 255, 255], [0, 0, 0, 255], /light pixels.*invert/],
  ["yellow on violet", [253, 231, 36, 255], [68, 1, 84, 255], /light pixels.*invert/],
])("a maze drawn %s is solved between its light walls", async (_, wall, open, note) => {
  const map = readMap(bare(MAZE, wall, open), { maze: true });
  expect([across(map), map.notes.join()]).toEqual([
    across(readMap(MAZE.join("\n"), { maze: true })),
    expect.stringMatching(note),
  ]);
  expect((await openMap(bare(MAZE, wall, open), { guessMaze: true })).cells.walls).toEqual(map.walls);
  expect(readMap(bare(MAZE, wall, open), { maze: true, invert: false }).walls).not.toEqual(map.walls);
});

test.each([
  ["black on white", {}],
  ["white on black", { "#": [255, 255, 255], " ": [0, 0, 0] }],
  ["yellow on violet", { "#": [253, 231, 36], " ": [68, 1, 84] }],
])("a maze plotted %s is solved within its frame", (_, inks) => {
  const [left, top, right, bottom] = [MARGIN - 1, MARGIN - 1, MARGIN + 9 * CELL, MARGIN + 7 * CELL];
  const change = (colour, x, y) => {
    const isTick = x > left - 4 && x < left && y > top && y < bottom && y % 16 === 4;
    if (x < left || x > right || y < top || y > bottom) return isTick ? [0, 0, 0] : [255, 255, 255];
    return x === left || x === right || y === top || y === bottom ? [0, 0, 0] : colour;
  };
  const map = readMap(picture(MAZE, { inks, change }), { maze: true });
  expect([across(map), map.sources[0]]).toEqual([expected(MAZE), { x: MARGIN + CELL, y: MARGIN }]);
  expect(map.notes.join()).toMatch(/thin frame.*gap at 52,40 as the start/);
  expect(readMap(picture(CLOSED, { inks, change }), { maze: true }).notes.join()).not.toMatch(/frame/);
});

test("walls that are too pale to be seen get a note, and a blank picture none", () => {
  const white = [255, 255, 255, 255];
  expect(readMap(bare(MAZE, [220, 220, 220, 255], white)).notes.join()).toMatch(/dark enough.*threshold/);
  expect(readMap(bare(MAZE, white, [0, 0, 0, 0])).notes.join()).toMatch(/dark enough.*maze/);
  expect(readMap(bare(MAZE, white, white)).notes).toEqual([]);
});

test.each([
  ["upright", (x) => x === 9],
  ["level", (_, y) => y === 4],
  ["slanting", (x, y) => x === y + 4 || x === y + 5],
])("a room parted by one %s line is not a maze of light walls", async (_, isDark) => {
  const data = Uint8Array.from({ length: 200 }, (_, at) => (isDark(at % 20, Math.floor(at / 20)) ? 0 : 255));
  const { cells } = await openMap(encode({ width: 20, height: 10, data, channels: 1 }), { guessMaze: true });
  expect([...cells.walls]).toEqual([...data].map((grey) => (grey ? 0 : 1)));
});

test("marks between light walls are joined, or a note names the way to read them", () => {
  const rows = MAZE.with(1, MARKED[1]).with(5, MARKED[5]);
  const inks = { ...INKS, "#": [255, 255, 255], " ": [0, 0, 0] };
  const read = (drawn) => {
    const data = Uint8Array.from([...drawn.join("")].flatMap((symbol) => inks[symbol]));
    return readMap(encode({ width: 9, height: 7, data, channels: 3 }), { maze: true });
  };
  expect(across(read(rows))).toBe(across(readMap(rows.join("\n"), { start: ["r"], goal: ["b"] })));
  expect(readMap(picture(MARKED.with(3, "#   # ###")), { maze: true }).notes.join()).toMatch(
    /No light pixels join.*invert/,
  );
});

test("a maze with wide corridors and rough walls has an outer wall", () => {
  const rows = ["# ###", "#   #", "### #"].flatMap((row) =>
    Array(16).fill(row.replace(/./g, (symbol) => symbol.repeat(16))),
  );
  const [right, bottom] = [MARGIN + 80 * CELL, MARGIN + 48 * CELL];
  const isBump = (x, y) =>
    ((x === MARGIN - 1 || x === right) && y >= MARGIN && y < bottom && y % 5 === 0) ||
    (y === MARGIN - 1 && x > MARGIN + 32 * CELL && x < right && x % 5 === 0) ||
    (y === bottom && x > MARGIN && x < MARGIN + 48 * CELL && x % 5 === 0);
  const rough = readMap(picture(rows, black(isBump)), { maze: true });
  expect(across(rough)).toBe(across(readMap(picture(rows), { maze: true })));
  expect(rough.sources).toHaveLength(16 * CELL);
});

test("the strip between a plot and its colour bar is not the maze", () => {
  const [right, bottom] = [MARGIN + 9 * CELL, MARGIN + 7 * CELL];
  const isLine = (x, y) =>
    x >= MARGIN &&
    y >= MARGIN - 1 &&
    y <= bottom &&
    (x < right ? y === MARGIN - 1 || y === bottom : x > right + 3 && x < right + 9);
  expect(across(readMap(picture(MAZE, black(isLine)), { maze: true }))).toBe(expected(MAZE));
});
