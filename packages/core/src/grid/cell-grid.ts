import { list } from "../checks.js";
import { option, say } from "../errors.js";
import { checkKeys, type Holder } from "../keys.js";
import { readCost } from "../search/costs.js";
import { dispatch } from "../search/engine.js";
import type { Request } from "../search/job.js";
import { Space } from "../search/space.js";
import type { Cell, CellCost, GridChanges, Move } from "../types.js";
import { type FoundPath, straighten } from "./answers/straighten.js";
import { GRID_ENGINES } from "./engines/index.js";
import { lineOfSight } from "./engines/line-of-sight.js";
import { refuseOversizedFlood } from "./engines/oversize.js";
import type { GridJob } from "./job.js";
import { CHANGE_KEYS, changesGrid } from "./keys.js";
import { readCell, readCells, type Size } from "./model/cell.js";
import { type Abilities, beyond, type GridRules } from "./model/rules.js";
import { Steps } from "./model/steps.js";
import { changedTerrain, type Terrain } from "./model/terrain.js";
import { WallBits } from "./model/wall-bits.js";
import { readQuery } from "./read-query.js";

/** The rules under which every move can be undone at the same cost. */
const SYMMETRIC: Abilities = { moves: "neighbourhood", rules: ["weighted", "wrap", "diagonalCost"] };

function readCellCosts(given: unknown, size: Size | null): CellCost[] {
  return Array.from(list(given, option("costs")), (entry, index) => {
    const { x, y } = readCell(entry, () => option("costs", index), size);
    const place = say`the cost of ${option("costs", index)}, at (${x}, ${y}),`;
    return { x, y, cost: readCost((entry as CellCost).cost, place) };
  });
}

export class CellGrid extends Space<Cell, GridJob> {
  readonly kind = "grid";
  readonly width: number | undefined;
  readonly height: number | undefined;
  readonly weighted: boolean;
  private readonly size: Size | null;

  constructor(
    private readonly rules: GridRules,
    private readonly terrain: Terrain,
  ) {
    super();
    this.size = rules.walls instanceof WallBits ? rules.walls : null;
    this.width = this.size?.width;
    this.height = this.size?.height;
    this.weighted = rules.weighted;
  }

  isWall(cell: Cell): boolean {
    const { x, y } = readCell(cell);
    return this.isOutside(x, y) || this.terrain.walls.has(x, y);
  }

  movesFrom(cell: Cell): Move<Cell>[] {
    const { x, y } = readCell(cell);
    if (this.isOutside(x, y) || this.rules.walls.has(x, y)) return [];
    const costs: number[] = [];
    const steps = new Steps(this.rules, 1, costs);
    const length = steps.from(x, y);
    return Array.from({ length }, (_, move) => ({
      to: { x: steps.xs[move]!, y: steps.ys[move]! },
      cost: costs[move]!,
    }));
  }

  reversed(): CellGrid {
    const { reversed, ...extra } = this.rules.extra;
    return new CellGrid(
      { ...this.rules, extra: reversed ? extra : { ...extra, reversed: true } },
      this.terrain,
    );
  }

  with(changes: GridChanges & { readonly costs?: unknown }): CellGrid {
    checkKeys(changes, "the argument of with", CHANGE_KEYS);
    const { rules, size } = this;
    const terrain = changedTerrain(this.terrain, {
      block: readCells(changes.block ?? [], "block", size),
      open: readCells(changes.open ?? [], "open", size),
      costs: changes.costs === undefined ? null : readCellCosts(changes.costs, size),
    });
    const weighted = rules.weighted || changes.costs !== undefined;
    const extra = terrain.costs ? { ...rules.extra, costs: terrain.costs } : rules.extra;
    return new CellGrid({ ...rules, walls: terrain.places, weighted, extra }, terrain);
  }

  override get nodeCount(): number | null {
    return this.size && this.size.width * this.size.height;
  }

  override get takesFractions(): boolean {
    return this.weighted;
  }

  readState(value: unknown): Cell {
    return readCell(value);
  }

  homeOf(key: string, query: Holder): string | null {
    const isMisplaced = changesGrid(this.rules, this.terrain.footprint.side, key, query);
    return isMisplaced
      ? "the argument of grid; to change some cells for one search, use the grid's with"
      : null;
  }

  prepare(request: Request): GridJob {
    return readQuery(request, inForce(this.rules), this.terrain);
  }

  solve(job: GridJob): unknown {
    refuseOversizedFlood(job);
    const line = job.engine === "auto" ? lineOfSight(job) : null;
    if (line) return job.question === "distance" ? line.distance : line;
    const answer = dispatch(GRID_ENGINES, job);
    if (job.question !== "shortestPath" || answer === null) return answer;
    const { distance, path, isTaut } = answer as FoundPath;
    return { distance, path: isTaut ? path : straighten(job, path) };
  }

  private isOutside(x: number, y: number): boolean {
    const { size } = this;
    return size !== null && (x < 0 || y < 0 || x >= size.width || y >= size.height);
  }
}

/** A grid that is its own reverse keeps its fast engines. It remembers the direction for costs given later. */
function inForce(rules: GridRules): GridRules {
  if (!rules.extra.reversed) return rules;
  const { reversed: _, ...extra } = rules.extra;
  const forward = { ...rules, extra };
  return beyond(SYMMETRIC, forward) ? rules : forward;
}
