/** The flood kernel's memory: pages of 64×64 cells, loaded as the front meets them and dropped behind it. */
import { option, overLimit, type SearchError, say } from "../../../errors.js";
import { floodKernel } from "../../../generated/kernels.js";
import { kernelMaker } from "../../../search/wasm.js";
import type { Cell } from "../../../types.js";
import { CellMap } from "../../model/cell-map.js";
import type { InfiniteWalls } from "../../model/infinite-walls.js";
import { WallBits } from "../../model/wall-bits.js";
import { KERNEL_MOVES } from "./kernel-moves.js";

export const PAGE_SIDE = 64;
const TILE_BYTES = 32;
const LIST_BYTES_PER_TILE = 20;
/** North, east, south and west, as the kernel numbers them. */
const SIDES: readonly Cell[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
/** Where a page's wall words are handed over. */
const STAGING = 1024;
const FIRST_PAGE = 4096;
const MOST_BYTES = 2 ** 31;
const MOST_KEPT_BYTES = 2 ** 24;
export const MOST_KEPT_PAGES = MOST_KEPT_BYTES / (64 * TILE_BYTES);

/** See kernels/flood/index.ts. */
interface FloodKernel {
  readonly memory: WebAssembly.Memory;
  step(moves: number): number;
  seed(tile: number, bit: number): void;
  isUnseen(tile: number, bit: number): number;
  frontSize(): number;
  frontTile(index: number): number;
  placeLists(address: number, capacity: number): void;
  begin(hasWalls: boolean): void;
  loadPage(page: number, walls: number, moves: number): void;
  linkSide(page: number, side: number, other: number): void;
}

interface Page {
  readonly column: number;
  readonly row: number;
  readonly address: number;
  /** The last sweep of old pages that must spare this one. */
  neededUntil: number;
}

/** A cell's place in its tile's word. */
export function bitOf({ x, y }: Cell): number {
  return (y & 7) * 8 + (x & 7);
}

interface Host {
  readonly kernel: FloodKernel;
  user: Pages | null;
}

const makeKernel = kernelMaker<FloodKernel>(floodKernel);
let spareHost: Host | null = null;

function noMemory(): SearchError {
  return overLimit(
    say`there is no memory for the front of the flood; narrow the search with ${option("steps")}`,
    "memory",
  );
}

function makeHost(): Host {
  const connect = (tile: number, side: number): void => host.user!.connect(tile, side);
  const kernel = makeKernel({ pages: { connect } });
  if (!kernel) throw noMemory();
  const host: Host = { kernel, user: null };
  return host;
}

export class Pages {
  readonly kernel: FloodKernel;
  count = 0;
  bytes = FIRST_PAGE;
  private readonly host = spareHost ?? makeHost();
  private readonly pageBytes: number;
  private readonly byPlace = new CellMap<Page>();
  private readonly bySlot: (Page | undefined)[] = [];
  private readonly free: number[] = [];
  private staging = new Int32Array(0);
  private readonly wallWords: Int32Array | null;
  private listCapacity = 0;
  private sweeps = 0;

  constructor(
    private readonly walls: WallBits | InfiniteWalls,
    private readonly moves: number,
    private readonly onLoad: () => void,
  ) {
    spareHost = null;
    this.host.user = this;
    this.kernel = this.host.kernel;
    this.kernel.begin(walls instanceof WallBits || !walls.isEmpty);
    this.pageBytes = 64 * TILE_BYTES * (moves === KERNEL_MOVES["eight-no-cut"] ? 2 : 1);
    this.wallWords = walls instanceof WallBits ? walls.words : null;
  }

  /** Hands the kernel on to the next flood. */
  release(): void {
    this.host.user = null;
    if (this.bytes <= MOST_KEPT_BYTES) spareHost = this.host;
  }

  /** With `pinned`, the cell's page is never dropped, so it goes on telling whether the cell was reached. */
  tileOf({ x, y }: Cell, pinned: boolean): number {
    const page = this.pageAt(Math.floor(x / PAGE_SIDE), Math.floor(y / PAGE_SIDE));
    if (pinned) page.neededUntil = Infinity;
    return page.address + ((y & 56) + ((x & 56) >> 3)) * TILE_BYTES;
  }

  /** Makes the kernel's lists long enough for a step that starts this many sources. */
  prepareStep(seeds: number): void {
    const needed = this.kernel.frontSize() * 9 + seeds + 1;
    if (needed <= this.listCapacity) return;
    this.listCapacity = needed * 2;
    this.kernel.placeLists(this.reserve(this.listCapacity * LIST_BYTES_PER_TILE), this.listCapacity);
  }

  connect(tile: number, side: number): void {
    const page = this.pageOfTile(tile);
    const other = this.pageAt(page.column + SIDES[side]!.x, page.row + SIDES[side]!.y);
    this.kernel.linkSide(page.address, side, other.address);
    this.kernel.linkSide(other.address, side ^ 2, page.address);
  }

  /** Spares the pages of the present front from the next `dropOthers`. */
  keepFront(): void {
    for (let index = this.kernel.frontSize() - 1; index >= 0; index--) {
      const page = this.pageOfTile(this.kernel.frontTile(index));
      page.neededUntil = Math.max(page.neededUntil, this.sweeps + 1);
    }
  }

  /** Moves are reversible, so a front borders only on itself, the front before it, and cells never reached. */
  dropOthers(): void {
    this.sweeps++;
    this.bySlot.forEach((page, slot) => {
      if (!page || page.neededUntil >= this.sweeps) return;
      SIDES.forEach(({ x, y }, side) => {
        const other = this.byPlace.get(page.column + x, page.row + y);
        if (other) this.kernel.linkSide(other.address, side ^ 2, 0);
      });
      this.byPlace.delete(page.column, page.row);
      this.bySlot[slot] = undefined;
      this.free.push(page.address);
      this.count--;
    });
  }

  private pageOfTile(tile: number): Page {
    return this.bySlot[Math.floor(tile / this.pageBytes)]!;
  }

  private pageAt(column: number, row: number): Page {
    const known = this.byPlace.get(column, row);
    if (known) return known;
    const page = { column, row, address: this.free.pop() ?? this.reserve(this.pageBytes), neededUntil: 0 };
    this.stageWalls(column, row);
    this.kernel.loadPage(page.address, STAGING, this.moves);
    this.byPlace.set(column, row, page);
    while (this.bySlot.length < page.address / this.pageBytes) this.bySlot.push(undefined);
    this.bySlot[page.address / this.pageBytes] = page;
    this.count++;
    this.onLoad();
    return page;
  }

  private stageWalls(column: number, row: number): void {
    const { walls } = this;
    if (this.staging.length === 0) this.staging = new Int32Array(this.kernel.memory.buffer, STAGING, 128);
    const { staging } = this;
    if (!(walls instanceof WallBits)) {
      const box = { left: column * PAGE_SIDE, top: row * PAGE_SIDE, width: PAGE_SIDE, height: PAGE_SIDE };
      if (walls.isClear(box)) staging.fill(0);
      else staging.set(walls.cut(box).words);
      return;
    }
    staging.fill(-1);
    if (column < 0 || row < 0) return;
    const words = 2 * Math.min(8, walls.tilesWide - column * 8);
    for (let y = 0; y < Math.min(8, walls.tilesHigh - row * 8); y++) {
      const start = ((row * 8 + y) * walls.tilesWide + column * 8) * 2;
      for (let word = 0; word < words; word++) staging[y * 16 + word] = this.wallWords![start + word]!;
    }
  }

  private reserve(bytes: number): number {
    const address = this.bytes;
    this.bytes += Math.ceil(bytes / this.pageBytes) * this.pageBytes;
    if (this.bytes > MOST_BYTES) throw noMemory();
    const size = this.kernel.memory.buffer.byteLength;
    try {
      if (this.bytes > size)
        this.kernel.memory.grow(Math.ceil(Math.max(this.bytes - size, size / 4) / 65536));
    } catch (error) {
      throw error instanceof RangeError ? noMemory() : error;
    }
    return address;
  }
}
