/** Reads a byte a cell by a kernel. A loop in JavaScript takes ten times as long, and longer still while it is new. */
import { packKernel } from "../../generated/kernels.js";
import { hasSimd, kernelMaker } from "../../search/wasm.js";
import type { WallBits } from "./wall-bits.js";

/** See kernels/pack/index.ts. */
interface PackKernel {
  readonly memory: WebAssembly.Memory;
  setUp(width: number): number;
  bandAddress(): number;
  pack(rows: number): void;
}

/** Fewer cells, or shorter rows, do not pay for the calls. The kernel keeps the memory of its longest rows. */
const FEWEST_CELLS = 2 ** 14;
const WIDTHS = { least: 32, most: 2 ** 14 };

const makeKernel = kernelMaker<PackKernel>(packKernel);
let kernel: PackKernel | null = null;

/** Returns false, and changes nothing, where the kernel does not apply. */
export function packWalls(values: Uint8Array, { width, height, tilesWide, bytes }: WallBits): boolean {
  if (values.length < FEWEST_CELLS || width < WIDTHS.least || width > WIDTHS.most || !hasSimd()) return false;
  kernel ??= makeKernel();
  if (!kernel) return false;
  const address = kernel.setUp(width);
  const memory = new Uint8Array(kernel.memory.buffer);
  const tiles = memory.subarray(kernel.bandAddress(), kernel.bandAddress() + tilesWide * 8);
  for (let y = 0; y < height; y += 8) {
    memory.set(values.subarray(y * width, (y + 8) * width), address);
    kernel.pack(Math.min(height - y, 8));
    bytes.set(tiles, y * tilesWide);
  }
  return true;
}
