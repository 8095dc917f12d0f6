import { fieldKernel } from "../../../generated/kernels.js";
import { kernelMaker } from "../../../search/wasm.js";
import type { SearchKernel } from "./drive.js";
import { type Layout, Machine } from "./machine.js";

/** See kernels/field/index.ts. */
export interface FieldKernel extends SearchKernel {
  setUp(width: number, height: number, moves: number, corridors: boolean): void;
  loadWalls(all: boolean): void;
  begin(goalX: number, goalY: number): void;
  seed(x: number, y: number, delay: number): number;
  setWrapping(wraps: boolean): void;
  setHexagons(diagonals: number): void;
  setSettlingTies(settles: boolean): void;
  countBack(x: number, y: number): number;
  hasEnded(): number;
  highestKey(): number;
  endLap(base: number, end: number): void;
  reserveArchive(): number;
  emit(y: number, limit: number, fromArchive: boolean): void;
  forget(): void;
}

/** A grid without costs, and which of the kernel's two ways to search it. */
interface FieldLayout extends Layout {
  readonly moves: number;
  readonly corridors: boolean;
}

const makeKernel = kernelMaker<FieldKernel>(fieldKernel);

export class FieldMachine extends Machine<FieldKernel, FieldLayout> {
  corridors = false;
  /** Set when a search has left walls of its own among the cells. */
  isStale = false;

  static make(): FieldMachine | null {
    const kernel = makeKernel();
    return kernel && new FieldMachine(kernel);
  }

  protected areAlike(held: FieldLayout, { moves, corridors }: FieldLayout): boolean {
    return held.moves === moves && held.corridors === corridors;
  }

  protected setUp({ walls, moves, corridors }: FieldLayout): void {
    this.kernel.setUp(walls.width, walls.height, moves, corridors);
    this.corridors = corridors;
  }

  protected update({ walls }: FieldLayout, held: FieldLayout | null): void {
    if (held?.walls !== walls || this.isStale) this.kernel.loadWalls(!held || this.isStale);
    this.isStale = false;
  }
}
