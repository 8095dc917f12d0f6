import assert from "node:assert/strict";
import { type Cell, type Grid, grid, spread } from "@breadth/core";
import { affordable, compareEngines, engineContenders } from "../harness/engines.js";
import { fieldContenders } from "../harness/fields.js";
import { type Contender, meanMs, race } from "../harness/race.js";
import { duration, ENGINE_HEADINGS, type Scorecard, section, type Target, table } from "../harness/report.js";
import type { MapKind } from "../inputs/generators.js";
import { chosenKinds, generatedMap } from "../inputs/maps.js";
import { oracleField, oracleSpread } from "../inputs/oracle.js";
import { seededRandom } from "../inputs/random.js";
import type { Options } from "../options.js";

const CELLS: Target = { work: "Ten times the cells: time", bound: "at most", limit: 15 };
const SOURCES: Target = { work: "Ten times the sources in `formula`: time", bound: "at most", limit: 20 };

interface Growth {
  readonly name: string;
  readonly target: Target;
  readonly engine: string;
  /** The contenders for the work at 1 or 10 times its size. */
  readonly at: (scale: number, suffix: string) => Contender[];
}

function spreadContenders(sources: Cell[], steps: number, suffix: string): Contender[] {
  return floodContenders(grid(), sources, steps, oracleSpread(sources, steps), suffix);
}

/** With eight moves, so that `tiles` visits every cell. */
function squareContenders(steps: number, suffix: string): Contender[] {
  return floodContenders(
    grid({ moves: "eight" }),
    [{ x: 0, y: 0 }],
    steps,
    BigInt(2 * steps + 1) ** 2n,
    suffix,
  );
}

function floodContenders(
  plane: Grid,
  sources: Cell[],
  steps: number,
  count: bigint,
  suffix: string,
): Contender[] {
  return engineContenders(
    [plane],
    (space, engine) => spread(space, { sources, steps }, { engine }),
    (answer) => assert.equal(answer.count, count),
    suffix,
  );
}

function growingField(kind: MapKind, seed: number): Growth {
  const at = (scale: number, suffix: string): Contender[] => {
    const map = generatedMap(kind, Math.round(1024 * Math.sqrt(scale)), seed);
    const space = grid({ width: map.width, height: map.height, walls: map.walls });
    const queries = map.cells(1).map((from) => ({ from, expected: oracleField(map, [from]) }));
    return affordable(
      fieldContenders(queries, () => space, suffix),
      map.walls.length,
    );
  };
  return { name: `Field, ${kind}, 1024² to 3238²`, target: CELLS, engine: "auto", at };
}

function growingSpreads(seed: number): Growth[] {
  const scatter = (count: number, side: number): Cell[] => {
    const random = seededRandom(seed);
    return Array.from({ length: count }, () => ({ x: random(side), y: random(side) }));
  };
  return [
    {
      name: "`tiles` spread, `eight`, 600 to 1897 steps",
      target: CELLS,
      engine: "tiles",
      at: (scale, suffix) => squareContenders(Math.round(600 * Math.sqrt(scale)), suffix),
    },
    {
      name: "`formula`, 10⁴ to 10⁵ sources, 6 steps",
      target: SOURCES,
      engine: "formula",
      at: (scale, suffix) => spreadContenders(scatter(10_000 * scale, 1000 * Math.sqrt(scale)), 6, suffix),
    },
    {
      name: "`formula`, 10⁴ to 10⁵ sources, 1000 steps",
      target: SOURCES,
      engine: "formula",
      at: (scale, suffix) => spreadContenders(scatter(10_000 * scale, 1500), 1000, suffix),
    },
  ];
}

export async function scaling(options: Options, scorecard: Scorecard): Promise<void> {
  section(
    "Ten times the work",
    "Each work beside itself at ten times the cells or sources. Named engines are shown at the larger size.",
  );
  const print = table(["Work".padEnd(41), "Small", "Large", "Ratio", ...ENGINE_HEADINGS]);
  const fields = chosenKinds(options).map((kind) => growingField(kind, options.seed));
  for (const { name, target, engine, at } of [...fields, ...growingSpreads(options.seed)]) {
    const small = at(1, " small").filter((contender) => contender.name === `${engine} small`);
    const times = await race([...small, ...at(10, "")], options.budgetMs);
    const [smallMs, largeMs] = [meanMs(times, `${engine} small`), meanMs(times, engine)];
    print([
      name,
      duration(smallMs),
      duration(largeMs),
      scorecard.record(target, name, largeMs / smallMs),
      ...scorecard.recordEngines(name, compareEngines(times)),
    ]);
  }
}
