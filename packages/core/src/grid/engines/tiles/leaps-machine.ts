import { leapsKernel } from "../../../generated/kernels.js";
import { kernelMaker } from "../../../search/wasm.js";
import type { Cell } from "../../../types.js";
import type { LayeredKernel } from "./layers-watcher.js";
import { type Layout, Machine } from "./machine.js";

/** See kernels/leaps/index.ts. */
export interface LeapsKernel extends LayeredKernel {
  setUp(width: number, height: number): void;
  forgetMoves(): void;
  joinBorders(): void;
  begin(): void;
  seed(x: number, y: number): void;
  gainSeeds(): number;
  run(visits: number, lastStep: number, lists: boolean): number;
  cellsReached(): number;
  visitCount(): number;
  forgetTiles(): void;
}

const makeKernel = kernelMaker<LeapsKernel>(leapsKernel);

export class LeapsMachine extends Machine<LeapsKernel> {
  static readonly keepsNothing = true;
  private offsets: readonly Cell[] | null = null;
  private sign = 1;

  static make(): LeapsMachine | null {
    const kernel = makeKernel();
    return kernel && new LeapsMachine(kernel);
  }

  /** Their tables take as long to make as a short search. */
  setMoves(offsets: readonly Cell[], sign: number): void {
    if (offsets === this.offsets && sign === this.sign) return;
    this.kernel.forgetMoves();
    for (const { x, y } of offsets) this.kernel.addMove(sign * x, sign * y);
    this.kernel.joinBorders();
    this.offsets = offsets;
    this.sign = sign;
  }

  protected areAlike(): boolean {
    return true;
  }

  protected setUp({ walls }: Layout): void {
    this.kernel.setUp(walls.width, walls.height);
    this.offsets = null;
  }

  /** Each search reads the walls of the tiles that it meets. */
  protected update(): void {}
}
