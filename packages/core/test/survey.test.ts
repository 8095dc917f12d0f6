import { expect, test } from "vitest";
import { hasFewRectangles, isMaze } from "../src/grid/engines/tiles/survey.js";
import { readWalls } from "../src/grid/model/read-walls.js";
import { scatter } from "./support/grid-cases.js";
import { rooms } from "./support/wall-patterns.js";

test.each([
  ["open ground", () => false, "rectangles"],
  ["a wide maze", rooms(1, 10, 0), "rectangles"],
  ["large rooms", rooms(1, 40, 80), "rectangles"],
  ["rooms that line up with the tiles", rooms(1, 7, 80), "tiles"],
  ["clutter", scatter({ seed: 1, percent: 3 }), "tiles"],
  ["dense clutter", scatter({ seed: 1, percent: 35 }), "tiles"],
  ["a narrow maze", rooms(1, 1, 0), "corridors"],
])("%s is told apart at any size", (_, isWall, expected) => {
  for (const side of [64, 200, 512, 1001]) {
    const walls = readWalls(isWall, { width: side, height: side });
    expect(hasFewRectangles(walls) ? "rectangles" : isMaze(walls, "four") ? "corridors" : "tiles").toBe(
      expected,
    );
  }
});
