/** What the two kernels that search layer by layer have in common, and how a question follows them. */
import type { BoundedJob } from "../../job.js";
import type { Kernel, Machine } from "./machine.js";

export interface LayeredKernel extends Kernel {
  addMove(across: number, down: number): void;
  currentStep(): number;
  /** Lists more of the news in the band, and returns how many: see kernels/places.ts. */
  listNews(): number;
  rowShift(): number;
  isReached(x: number, y: number): number;
  labelAt(x: number, y: number): number;
  emit(y: number): void;
}

export type LayeredMachine = Machine<LayeredKernel>;

export interface Watcher {
  /** Hears of the cells reached since it last heard, up to `step`, and ends the search by returning true. */
  readonly onNews?: (machine: LayeredMachine, step: number, size: number) => unknown;
  /** Set where it counts the news as a layer, or lists their cells. */
  readonly reads?: "layers" | "cells";
  readonly onEnd?: (machine: LayeredMachine) => void;
}

/** A search returns the last step that its watcher has heard of, so that another can take over: or one of these. */
export const NOT_BEGUN = -1;
export const FINISHED = Infinity;

/** Whether a kernel may take many steps in one call. Cells past the goal must not count against `maxStates`. */
export function mayRunAhead({ budget, rules: { walls } }: BoundedJob, { reads }: Watcher): boolean {
  return reads !== "layers" && (budget.maxStates ?? Infinity) >= walls.width * walls.height;
}
