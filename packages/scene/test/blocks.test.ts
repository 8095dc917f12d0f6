import { grid } from "@breadth/core";
import { diffusion } from "@breadth/fixtures";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  answerOf,
  cellFacts,
  distanceBy,
  fitViewport,
  PALETTES,
  PRESETS,
  paintGrid,
  planeScene,
  sceneBounds,
  setWalls,
} from "../src/index";
import { cellIn } from "../src/kinds/grid/solution";
import { solveField } from "../src/kinds/grid/solve-field";
import { planeGround } from "../src/kinds/plane/ground";
import { linesOf, solveBlocks } from "../src/kinds/plane/solve-blocks";
import { solveScene } from "./solve";

const record = (fields) => fc.record(fields, { noNullPrototype: true });
const place = fc.integer({ min: -12, max: 12 });
const side = fc.constantFrom(1, 1, 1, 2, 5, 14);

/** Dots, lines and slabs, which now and then wall a source in. */
const walls = fc
  .array(record({ left: place, top: place, width: side, height: side }), { minLength: 1, maxLength: 9 })
  .map((slabs) =>
    slabs.flatMap((slab) => Array.from({ length: slab.width * slab.height }, (_, at) => cellIn(slab, at))),
  );

const scenes = record({
  sources: fc.array(record({ x: place, y: place, delay: fc.constantFrom(0, 0, 1, 7, 40) }), {
    minLength: 1,
    maxLength: 5,
  }),
  targets: fc.array(record({ x: place, y: place }), { maxLength: 2 }),
  color: fc.constantFrom("distance", "source"),
  steps: fc.nat(30),
  walls,
}).map(({ walls, ...scene }) => setWalls(planeScene(scene), walls, true));

const spaceOf = ({ walls }) => grid({ walls });

function picture(solution, viewport, tick) {
  const pixels = new Uint32Array(viewport.width * viewport.height);
  paintGrid(pixels, { scene: solution.scene, solution, viewport, tick, palette: PALETTES.dark });
  return pixels.join();
}

function thinFronts({ field, blocks, length }) {
  const thin = field ?? blocks;
  return Array.from({ length: length + 1 }, (_, tick) =>
    Array.from(thin.thinCells.slice(thin.thinStarts[tick], thin.thinStarts[tick + 1]).sort(), (index) =>
      Object.values(cellIn(thin, index)),
    ).join(" "),
  );
}

function expectSameTimeline(solution, expected) {
  const timeline = ({ field: _field, blocks: _blocks, ...rest }) => rest;
  expect(timeline(solution)).toEqual(timeline(expected));
  expect(thinFronts(solution)).toEqual(thinFronts(expected));
}

/** Each test meets the same scenes, solved both ways. */
function forEachScene(check) {
  fc.assert(
    fc.property(scenes, fc.nat(30), fc.constantFrom(0.3, 1, 1.7), place, (scene, tick, scale, x) => {
      const box = planeGround.bounds({ ...scene, targets: [] });
      const byBlocks = solveBlocks(scene, spaceOf(scene), linesOf(scene, box), {});
      const byField = solveField(scene, spaceOf(scene), {});
      check({ scene, tick, scale, x, box, byBlocks, byField });
    }),
    { seed: 5, numRuns: 80 },
  );
}

test("blocks give a field's counts and paths", () => {
  forEachScene(({ byBlocks, byField }) => expectSameTimeline(byBlocks, byField));
});

test("blocks give a field's picture at any zoom", () => {
  forEachScene(({ tick, scale, x, byBlocks, byField }) => {
    const viewport = { x, y: 0.3, scale, width: 70, height: 70 };
    expect(picture(byBlocks, viewport, tick)).toBe(picture(byField, viewport, tick));
  });
});

test("blocks give a field's facts of each cell", () => {
  forEachScene(({ scene, tick, box, byBlocks, byField }) => {
    // A large field, too, has owners only to be coloured by them.
    if (scene.color !== "source") byField.field.owners = undefined;
    const around = { left: box.left - 1, top: box.top - 1, width: box.width + 2 };
    const cells = Array.from({ length: around.width * (box.height + 2) }, (_, at) => cellIn(around, at));
    const withoutWalls = { ...scene, walls: [] };
    const facts = (solution) =>
      cells.map((cell) => [cellFacts(withoutWalls, solution, cell), distanceBy(solution, cell, tick)]);
    expect(facts(byBlocks).join()).toBe(facts(byField).join());
  });
});

test.each([0, 1e12 - 1000])(
  "a large plane at %d has blocks, with thin fronts late in a corridor",
  (origin) => {
    const corridor = Array.from({ length: 300 }, (_, x) => [-1, 1].map((y) => ({ x: origin + x, y }))).flat();
    const walls = [...corridor, { x: origin - 1, y: 0 }];
    const scene = planeScene({ sources: [{ x: origin, y: 0 }], steps: 600, walls });
    const [solution, byField] = [solveScene(scene), solveField(scene, spaceOf(scene), {})];
    expect(solution.field).toBeNull();
    expectSameTimeline(solution, byField);
    const viewport = fitViewport(sceneBounds(scene), { width: 60, height: 40 });
    for (const tick of [0, 200, 350, 600])
      expect(picture(solution, viewport, tick)).toBe(picture(byField, viewport, tick));
  },
);

test("Diffusion with a wall holds no cells", () => {
  const solution = solveScene(setWalls(PRESETS.diffusion.scene(), [{ x: 1000, y: 1000 }], true));
  expect(solution.field).toBeNull();
  expect(answerOf(solution).value).toBe(diffusion.count - 1n);
});
