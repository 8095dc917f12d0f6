import { afterEach, describe, expect, test, vi } from "vitest";
import { distanceField, distanceTable, graph, spread } from "../../src/index.js";
import { expectRefusal } from "../support/refusal.js";
import { checkFloods, largeWorld, SHAPES } from "./large-graphs.js";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

describe.each([false, true])("directed: %s", (directed) => {
  test.each(Object.keys(SHAPES))("floods and tables on a graph with %s", (shape) => {
    const layouts = vi.spyOn(WebAssembly.Memory.prototype, "grow");
    checkFloods(largeWorld(shape, directed));
    expect(layouts).toHaveBeenCalledOnce();
  });
});

test("the answers are the same without WebAssembly", async () => {
  vi.stubGlobal("WebAssembly", undefined);
  vi.resetModules();
  const core = await import("../../src/index.js");
  checkFloods(largeWorld("a few hubs", true, core.graph), core);
});

test("the answers are the same where the kernel gets no memory", () => {
  const grow = vi.spyOn(WebAssembly.Memory.prototype, "grow").mockImplementation(() => {
    throw new RangeError("Maximum memory size exceeded");
  });
  checkFloods(largeWorld("even and sparse", false));
  expect(grow).toHaveBeenCalledOnce();
});

test("budgets hold before and after the layout, and a stopped search leaves nothing behind", () => {
  const { space, nodes } = largeWorld("a few hubs", false);
  for (let round = 0; round < 2; round++) {
    expectRefusal("LIMIT", () => spread(space, { from: 0 }, { maxStates: 100 }), /maxStates/);
    expectRefusal("LIMIT", () => distanceField(space, { from: 0 }, { timeoutMs: 0 }), /timeoutMs/);
    expectRefusal(
      "LIMIT",
      () => distanceTable(space, { sources: nodes.slice(0, 9) }, { timeoutMs: 0 }),
      /timeoutMs/,
    );
    expect(spread(space, { from: 0 })).toEqual(spread(space, { from: 0 }));
  }
});

test("a search from inside another's progress report disturbs neither", () => {
  const { space } = largeWorld("even and dense", false);
  const expected = [0, 1].map((from) => distanceField(space, { from }).distances);
  const sources = Array.from({ length: 640 }, (_, index) => index % 2);
  let inner: unknown;
  const onProgress = () => {
    inner = distanceField(space, { from: 1 }).distances;
  };
  const table = distanceTable(space, { sources, targets: space.nodes }, { onProgress });
  expect(inner).toEqual(expected[1]);
  expect(table.map((row) => Float64Array.from(row).join())).toEqual(
    sources.map((source) => expected[source].join()),
  );
});

test.each([126, 127, 128])("a field %i steps deep, either side of what a byte holds", (depth) => {
  const edges = Array.from({ length: 11 * depth }, (_, node) =>
    [11, 10, 9].map((back) => [Math.max(0, node + 1 - back), node + 1]),
  ).flat();
  const space = graph({ edges });
  const expected = space.nodes.map((node) => Math.ceil(node / 11));
  for (let round = 0; round < 2; round++)
    expect([...distanceField(space, { from: 0 }).distances]).toEqual(expected);
});

test.each([true, false])(
  "a table's last few pairs lie down a tail, with a lone node: %s",
  (hasLone) => {
    const core = Array.from({ length: 600 * 600 }, (_, edge) => [edge % 600, Math.floor(edge / 600)]);
    const tail = Array.from({ length: 6 }, (_, step) => [599 + step, 600 + step]);
    const space = graph({ edges: [...core, ...tail], nodes: ["lone"] });
    spread(space, { from: 0 });
    const targets = [1, 599, 605, hasLone ? "lone" : 603];
    expect(distanceTable(space, { sources: [0, 604], targets })).toEqual([
      [1, 1, 7, hasLone ? null : 5],
      [6, 5, 1, hasLone ? null : 1],
    ]);
  },
  30_000,
);

test.each([255, 256, 257, 513])(
  "a sparse graph's layers of %i nodes, around what is fetched at once",
  (size) => {
    // Strands side by side. Every seventh node also leads to the next five strands, which is more than four moves.
    const edges = Array.from({ length: 20 * size }, (_, node) =>
      Array.from({ length: node % 7 ? 1 : 6 }, (_, aside) => [
        node,
        node - (node % size) + size + ((node + aside) % size),
      ]),
    ).flat();
    const layouts = vi.spyOn(WebAssembly.Memory.prototype, "grow");
    const space = graph({ edges, directed: true });
    const sources = Array.from({ length: size }, (_, node) => node);
    const expected = space.nodes.map((node) => Math.floor(node / size));
    for (let round = 0; round < 2; round++)
      expect([...distanceField(space, { sources }).distances]).toEqual(expected);
    expect(layouts).toHaveBeenCalledOnce();
  },
);
