/** Instances of the kernels. A few are kept, with their grids loaded, so that a search costs what it visits. */
import type { WallBits } from "../../model/wall-bits.js";

const MOST_GRIDS = 8;
/** A grid's questions may take turns among its kernels, each with a machine of its own. */
const MOST_KEPT = 3 * MOST_GRIDS;
/** Larger machines are kept only until the garbage collector wants their memory. */
const MOST_PINNED_BYTES = 2 ** 28;
const MOST_BYTES = 2 ** 31;

/** See kernels/layout.ts. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  /** Whether the trap that ended a call was for want of memory. */
  wasDenied(): number;
  stagedAddress(): number;
  bandAddress(): number;
}

/** A grid, and how a kernel is to lay it out. */
export interface Layout {
  readonly walls: WallBits;
}

export abstract class Machine<K extends Kernel = Kernel, L extends Layout = Layout> {
  /** What it holds; `null` when that must be laid out anew. */
  layout: L | null = null;
  /** Its memory while it is idle, since asking for that is dear. */
  keptBytes = 0;
  private view = new Int32Array(0);

  constructor(readonly kernel: K) {}

  /** The kernel's outgoing rows or path. Memory that grows detaches its views. */
  band(length: number): Int32Array {
    if (this.view.length !== length)
      this.view = new Int32Array(this.kernel.memory.buffer, this.kernel.bandAddress(), length);
    return this.view;
  }

  isShapedFor(layout: L): boolean {
    const held = this.layout;
    const { width, height } = layout.walls;
    return held?.walls.width === width && held.walls.height === height && this.areAlike(held, layout);
  }

  load(layout: L): void {
    const held = this.isShapedFor(layout) ? this.layout : null;
    if (!held) {
      this.setUp(layout);
      this.view = new Int32Array(0);
    }
    if (held?.walls !== layout.walls)
      new Uint8Array(this.kernel.memory.buffer).set(layout.walls.bytes, this.kernel.stagedAddress());
    this.update(layout, held);
    this.layout = layout;
  }

  /** Whether two grids of one size are laid out alike. */
  protected abstract areAlike(held: L, layout: L): boolean;
  protected abstract setUp(layout: L): void;
  /** Builds the cells that differ from those `held`, from the staged walls. */
  protected abstract update(layout: L, held: L | null): void;
}

/** A class of machines, which makes one if there is memory for it. */
export interface MachineKind<M> {
  new (kernel: never): M;
  make(): M | null;
  /** Set where a machine builds nothing from its walls, so that one serves every grid of a size. */
  readonly keepsNothing?: boolean;
}

/** Whether a kernel's 32-bit memory can hold this grid. */
export function fitsMachine({ tilesWide, tilesHigh }: WallBits): boolean {
  return (tilesWide + 2) * (tilesHigh + 2) * 500 + tilesWide * 512 < MOST_BYTES - 2 ** 20;
}

/** Most recent first. A machine in use is not listed, so a search inside a callback gets its own. */
const idle: Machine[] = [];
let large: WeakRef<Machine> | null = null;

function familyOf(machine: Machine): object | undefined {
  return machine.layout?.walls.family;
}

/** The last machine of a kind, if its grid is not among the most recent, of which `family` is the first. */
function spareIndex(Kind: MachineKind<Machine>, family: object): number {
  const recent = new Set<object | undefined>([family]);
  for (const machine of idle) if (recent.size < MOST_GRIDS) recent.add(familyOf(machine));
  return idle.findLastIndex((machine) => machine instanceof Kind && !recent.has(familyOf(machine)));
}

/** The machine that holds these walls or their kin, if any: loading others costs as much as a whole field. */
function takeMachine<M extends Machine>(Kind: MachineKind<M>, layout: Layout): M | null {
  const fits = (machine: Machine | undefined): machine is M =>
    machine instanceof Kind && machine.isShapedFor(layout);
  const { family } = layout.walls;
  let index = idle.findIndex(
    (machine) => (Kind.keepsNothing || familyOf(machine) === family) && fits(machine),
  );
  const held = index < 0 ? large?.deref() : undefined;
  if (fits(held)) {
    large = null;
    return held;
  }
  if (index < 0) index = spareIndex(Kind, family);
  if (index >= 0) return (index === 0 ? idle.shift() : idle.splice(index, 1)[0]) as M;
  return Kind.make();
}

function keepMachine(machine: Machine): void {
  machine.keptBytes = machine.kernel.memory.buffer.byteLength;
  if (machine.keptBytes > MOST_PINNED_BYTES) {
    large = new WeakRef(machine);
    return;
  }
  idle.unshift(machine);
  // Two machines of one large grid would otherwise put each other out at every question.
  const fewest = idle.length > 1 && familyOf(idle[1]!) === familyOf(machine) ? 2 : 1;
  const isTooMuch = (): boolean => idle.reduce((sum, kept) => sum + kept.keptBytes, 0) > MOST_PINNED_BYTES;
  while (idle.length > MOST_KEPT || (idle.length > fewest && isTooMuch())) idle.pop();
}

/**
 * Lends a machine that holds these walls; `undefined` if there is no memory for one.
 * One whose search throws is left half-done, and is not kept.
 */
export function withMachine<M extends Machine, Answer>(
  Kind: MachineKind<M>,
  layout: NonNullable<M["layout"]>,
  search: (machine: M) => Answer,
): Answer | undefined {
  const machine = takeMachine(Kind, layout);
  if (!machine) return undefined;
  try {
    machine.load(layout);
  } catch (error) {
    if (machine.kernel.wasDenied()) return undefined;
    throw error;
  }
  const answer = search(machine);
  keepMachine(machine);
  return answer;
}
