import { rectanglesKernel } from "../../../generated/kernels.js";
import { kernelMaker } from "../../../search/wasm.js";
import type { SearchKernel } from "./drive.js";
import { type Layout, Machine } from "./machine.js";

/** See kernels/rectangles/index.ts. */
interface RectanglesKernel extends SearchKernel {
  setUp(width: number, height: number): void;
  cutWalls(all: boolean): number;
  begin(goalX: number, goalY: number): void;
  seed(x: number, y: number): number;
  emit(y: number, limit: number): number;
  forget(): void;
}

const makeKernel = kernelMaker<RectanglesKernel>(rectanglesKernel);

export class RectanglesMachine extends Machine<RectanglesKernel> {
  /** False where the walls make too many rectangles. */
  isCut = false;

  static make(): RectanglesMachine | null {
    const kernel = makeKernel();
    return kernel && new RectanglesMachine(kernel);
  }

  protected areAlike(): boolean {
    return true;
  }

  protected setUp({ walls }: Layout): void {
    this.kernel.setUp(walls.width, walls.height);
  }

  protected update({ walls }: Layout, held: Layout | null): void {
    if (held?.walls !== walls) this.isCut = this.kernel.cutWalls(!held) !== 0;
  }
}
