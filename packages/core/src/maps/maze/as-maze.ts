import { say } from "../../errors.js";
import type { Cell } from "../../types.js";
import type { MapFile } from "../format.js";
import { listed, type Note, theOption } from "../messages.js";
import type { Cells, GridMap, ReadOptions } from "../types.js";
import { gapsOf } from "./gaps.js";
import { type Candidate, isInside, type Outline, outlinesOf } from "./outline.js";
import { type Mask, partsOf } from "./parts.js";

/** Less of a wall than this is a few obstacles, with no outside. */
const LEAST_CLOSED_SHARE = 0.6;
/** A large letter may have two gaps too, but it is not this many corridors across. */
const LEAST_CORRIDORS = 4;
const MOST_LISTED = 6;

interface Maze {
  readonly cells: Cells;
  readonly hasEnds: boolean;
  /** Says which ends were taken, or why none. */
  tell(note: Note, replaced: ReadOptions["replaced"]): void;
}

export function maskOf({ width, height, walls }: GridMap): Mask {
  return { width, height, values: walls };
}

/** The size of the room that joins a start to a goal, as a share of the largest room; 0 if none does. */
export function wayThrough(map: GridMap): number {
  const rooms = partsOf(maskOf(map), 0, false);
  const entered = new Set(map.sources.map(({ x, y }) => rooms.at(x, y)));
  const joining = map.targets.map(({ x, y }) => rooms.at(x, y)).find((room) => entered.has(room));
  if (joining === undefined) return 0;
  return rooms.sizes[joining]! / rooms.sizes.reduce((most, size) => Math.max(most, size));
}

/** Turns a cell into the one that the user knows it as. */
type Naming = (cell: Cell) => Cell;

/** The middle cell of a mark or a gap. */
export function middleOf(cells: readonly Cell[], naming?: Naming): string {
  const [meanX, meanY] = (["x", "y"] as const).map(
    (axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length,
  );
  const away = ({ x, y }: Cell): number => (x - meanX!) ** 2 + (y - meanY!) ** 2;
  const middle = cells.reduce((best, cell) => (away(cell) <= away(best) ? cell : best));
  const { x, y } = naming?.(middle) ?? middle;
  return `${x},${y}`;
}

function withNoteOnOthers(maze: Maze, map: Cells, outline: Candidate, naming?: Naming): Maze {
  const isMaze = (other: Outline): boolean =>
    other.closedShare >= LEAST_CLOSED_SHARE &&
    Math.min(other.inside.width, other.inside.height) >= LEAST_CORRIDORS * other.corridor &&
    enclosed(map, other, naming).hasEnds;
  const cornerOf = ({ box }: Outline): string => middleOf([{ x: box.left, y: box.top }], naming);
  return {
    ...maze,
    tell(note, replaced) {
      for (const other of outline.others()) {
        if (!isMaze(other)) continue;
        note(
          say`Only the maze with its corner at ${cornerOf(outline)} was read, and not that at ${cornerOf(other)}. For that one, save it alone, or give its ends without ${theOption("maze")}.`,
        );
        break;
      }
      maze.tell(note, replaced);
    },
  };
}

function mazeOf(map: Cells, naming?: Naming): Maze {
  let likeliest: Maze | undefined;
  for (const outline of outlinesOf(maskOf(map))) {
    if (outline.closedShare < LEAST_CLOSED_SHARE) continue;
    const maze = enclosed(map, outline, naming);
    if (maze.hasEnds) return withNoteOnOthers(maze, map, outline, naming);
    likeliest ??= maze;
  }
  const hasEnds = map.sources.length > 0 && map.targets.length > 0;
  return (
    likeliest ?? {
      cells: map,
      hasEnds,
      tell: (note) => note(say`No outer wall was found, so nothing was closed off.`),
    }
  );
}

/** The map with all that lies outside its outer wall made wall. Gaps in that wall stand in for ends that it lacks. */
export function asMaze(map: Cells, { note, options }: MapFile, naming?: Naming): Cells {
  const maze = mazeOf(map, naming);
  const { replaced } = options;
  if (!(replaced?.start && replaced.goal) || maze.cells === map) maze.tell(note, replaced);
  return maze.cells;
}

function enclosed(map: Cells, outline: Outline, naming?: Naming): Maze {
  const placeOf = (gap: readonly Cell[]): string => middleOf(gap, naming);
  const { width, height } = map;
  const { box, inside } = outline;
  const walls = new Uint8Array(width * height).fill(1);
  partsOf(inside, 1, false).eachRun((_, y, from, to) => {
    const start = (box.top + y) * width + box.left;
    walls.set(map.walls.subarray(start + from, start + to), start + from);
  });
  const costs = map.costs?.map((cost, cell) => (walls[cell] ? Infinity : cost));
  const within = (cells: readonly Cell[]): Cell[] => cells.filter((cell) => isInside(outline, cell));
  let [sources, targets] = [within(map.sources), within(map.targets)];
  const result = (tell: Maze["tell"]): Maze => ({
    cells: { ...map, walls, ...(costs && { costs }), sources, targets },
    hasEnds: sources.length > 0 && targets.length > 0,
    tell,
  });
  if (sources.length > 0 && targets.length > 0) return result(() => {});

  const tellOf =
    (taken: Partial<Record<"start" | "goal", readonly Cell[] | false>>): Maze["tell"] =>
    (note, replaced) => {
      const ends = (["start", "goal"] as const).flatMap((role) => {
        const gap = taken[role];
        return gap && !replaced?.[role] ? `at ${placeOf(gap)} as the ${role}` : [];
      });
      if (ends.length > 0) note(say`The maze was read with the gap ${ends.join(", and the one ")}.`);
    };
  const gaps = gapsOf(outline, { width, height, values: walls });
  const awayFrom = (marks: readonly Cell[], [cell]: readonly Cell[]): number =>
    marks.reduce((least, { x, y }) => Math.min(least, Math.hypot(x - cell!.x, y - cell!.y)), Infinity);
  if (gaps.length === 2) {
    // A mark outside the wall, such as an arrow, or a lone one within it, tells which gap is which.
    const lead = (gap: readonly Cell[]): number =>
      map.sources.length > 0
        ? awayFrom(map.sources, gap)
        : map.targets.length > 0
          ? -awayFrom(map.targets, gap)
          : 0;
    const [wayIn, wayOut] = gaps.toSorted((a, b) => lead(a) - lead(b)) as [Cell[], Cell[]];
    const [needsStart, needsGoal] = [sources.length === 0, targets.length === 0];
    [sources, targets] = [needsStart ? wayIn : sources, needsGoal ? wayOut : targets];
    return result(tellOf({ start: needsStart && wayIn, goal: needsGoal && wayOut }));
  }
  if (gaps.length === 1 && sources.length + targets.length > 0) {
    const role = sources.length > 0 ? "goal" : "start";
    [sources, targets] = role === "goal" ? [sources, gaps[0]!] : [gaps[0]!, targets];
    return result(tellOf({ [role]: gaps[0]! }));
  }
  const places = gaps.length > 0 && gaps.length <= MOST_LISTED ? ` (at ${listed(gaps.map(placeOf))})` : "";
  const count = gaps.length === 1 ? "1 gap" : `${gaps.length || "no"} gaps`;
  return result((note) =>
    note(say`The maze's ends are not plain: it lacks two marks, and its outer wall has ${count}${places}.`),
  );
}

/** Whether there may be room round the walls. It looks only at the map's edge, so it is quick. */
export function hasOutside({ width, height, walls }: GridMap): boolean {
  let open = 0;
  for (let x = 0; x < width; x++) open += 2 - walls[x]! - walls[(height - 1) * width + x]!;
  for (let y = 0; y < height; y++) open += 2 - walls[y * width]! - walls[(y + 1) * width - 1]!;
  return open >= Math.min(width, height);
}

/** Whether a path goes round a maze where it should go through. It may well start and end outside. */
export function runsOutside(map: GridMap, path: readonly Cell[]): boolean {
  for (const outline of outlinesOf(maskOf(map))) {
    if (outline.closedShare < LEAST_CLOSED_SHARE) continue;
    const within = path.map((cell) => isInside(outline, cell));
    const outside = within.filter((is) => !is).length;
    const between = within.slice(within.indexOf(true), within.lastIndexOf(true)).filter((is) => !is).length;
    if (between > outline.corridor || outside * 2 > path.length) return true;
  }
  return false;
}
