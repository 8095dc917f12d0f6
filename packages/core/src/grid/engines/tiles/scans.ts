/**
 * Loops that show listed cells to a test. A JavaScript engine inlines a test, and then makes no cell, only at a call
 * that has met no other function. That is several times as fast, so each of the first tests gets a loop of its own.
 */
import type { Cell } from "../../../types.js";

type Test = (cell: Cell) => boolean;

/** Returns the index of the first place from `at` whose cell passes, or `past`. */
type Scan = (places: Int32Array, at: number, past: number, shift: number, test: Test) => number;

/** See kernels/places.ts. */
export function cellOf(place: number, shift: number): Cell {
  return { x: (place & ~(-1 << shift)) >> 3, y: ((place >> shift) << 3) | (place & 7) };
}

// Written out, since closures of one function share its calls, and a page may forbid making code from text.
// biome-ignore format: a line a copy
const SCANS: readonly Scan[] = [
  (places, at, past, shift, test) => { while (at < past && !test(cellOf(places[at]!, shift))) at++; return at; },
  (places, at, past, shift, test) => { while (at < past && !test(cellOf(places[at]!, shift))) at++; return at; },
  (places, at, past, shift, test) => { while (at < past && !test(cellOf(places[at]!, shift))) at++; return at; },
  (places, at, past, shift, test) => { while (at < past && !test(cellOf(places[at]!, shift))) at++; return at; },
  (places, at, past, shift, test) => { while (at < past && !test(cellOf(places[at]!, shift))) at++; return at; },
  (places, at, past, shift, test) => { while (at < past && !test(cellOf(places[at]!, shift))) at++; return at; },
  (places, at, past, shift, test) => { while (at < past && !test(cellOf(places[at]!, shift))) at++; return at; },
  (places, at, past, shift, test) => { while (at < past && !test(cellOf(places[at]!, shift))) at++; return at; },
  (places, at, past, shift, test) => { while (at < past && !test(cellOf(places[at]!, shift))) at++; return at; },
  (places, at, past, shift, test) => { while (at < past && !test(cellOf(places[at]!, shift))) at++; return at; },
  (places, at, past, shift, test) => { while (at < past && !test(cellOf(places[at]!, shift))) at++; return at; },
  (places, at, past, shift, test) => { while (at < past && !test(cellOf(places[at]!, shift))) at++; return at; },
];

/** By a test's text, which all the closures of one function have in common. */
const taken = new Map<string, Scan>();

/** The last loop is shared by all the tests that come too late. */
export function scanFor(test: Test): Scan {
  const text = Function.prototype.toString.call(test);
  const scan = taken.get(text) ?? SCANS[taken.size]!;
  if (scan !== SCANS.at(-1)) taken.set(text, scan);
  return scan;
}
