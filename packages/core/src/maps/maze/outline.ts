// Where a maze ends. A maze of any shape is told from its surroundings by rolling a ball round it, a ball too
// large for its gaps.
import type { Cell } from "../../types.js";
import { type Box, extentOf, joinBoxes, type Mask, type Parts, partsOf } from "./parts.js";
import { unreachedBy } from "./rolling-ball.js";
import { hugRoughWalls } from "./rough-walls.js";

/** The ball's radius, in corridors. */
const BALL = 3;
/** And at least this share of the box's longer side: a photograph's grain looks like corridors, and a small ball is slow. */
const LEAST_BALL = 1 / 50;
/** How far the dents in a rough wall may go, as a share of the ball's radius. */
const ROUGHNESS = 1 / 40;
const SAMPLED_LINES = 64;

export interface Outline {
  readonly box: Box;
  /** Of the size of the box: 1 for the outer wall and all within it. */
  readonly inside: Mask;
  /** The cells at the edge of the inside that are no wall of the maze. */
  readonly rim: readonly Cell[];
  /** The share of that edge that is wall. */
  readonly closedShare: number;
  /** The usual distance from one wall to the next. */
  readonly corridor: number;
}

export interface Candidate extends Outline {
  /** Those of the large figures that stand clear of it. */
  others(): Iterable<Outline>;
}

export function isInside({ box, inside }: Outline, { x, y }: Cell): boolean {
  return (
    x >= box.left &&
    x < box.right &&
    y >= box.top &&
    y < box.bottom &&
    inside.values[(y - box.top) * inside.width + x - box.left] === 1
  );
}

/** The outlines that the maze may have, the likeliest first. A caption or an arrow is no part of any. */
export function* outlinesOf(walls: Mask): Generator<Candidate> {
  const parts = partsOf(walls, 1, true);
  let longest = 0;
  for (let part = 0; part < parts.count; part++) longest = Math.max(longest, extentOf(parts.boxOf(part)));
  const large: number[] = [];
  for (let part = 0; part < parts.count; part++)
    if (extentOf(parts.boxOf(part)) * 5 >= longest) large.push(part);
  const reach = (part: number): number => {
    const { left, top, right, bottom } = parts.boxOf(part);
    return right - left + bottom - top;
  };
  large.sort((a, b) => reach(b) - reach(a));
  if (large.length === 0) return;

  // Gaps cut the outer wall into pieces, whose boxes mostly overlap. The largest part may be a frame round the page.
  const cluster = ([first, ...others]: readonly number[]): Box =>
    others
      .map(parts.boxOf)
      .reduce((all, box) => (overlaps(all, box) ? joinBoxes(all, box) : all), parts.boxOf(first!));
  function* clearOf(core: Box): Generator<Outline> {
    for (let box = core, rest = large; ; ) {
      rest = rest.filter((part) => !overlaps(box, parts.boxOf(part)));
      if (rest.length === 0) return;
      box = cluster(rest);
      // The lines of ruled paper are long too, and many.
      if (Math.min(box.right - box.left, box.bottom - box.top) * 10 >= longest)
        yield outlineOf(parts, box, -1);
    }
  }
  const candidate = (core: Box, frame: number): Candidate => ({
    ...outlineOf(parts, core, frame),
    others: () => clearOf(core),
  });
  const [nearby, whole] = [cluster(large), large.map(parts.boxOf).reduce(joinBoxes)];
  yield candidate(nearby, -1);
  if (!holds(nearby, whole)) yield candidate(whole, -1);
  if (large.length === 1) return;
  const framed = cluster(large.slice(1));
  let isFrame = holds(parts.boxOf(large[0]!), framed);
  parts.eachRun((part, y, left, right) => {
    isFrame &&= part !== large[0] || !overlaps(framed, { left, right, top: y, bottom: y + 1 });
  });
  if (isFrame) yield candidate(framed, large[0]!);
}

function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function holds(outer: Box, inner: Box, slack = 0): boolean {
  return (
    inner.left >= outer.left - slack &&
    inner.top >= outer.top - slack &&
    inner.right <= outer.right + slack &&
    inner.bottom <= outer.bottom + slack
  );
}

function outlineOf(parts: Parts, core: Box, frame: number): Outline {
  // A short piece of a wall that is not quite upright may stick out a little.
  const slack = Math.floor(extentOf(core) / 200);
  // Specks of dirt would narrow the corridors, and stop the ball.
  const isPiece = new Uint8Array(parts.count).map((_, part) => {
    const own = parts.boxOf(part);
    return +(part !== frame && holds(core, own, slack) && extentOf(own) > slack);
  });
  const box = isPiece.reduce((all, is, part) => (is ? joinBoxes(all, parts.boxOf(part)) : all), core);
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const walls = { width, height, values: new Uint8Array(width * height) };
  parts.eachRun((part, y, from, to) => {
    const start = (y - box.top) * width - box.left;
    if (isPiece[part]) walls.values.fill(1, start + from, start + to);
  });
  const corridor = corridorOf(walls, slack);
  const ball = Math.max(BALL * corridor, Math.floor(LEAST_BALL * extentOf(box)));
  const isRectangle = longestOpening(walls) <= ball;
  const radius = Math.min(ball + 1, Math.ceil(Math.min(width, height) / 3));
  const inside = isRectangle
    ? { width, height, values: new Uint8Array(width * height).fill(1) }
    : unreachedBy(radius, walls);
  let edge = edgeOf(inside);
  if (hugRoughWalls(inside, edge, walls, Math.max(slack, Math.floor(ROUGHNESS * ball))))
    edge = edgeOf(inside);
  const rim = edge
    .filter(({ x, y }) => !walls.values[y * width + x])
    .map(({ x, y }) => ({ x: x + box.left, y: y + box.top }));
  return { box, inside, rim, corridor, closedShare: 1 - rim.length / edge.length };
}

/** The lengths of the runs of open cells along a row or a column. */
function openings({ width, height, values }: Mask, isRow: boolean, line: number): number[] {
  const [start, step, count] = isRow ? [line * width, 1, width] : [line, width, height];
  const lengths = [0];
  for (let index = 0; index < count; index++) {
    if (values[start + index * step] === 0) lengths[lengths.length - 1]!++;
    else if (lengths.at(-1) !== 0 || lengths.length === 1) lengths.push(0);
  }
  return lengths;
}

function corridorOf(walls: Mask, slack: number): number {
  const lengths = [true, false].flatMap((isRow) => {
    const lines = isRow ? walls.height : walls.width;
    const count = Math.min(lines, SAMPLED_LINES);
    return Array.from({ length: count }, (_, index) =>
      openings(walls, isRow, Math.floor(((index + 0.5) * lines) / count)).slice(1, -1),
    ).flat();
  });
  // A line that grazes a rough wall meets many tiny openings, which hold next to none of the paper.
  const total = (some: readonly number[]): number => some.reduce((sum, length) => sum + length, 0);
  const wide = lengths.filter((length) => length > slack);
  const usual = total(wide) > 0.95 * total(lengths) ? wide : lengths;
  return usual.sort((a, b) => a - b)[Math.floor(usual.length / 3)] ?? 1;
}

function longestOpening(walls: Mask): number {
  const sides = [
    openings(walls, true, 0),
    openings(walls, true, walls.height - 1),
    openings(walls, false, 0),
    openings(walls, false, walls.width - 1),
  ];
  return sides.flat().reduce((most, length) => Math.max(most, length));
}

/** The set cells that lie at the mask's border or beside a clear one. */
function edgeOf(inside: Mask): Cell[] {
  const { width, height, values } = inside;
  const edge = new Set<number>();
  const add = (x: number, y: number): unknown =>
    x >= 0 && x < width && values[y * width + x] === 1 && edge.add(y * width + x);
  for (let x = 0; x < width; x++) for (const y of [0, height - 1]) add(x, y);
  for (let y = 0; y < height; y++) for (const x of [0, width - 1]) add(x, y);
  partsOf(inside, 0, false).eachRun((_, y, from, to) => {
    add(from - 1, y);
    add(to, y);
    for (let x = from; x < to; x++) {
      if (y > 0) add(x, y - 1);
      if (y < height - 1) add(x, y + 1);
    }
  });
  return Array.from(edge, (at) => ({ x: at % width, y: Math.floor(at / width) }));
}
