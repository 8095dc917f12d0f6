// Which engine runs. A slow success must not hide a broken kernel, and "auto" must answer what any engine does.
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { distance, grid, numberLine, SearchError, shortestPath, spread, stateSpace } from "../src/index.js";
import { engines } from "./support/coverage.js";
import { scatter } from "./support/grid-cases.js";
import { between, forAll } from "./support/property.js";
import { expectRefusal, thrownBy } from "./support/refusal.js";

const at = (x, y) => ({ x, y });
const from = at(0, 0);
const clutter = scatter({ seed: 3, percent: 15 });
const walls = (x, y) => x > 0 && y < 89 && clutter(x, y);
const comb = (x, y) => x % 2 === 1 && y !== (x % 4 === 1 ? 89 : 0);
const size = { width: 90, height: 90 };
const query = { from, to: at(88, 89) };

/** A fresh core, whose kernels' exports pass through `change`, and which counts the general engine's steps. */
async function coreWith(change) {
  const construct = (Instance, args) => ({ exports: change({ ...new Instance(...args).exports }) });
  vi.stubGlobal(
    "WebAssembly",
    Object.create(WebAssembly, { Instance: { value: new Proxy(WebAssembly.Instance, { construct }) } }),
  );
  vi.resetModules();
  const { Steps } = await import("../src/grid/model/steps.js");
  return { ...(await import("../src/index.js")), generalSteps: vi.spyOn(Steps.prototype, "from") };
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test.each([
  ["eight grids", 8, 0],
  ["a grid whose kernels take 150 MiB each", 1, 2400],
])("walls are not loaded again when two kernels take turns on %s", async (_, count, pages) => {
  let loads = 0;
  const core = await coreWith((kernel) => {
    kernel.memory.grow(pages);
    const stagedAddress = () => {
      loads++;
      return kernel.stagedAddress();
    };
    return { ...kernel, stagedAddress };
  });
  const spaces = Array.from({ length: count }, () =>
    core.grid({ ...size, walls: (x, y) => x === 9 && y < 50 }),
  );
  // Rectangles take one goal, and the sweep two.
  for (let round = 0; round < 3; round++)
    for (const space of spaces)
      for (const targets of [[at(20, 0)], [at(20, 0), at(30, 0)]])
        expect(core.distance(space, { from, targets })).toBe(120);
  expect(loads).toBe(2 * count);
});

test.each([
  ["narrow upright aisles", (x, y) => x % 3 === 1 && y > 20, false],
  ["wide upright aisles", (x, y) => x % 9 === 1 && y > 20, true],
  ["narrow level aisles", (x, y) => y % 3 === 1 && x > 20, true],
])("rectangles write a field only where its runs are long: %s", async (_, walls, isCut) => {
  let hasCut = false;
  const core = await coreWith((kernel) => {
    hasCut ||= "cutWalls" in kernel;
    return kernel;
  });
  const space = core.grid({ width: 300, height: 300, walls });
  expect(core.distanceField(space, { from }).at(at(299, 299))).toBe(598);
  expect(hasCut).toBe(isCut);
});

test("a maze of long level corridors is not contracted, since rectangles are faster", async () => {
  let isContracted = false;
  const core = await coreWith((kernel) => {
    isContracted ||= "contractRow" in kernel;
    return kernel;
  });
  const space = core.grid({ width: 300, height: 300, walls: (x, y) => y % 2 === 1 && x > 0 });
  for (let field = 0; field < 6; field++)
    expect(core.distanceField(space, { from }).at(at(299, 298))).toBe(597);
  expect(isContracted).toBe(false);
});

describe.each(["auto", "tiles"])("%s", (engine) => {
  test("answers on plain grids without the general engine", async () => {
    const core = await coreWith((kernel) => kernel);
    for (const ground of [
      { walls },
      { walls: comb },
      { walls, moves: "eight-no-cut" },
      { footprint: 1, walls },
    ]) {
      const space = core.grid({ ...size, ...ground });
      for (const ask of [core.distanceField, core.spread, core.layerSizes, core.distance])
        ask(space, query, { engine });
    }
    expect(core.generalSteps).not.toHaveBeenCalled();
    core.distanceField(core.grid({ ...size, walls }), query, { engine: "queue" });
    expect(core.generalSteps).toHaveBeenCalled();
  });

  test("and with other moves, wrapping or until", async () => {
    const core = await coreWith((kernel) => kernel);
    for (const rules of [{ moves: "knight" }, { moves: "hex" }, { moves: "hex-odd-r" }, { wrap: true }]) {
      const space = core.grid({ ...size, walls, ...rules });
      for (const ask of [core.distanceField, core.spread, core.distance]) ask(space, query, { engine });
    }
    core.distance(core.grid({ ...size, walls }), { from, until: ({ x }) => x === 80 }, { engine });
    expect(core.generalSteps).not.toHaveBeenCalled();
  });

  test.each(["setUp", "loadWalls", "run", "step"])(
    "lets a fault in the kernel's %s through",
    async (name) => {
      const fault = new WebAssembly.RuntimeError("unreachable");
      const core = await coreWith((kernel) => ({
        ...kernel,
        [name]: vi.fn(() => {
          throw fault;
        }),
      }));
      const ask = name === "step" ? core.spread : core.distanceField;
      expect(thrownBy(() => ask(core.grid({ ...size, walls }), query, { engine }))).toBe(fault);
    },
  );

  test("leaves a field to the general engine where there is no memory for a kernel", async () => {
    const core = await coreWith(() => {
      throw new RangeError("Out of memory");
    });
    expect(core.distanceField(core.grid(size), query, { engine }).at(query.to)).toBe(177);
    expect(core.generalSteps).toHaveBeenCalled();
  });
});

test.each([{ moveCost: () => 2 }, { links: [{ from, to: from }] }, { costs: () => 2 }, { moves: "hex" }])(
  "formula declines %o",
  (rule) => {
    expectRefusal("UNSUPPORTED", () => distance(grid(rule), query, { engine: "formula" }));
  },
);

describe("a flood of the open plane", () => {
  const lattice = (side, gap) =>
    Array.from({ length: side ** 2 }, (_, index) => at((index % side) * gap, Math.floor(index / side) * gap));
  const twoClusters = [...lattice(20, 150), ...lattice(20, 150).map(({ x, y }) => at(x + 1e9, y))];

  test.each([
    ["spread", "many near sources and few steps", lattice(40, 10), 6, "tiles"],
    ["spread", "many lone sources", lattice(40, 1000), 20, "tiles"],
    ["spread", "many steps", lattice(2, 2000), 2020, "formula"],
    ["spread", "clusters whose box is nearly empty", twoClusters, 100, "formula"],
    ["layerSizes", "waves that merge late", lattice(2, 2000), 2020, "tiles"],
    ["layerSizes", "waves that merge at once", lattice(1, 1), 20_000, "formula"],
  ])("%s, %s", async (question, _, sources, steps, engine) => {
    const core = await coreWith((kernel) => kernel);
    const { GRID_ENGINES } = await import("../src/grid/engines/index.js");
    const chosen = vi.spyOn(GRID_ENGINES[engine], question);
    const answer = core[question](core.grid(), { sources, steps });
    expect(chosen).toHaveBeenCalledOnce();
    expect(answer).toEqual(core[question](core.grid(), { sources, steps }, { engine: "formula" }));
  });

  test("is counted under any maxStates", () => {
    expect(spread(grid(), { sources: lattice(40, 20), steps: 6 }, { maxStates: 1 }).count).toBe(1600n * 85n);
  });
});

describe("auto answers whatever an engine answers", () => {
  const outcome = (search) => {
    try {
      return search();
    } catch (error) {
      if (error instanceof SearchError && error.code !== "INVALID_INPUT") return undefined;
      throw error;
    }
  };

  test("on lines, with any moves and one bound or none", () => {
    const move = fc.record({
      move: fc.constantFrom("*-1", "+2", "-3", "+1", "*2", "*-2", "/2", "*0"),
      cost: fc.constantFrom(1, 1, 1, 0, 4),
    });
    const bounds = fc.constantFrom({}, { max: 9 }, { min: -9 });
    forAll(
      fc.tuple(fc.array(move, { minLength: 1, maxLength: 3 }), bounds, between(-9, 9), between(-9, 9)),
      120,
      ([moves, bound, start, to]) => {
        const ask = (engine, maxStates) =>
          outcome(() =>
            distance(numberLine({ moves, ...bound }), { from: start, to }, { engine, maxStates }),
          );
        const known = engines
          .slice(1)
          .map((engine) => ask(engine, 200))
          .find((answer) => answer !== undefined);
        if (known !== undefined) expect(ask("auto", 200)).toBe(known);
      },
    );
  });

  test("where a thin wave from the goal never ends, and the start's soon does", () => {
    const line = numberLine({ moves: ["*-1", "+2"], max: 4 });
    for (const engine of ["auto", "bidirectional"])
      expect(distance(line, { from: -5, to: -7 }, { engine, maxStates: 20_000 })).toBeNull();
  });

  test("where both ends would hold more than one end does", () => {
    const fan = stateSpace({
      next: (n) => (n < 50 ? [n + 1] : []),
      previous: (n) => (n === 50 ? Array.from({ length: 900 }, (_, i) => 49 - i) : []),
    });
    expect(shortestPath(fan, { sources: [0, 1], to: 50 }, { maxStates: 100 }).distance).toBe(49);
  });
});
