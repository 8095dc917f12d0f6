/** The two sweeps with costs: 16-bit labels for four moves, and 32-bit ones for eight. They are driven alike. */
import { terrainKernel, wideKernel } from "../../../generated/kernels.js";
import { kernelMaker } from "../../../search/wasm.js";
import type { SearchKernel } from "./drive.js";
import type { Lengths } from "./lengths.js";
import { type Layout, Machine } from "./machine.js";

/** Which cell's cost a move pays. The same numbers as in kernels/moves.ts. */
export const PAID = { noCell: 0, entered: 1, left: 2 };

export interface WeightedKernel extends SearchKernel {
  hasEnded(): number;
  setUnit(unit: number): void;
  emit(y: number, limit: number): void;
}

/** See kernels/terrain/index.ts and kernels/wide/index.ts. */
export interface SweepKernel extends WeightedKernel {
  setUp(width: number, height: number, hasCosts: boolean): void;
  setPayment(paid: number, moves: number, straight: number, diagonal: number): void;
  loadWallRow(row: number): number;
  buildTiles(row: number): void;
  begin(goalX: number, goalY: number, leastCost: number, bucketShift: number): void;
  seed(x: number, y: number, label: number): number;
}

export interface WeightedLayout extends Layout {
  readonly lengths: Lengths;
}

export abstract class SweepMachine extends Machine<SweepKernel, WeightedLayout> {
  protected areAlike({ lengths: held }: WeightedLayout, { lengths }: WeightedLayout): boolean {
    return held.scale === lengths.scale && !held.costs === !lengths.costs;
  }

  protected setUp({ walls, lengths }: WeightedLayout): void {
    this.kernel.setUp(walls.width, walls.height, lengths.costs !== null);
  }

  protected update({ walls, lengths: { costs, scale } }: WeightedLayout, held: WeightedLayout | null): void {
    if (held?.walls === walls && held.lengths.costs === costs) return;
    const { kernel } = this;
    const staged = new Uint16Array(kernel.memory.buffer, kernel.bandAddress(), walls.width * 8).fill(1);
    for (let row = 0; row < walls.tilesHigh; row++) {
      const band = costs?.bands[row];
      const hasNewWalls = held?.walls !== walls && kernel.loadWallRow(row);
      if (held && !hasNewWalls && band === held.lengths.costs?.bands[row]) continue;
      if (band) stage(staged, band.values, scale);
      kernel.buildTiles(row);
    }
  }
}

function stage(staged: Uint16Array, costs: ArrayLike<number>, scale: number): void {
  if (scale === 1) staged.set(costs);
  else for (let index = 0; index < costs.length; index++) staged[index] = costs[index]! * scale + 0.5;
}

const makeTerrain = kernelMaker<SweepKernel>(terrainKernel);
const makeWide = kernelMaker<SweepKernel>(wideKernel);

export class TerrainMachine extends SweepMachine {
  static make(): SweepMachine | null {
    const kernel = makeTerrain();
    return kernel && new TerrainMachine(kernel);
  }
}

export class WideMachine extends SweepMachine {
  static make(): SweepMachine | null {
    const kernel = makeWide();
    return kernel && new WideMachine(kernel);
  }
}
