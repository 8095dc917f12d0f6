import { layersKernel } from "../../../generated/kernels.js";
import { kernelMaker } from "../../../search/wasm.js";
import type { LayeredKernel } from "./layers-watcher.js";
import { type Layout, Machine } from "./machine.js";

/** See kernels/layers/index.ts. */
export interface LayersKernel extends LayeredKernel {
  setUp(width: number, height: number, reach: number, wraps: boolean): void;
  begin(noCut: boolean, byRow: boolean, shoved: number): void;
  buildRows(first: number, past: number): void;
  seed(x: number, y: number, step: number): number;
  advance(lead: number): number;
}

interface LayersLayout extends Layout {
  readonly reach: number;
  readonly wraps: boolean;
}

const makeKernel = kernelMaker<LayersKernel>(layersKernel);

export class LayersMachine extends Machine<LayersKernel, LayersLayout> {
  static readonly keepsNothing = true;

  static make(): LayersMachine | null {
    const kernel = makeKernel();
    return kernel && new LayersMachine(kernel);
  }

  protected areAlike(held: LayersLayout, { reach, wraps }: LayersLayout): boolean {
    return held.reach === reach && held.wraps === wraps;
  }

  protected setUp({ walls, reach, wraps }: LayersLayout): void {
    this.kernel.setUp(walls.width, walls.height, reach, wraps);
  }

  /** Each search builds its own cells. */
  protected update(): void {}
}
