import { junctionsKernel } from "../../../generated/kernels.js";
import { kernelMaker } from "../../../search/wasm.js";
import type { RunningKernel } from "./drive.js";
import { type Layout, Machine } from "./machine.js";

/** See kernels/junctions/index.ts. */
interface JunctionsKernel extends RunningKernel {
  setUp(width: number, height: number, wraps: boolean): void;
  loadWalls(): void;
  staleShare(): number;
  setSource(index: number, x: number, y: number): void;
  contractRow(y: number): number;
  begin(): void;
  emit(y: number): void;
}

interface JunctionsLayout extends Layout {
  readonly wraps: boolean;
}

const makeKernel = kernelMaker<JunctionsKernel>(junctionsKernel);

export class JunctionsMachine extends Machine<JunctionsKernel, JunctionsLayout> {
  static make(): JunctionsMachine | null {
    const kernel = makeKernel();
    return kernel && new JunctionsMachine(kernel);
  }

  protected areAlike(held: JunctionsLayout, { wraps }: JunctionsLayout): boolean {
    return held.wraps === wraps;
  }

  protected setUp({ walls, wraps }: JunctionsLayout): void {
    this.kernel.setUp(walls.width, walls.height, wraps);
  }

  protected update({ walls }: JunctionsLayout, held: JunctionsLayout | null): void {
    if (held?.walls !== walls) this.kernel.loadWalls();
  }
}
