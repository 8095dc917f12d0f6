/** Checks a request against a grid, and makes it a job. */
import { finiteAmount, isList, show, wholeNumber } from "../checks.js";
import { invalid, type Name, option, say } from "../errors.js";
import { suits, unsuited, type WholeCosts } from "../search/costs.js";
import { type Request, sourceName, targetName } from "../search/job.js";
import type { Cell, GridSource } from "../types.js";
import { type GridJob, walker } from "./job.js";
import { readCell, type Size } from "./model/cell.js";
import { CostBands } from "./model/cell-costs.js";
import { isRows, rowsOf } from "./model/cell-values.js";
import type { GridRules } from "./model/rules.js";
import type { Terrain } from "./model/terrain.js";
import { WallBits } from "./model/wall-bits.js";

/** The costs that can be listed. Those from functions are checked as a search meets them. */
function checkWhole(demand: WholeCosts, { walls, extra }: GridRules): void {
  const { costs, diagonalCost = 1, links } = extra;
  if (!suits(demand, diagonalCost))
    throw unsuited(demand, diagonalCost, { ...option("diagonalCost"), text: "a diagonal" });
  links?.costs.forEach((cost, index) => {
    if (!suits(demand, cost)) throw unsuited(demand, cost, option("links", index));
  });
  if (!(costs instanceof CostBands && walls instanceof WallBits)) return;
  if (costs.isWhole && suits(demand, costs.least)) return;
  for (let y = 0; y < walls.height; y++) {
    for (let x = 0; x < walls.width; x++) {
      if (!walls.has(x, y) && !suits(demand, costs.at(x, y)))
        throw unsuited(demand, costs.at(x, y), `the cell (${x}, ${y})`);
    }
  }
}

function readDelay(delay: unknown, name: Name, { wholeCosts }: Request, { weighted }: GridRules): number {
  const place = say`the delay of ${name}`;
  return weighted && !wholeCosts ? finiteAmount(delay, place) : wholeNumber(delay, place, 0);
}

/** Row-major. A row of text has a value for each character, an emoji too. */
function readValues(given: unknown, size: Size): ArrayLike<unknown> {
  if (!isList(given))
    throw invalid(say`${option("values")} is ${show(given)}; give rows, rows as strings, or one array`);
  const isText = typeof given[0] === "string" && given.length === size.height && size.width > 1;
  const listed = isText ? Array.from(given, (row) => (typeof row === "string" ? [...row] : row)) : given;
  const rowAt = rowsOf(listed, "values", size);
  if (!isRows(listed)) return listed;
  const values = new Array<unknown>(size.width * size.height);
  for (let y = 0; y < size.height; y++) {
    const row = rowAt(y).values;
    for (let x = 0; x < size.width; x++) values[y * size.width + x] = row[x];
  }
  return values;
}

export function readQuery(request: Request, rules: GridRules, terrain: Terrain): GridJob {
  const { walls } = rules;
  const size = walls instanceof WallBits ? walls : null;
  const sources = new Array<Cell>(request.sources.length);
  let delays: number[] | null = null;
  for (let index = 0; index < sources.length; index++) {
    const given = request.sources[index];
    const name = (): Name => sourceName(request, index);
    const cell = readCell(given, name, size);
    if (walls.has(cell.x, cell.y)) {
      const { side } = terrain.footprint;
      const why = terrain.walls.has(cell.x, cell.y)
        ? "which is a wall; start on an open cell"
        : say`where a ${option("footprint")} of ${side} does not fit; start where ${side}×${side} cells are open`;
      throw invalid(say`${name()} is (${cell.x}, ${cell.y}), ${why}`, "blocked");
    }
    const { delay } = given as GridSource;
    sources[index] = cell;
    if (delay === undefined || delay === 0) continue;
    delays ??= new Array<number>(sources.length).fill(0);
    delays[index] = readDelay(delay, name(), request, rules);
  }
  const ends = request.targets && new Array<Cell>(request.targets.length);
  for (let index = 0; ends && index < ends.length; index++)
    ends[index] = readCell(request.targets![index], () => targetName(request, index), size);
  if (request.wholeCosts && rules.weighted) checkWhole(request.wholeCosts, rules);

  return {
    question: request.question,
    sources,
    delays,
    targets: ends?.filter(({ x, y }) => !walls.has(x, y)) ?? null,
    ends,
    until: request.until,
    steps: request.steps,
    budget: request.budget,
    engine: request.engine,
    wholeCosts: request.wholeCosts,
    walker,
    rules,
    into: request.into,
    values: request.values === undefined || !size ? null : readValues(request.values, size),
  };
}
