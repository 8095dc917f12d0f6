/** Tells what kind of ground a map has, from a sample of its cells, so that a search takes the kernel that suits it. */
import type { Neighbourhood } from "../../model/moves.js";
import type { WallBits } from "../../model/wall-bits.js";

/** Each is the upper or the lower half of a tile. */
const SAMPLES = 256;

/** Counts in the sample. Each cell stands for the square of four that it is the top left of. */
interface Survey {
  readonly cells: number;
  /** Moves to the right and down. */
  readonly links: number;
  /** Of open cells along a row. */
  readonly runs: number;
  readonly squares: number;
  /** Corners of walls that jut into open ground, and those that open ground runs into. */
  readonly juts: number;
  readonly nooks: number;
}

const known = new WeakMap<WallBits, Survey>();

function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function takeSurvey({ words, tilesWide }: WallBits): Survey {
  const count = words.length;
  let cells = 0;
  let links = 0;
  let runs = 0;
  let squares = 0;
  let juts = 0;
  let nooks = 0;
  for (let sample = 0; sample < Math.min(count, SAMPLES); sample++) {
    // Steps of the golden ratio fall in with no pattern of rooms.
    const at = count <= SAMPLES ? sample : Math.floor(((sample * 0.6180339887) % 1) * count);
    const below = at & 1 ? at - 1 + tilesWide * 2 : at + 1;
    const hasRight = ((at >> 1) + 1) % tilesWide !== 0;
    const own = ~words[at]!;
    const beside = hasRight ? ~words[at + 2]! : 0;
    const down = (own >>> 8) | (below < count ? ~words[below]! << 24 : 0);
    const downBeside = (beside >>> 8) | (hasRight && below < count ? ~words[below + 2]! << 24 : 0);
    const right = ((own >>> 1) & 0x7f7f7f7f) | ((beside & 0x01010101) << 7);
    const across = ((down >>> 1) & 0x7f7f7f7f) | ((downBeside & 0x01010101) << 7);
    const corners = own ^ right ^ down ^ across;
    const hasOpenRow = (own & right) | (down & across);
    cells += bitCount(own);
    links += bitCount(own & right) + bitCount(own & down);
    runs += bitCount(own & ~right);
    squares += bitCount(own & right & down & across);
    if (corners === 0) continue;
    juts += bitCount(corners & hasOpenRow);
    nooks += bitCount(corners & ~hasOpenRow);
  }
  return { cells, links, runs, squares, juts, nooks };
}

function surveyOf(walls: WallBits): Survey {
  if (!known.has(walls)) known.set(walls, takeSurvey(walls));
  return known.get(walls)!;
}

/**
 * A tree has one link for each cell, and no open square. These leave room for a few loops and halls,
 * and for more loops where the sweep is dearest.
 */
const MOST_LINKS_PER_CELL: Record<Neighbourhood, number> = { four: 1.035, eight: 1.05, "eight-no-cut": 1.1 };
const MOST_SQUARES_PER_CELL = 0.04;

/** Whether a map is mostly corridors one cell wide, where following them beats sweeping tiles. */
export function isMaze(walls: WallBits, moves: Neighbourhood): boolean {
  const { cells, links, squares } = surveyOf(walls);
  return squares < cells * MOST_SQUARES_PER_CELL && links < cells * MOST_LINKS_PER_CELL[moves];
}

/** On a smaller map, a sample says too little, and any search takes microseconds. */
const FEWEST_CELLS_TO_CUT = 64 * 64;
const MOST_CORNERS_PER_CELL = 10 / 64;
/** Waves meet behind each island of wall, which costs the rectangles as much as a dozen corners. */
const MOST_ISLANDS_PER_CELL = 0.15 / 64;

/** Whether a map's open ground falls into so few rectangles that searching those beats sweeping tiles. */
export function hasFewRectangles(walls: WallBits): boolean {
  if (walls.width * walls.height < FEWEST_CELLS_TO_CUT) return false;
  const { cells, juts, nooks } = surveyOf(walls);
  // Once round an island, there are four more juts than nooks.
  return juts + nooks <= cells * MOST_CORNERS_PER_CELL && (juts - nooks) / 4 <= cells * MOST_ISLANDS_PER_CELL;
}

/** Writing a run costs the rectangles as much as this many cells cost the sweep. */
const CELLS_PER_RUN = 3.5;

/** Whether a map's rows are cut into such short runs, as by upright aisles, that the sweep writes a field sooner. */
export function hasShortRuns(walls: WallBits): boolean {
  const { cells, runs } = surveyOf(walls);
  return runs * CELLS_PER_RUN > cells;
}
