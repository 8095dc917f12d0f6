import { expect, test } from "vitest";
import { readMap } from "../../src/maps/index.js";
import { drawing, refusal } from "./drawing.js";

test.each([
  [
    "stray letters",
    "Sab\nzzE",
    { wall: ["z"] },
    "SSG/##G",
    /"S" and "a".*start option.*"b" and "E".*goal option/,
  ],
  [
    "a header as wide as the map",
    "name\nSxxz\nzzxE",
    { wall: ["z"], start: ["S"], goal: ["E"] },
    "...G/S..#/##.G",
    /line 1.*skip option/,
  ],
  ["a ruler", "01234\nS.#.G", { wall: ["#"] }, "...../S.#.G", /line 1.*skip/i],
  ["two column numbers", "0,1\n0,0\n1,0", {}, ".#/../#.", /may number the columns.*set skip to 1/],
  ["three column numbers", "0,1,2\n0,0,0", { wall: [1] }, ".#./...", /may number the columns/],
  ["row numbers", "1,0,0\n2,0,9\n3,0,0", { wall: [9] }, ".../..#/...", /may number the rows/],
  ["a row of totals", "0,1\n0,0\nTotal,1", { wall: [1] }, ".#/../.#", /line 3.*remove it/],
  ["two maps", "S.\n#G\n\nS#\n.G", {}, "S./#G/S#/.G", /Line 3 is empty.*set skip to 3/],
  ["a title that could be a row", "Maze\n#S.#", { wall: ["#"] }, "#S.#", /read as a title.*set skip to 0/],
  ["a spaced drawing", "S . #\n# . G", {}, "S.#/#.G", /set separator to none/],
  ["spaces in straight columns", "S # G\n# # #", {}, "S.#.G/#.#.#", /set separator to space/],
  ["spaces that end every line", "S# \n#G ", {}, "S#/#G", /set separator to none/],
  ["an outer row of spaces", "    \nS#G \n ## ", {}, ".../S#G/.##", /Line 1 holds only spaces/],
  ["spaces beside named walls", "S \nX \nG ", { wall: ["X"] }, "S/#/G", /spaces round the map.*open option/],
  ["a lone wall that may be the height", ",1,\nS,,G", { wall: [1] }, "S.G", /read as the size.*skip to 0/],
  [
    "a raster's missing data",
    "ncols 3\nnrows 2\nNODATA_value 255\n7 255 3\n4 5 6",
    { costs: "values" },
    ".../...",
    /"255" means no data.*wall option/,
  ],
  ["walls that may be the size", "1 11\n1 SG", { wall: [1] }, "#.SG.......", /read as the size.*skip to 0/],
  ["an indented drawing", "  S#G\n  .#.", {}, "..S#G/...#.", /margin/],
  ["other walls", "**\n..", {}, "##/..", /"\*" was read as walls.*wall or open option/],
  ["a threshold for text", "..", { threshold: 9 }, "..", /no use for the threshold option/],
])("a guess about %s is said aloud", (_, text, options, expected, note) => {
  const map = readMap(text, options);
  expect(drawing(map)).toBe(expected);
  expect(map.notes.join(" ")).toMatch(note);
});

test.each([
  ["Level 1\n2 3\nS.#\n..G", {}],
  ["0 1 0\n0 0 0", {}],
  ["#####\n#A B#\n#####", {}],
  ["S.#\n\n.#.\n\n..G", {}],
  ["Sab\nzab\nzzE", { wall: ["z"], start: ["S"], goal: ["E"] }],
  ["0,1\n0,0", { skip: 0 }],
  ["S . #\n# . G", { separator: "space" }],
])("%j with %j needs no note", (text, options) => {
  expect(readMap(text, options).notes).toEqual([]);
});

test.each([
  ["letters between commas", "X,O,O\nS,X,O\nO,O,G", { wall: ["X"] }, "#../S#./..G"],
  ["letters between spaces", "o o x\nS x o\no o G", { open: ["o"] }, "..#/S#./..G"],
  ["letters beside spaces", " SX\nX X\nX E", { open: [" "] }, ".S#/#.#/#.G"],
  ["letters under a size", "2 4\nXSOO\nXXOE", { wall: ["X"] }, "#S../##.G"],
  ["letters under a header", "p q r\nS X O\nO O G", { wall: ["X"] }, "S#./..G"],
  ["zeros beside spaces", "00000\n0S  0\n000 0\n0G  0", { wall: [0] }, "#####/#S..#/###.#/#G..#"],
  ["ones under a size", "3 5\n11111\n1S G1\n11 11", { wall: [1] }, "#####/#S.G#/##.##"],
])("a map of %s keeps every row", (_, text, options, expected) => {
  expect(drawing(readMap(text, options))).toBe(expected);
});

test.each([
  ["00000\n0   0\n000 0", /name 0 with the wall option/],
  ["S~~G\n.^..", /the costs option/],
  ["1,5,1\n1,9,1", /set costs to values/],
])("%j is refused with the option that reads it", (text, wayOut) => {
  expect(() => readMap(text)).toThrow(wayOut);
});

test.each([
  ["S.?", {}, "bad-file", "wall"],
  ["..", { skip: -1 }, "bad-value", "skip"],
  ["..", { separator: "comma" }, "bad-value", "separator"],
  ["..", { invert: true }, "conflict", "invert"],
  ["..", { layers: ["Walls"] }, "conflict", "layers"],
  ["P1 1 1 0", { costs: "values" }, "conflict", "costs"],
])("the error for %j with %j carries its reason and its option", (text, options, reason, option) => {
  expect(() => readMap(text, options)).toThrow(
    expect.objectContaining({ code: "INVALID_INPUT", reason, option }),
  );
});

test.each([",", ";", "\t"])(
  "a sheet with only its walls filled in keeps its shape, parted by %j",
  (separator) => {
    for (const wall of ["X", "1", "0"]) {
      const read = (text) =>
        drawing(readMap(text.replaceAll(",", separator).replaceAll("X", wall), { wall: [wall] }));
      expect(read(",,,\nX,,X,G\nX,S,X,\n")).toBe("..../#.#G/#S#.");
      expect(read("S,X,G\n,X,\n,,\n")).toBe("S#G/.#./...");
      expect(read(",S,X,G\n,,X,\n")).toBe(".S#G/..#.");
    }
  },
);

test("a blank line that is left off the edge gets a note, whose option keeps it", () => {
  const text = "#,S,#,G\n#,,#,\n,,,\n";
  expect(readMap(text).notes).toEqual([expect.stringMatching(/Line 3 is blank.*separator to ","/)]);
  expect(drawing(readMap(text, { separator: "," }))).toBe("#S#G/#.#./....");
});

test.each([
  ["S #  \n G#  \n", "none", "S.#/.G#", "S.#../.G#.."],
  ["S,,#,\n,G,#,\n", ",", "S.#/.G#", "S.#./.G#."],
  ["####\n#S G\n####\n    \n", "none", "####/#S.G/####", "####/#S.G/####/...."],
  ["      \n####\n#S G\n####\n", "none", "####/#S.G/####", "..../####/#S.G/####"],
  ["#,#,#\n#,S,\n#,#,#\n,,\n", ",", "###/#S./###", "###/#S./###/..."],
])("and so do the blanks behind a wall in %j, which would be a region", (text, separator, left, kept) => {
  const map = readMap(text);
  expect([drawing(map), ...map.notes]).toEqual([left, expect.stringMatching(/left out.*set separator to/)]);
  expect(drawing(readMap(text, { separator }))).toBe(kept);
});

test("a matrix with empty cells is refused with the way to read it", () => {
  expect(refusal(() => readMap("S,1,G\n,1,\n"))).toMatch(/left empty.*wall option/);
});

test.each([
  [{ walls: ["x"] }, "wall"],
  [{ cost: "values" }, "costs"],
  [{ delimiter: "," }, "separator"],
  [{ layer: "Walls" }, "layers"],
  [{ end: "x" }, "goal"],
  [{ Maze: true }, "maze"],
])("the mistaken option %j is not ignored", (options, meant) => {
  expect(refusal(() => readMap("S.G", options))).toContain(`did you mean "${meant}"`);
});

test("keys that are not meant for the reader pass", () => {
  expect(drawing(readMap("S.G", { name: "hall", targets: [{ x: 0, y: 0 }] }))).toBe("S.G");
  expect(["S.G"].map(readMap).map(drawing)).toEqual(["S.G"]);
});
