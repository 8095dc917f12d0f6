// Finds where an edge list's edges start. A line whose words come again as names is an edge.
// Any other doubtful line gets a note, whichever way it is taken.
import { isNumeral } from "../fields.js";
import { hasLetter, type Line, quote } from "../text.js";
import { costAmong, looksLikeCost } from "./cost.js";
import { type Header, headerInComment, headerOf, namedEnds } from "./header.js";
import type { Row, Style } from "./row.js";

const MAX_HEADING_ROWS = 20;
/** Up to this many words may be two names, as in "New York Los Angeles". */
const MAX_UNQUOTED_WORDS = 5;
/** pandas numbers the columns that have no names. */
const COLUMN_NUMBERS = /^0([,;\t])1(?:\1(?:2))?$/;
const TITLE_WORD =
  /(?<!\S)(?:(?:di|sub)?graphs?|networks?|edges|edge list|adjacency|example|figure|sample|input|test|case|export(?:ed)?|title)(?![^\s:,;.])/i;

export function isPlainTitle(text: string): boolean {
  return TITLE_WORD.test(text);
}

export function skippedNote({ number, text }: Line): string {
  return `Line ${number}, ${quote(text.trim())}, was skipped as a heading. If it is part of the graph, move it below another line.`;
}

export function keptNote({ number, text }: Line, rival = "a heading"): string {
  return `Line ${number}, ${quote(text.trim())}, was read as an edge. If it is ${rival}, put # before it.`;
}

function comesAgain(name: string | undefined, row: Row, below: readonly Row[]): boolean {
  return (
    !!name &&
    !isNumeral(name) &&
    below.some((other) => other.line.text !== row.line.text && other.fields.includes(name))
  );
}

/** pandas and R number their rows in a column without a name. A matrix has the same numbers along its top. */
function isOverRowNumbers({ fields }: Row, below: readonly Row[]): boolean {
  const numbers = below.map((row) => row.fields[0]);
  const first = numbers[0] === "0" ? 0 : 1;
  return (
    fields[0] === "" &&
    (fields.length === 3 || fields.length === 4) &&
    below.length > 0 &&
    numbers.every((number, index) => number === String(first + index)) &&
    numbers.join() !== fields.slice(1).join()
  );
}

function isKnownHeader(row: Row, below: readonly Row[]): boolean {
  if (isOverRowNumbers(row, below)) return true;
  const ends = namedEnds(row.fields);
  if (!ends || row.links.length > 0) return false;
  // "Roads from a to b" is a sentence.
  const width = Math.max(3, ...below.map((other) => other.fields.length));
  if (row.fields.length > width && !/[\t,;|]/.test(row.line.text)) return false;
  return costAmong(row.fields) >= 0 || !ends.some((column) => comesAgain(row.fields[column], row, below));
}

/** `name1,name2` or `city_a,city_b`, above names of another shape. */
function isPairOfLabels([first, second]: readonly string[], below: readonly Row[]): boolean {
  const stem = /^(.{2,}?)[ _.]?(?:1|(?<=[ _.])a)$/i.exec(first!)?.[1] ?? /^(.*[a-z])A$/.exec(first!)?.[1];
  return (
    !!stem && second!.startsWith(stem) && /[2b]$/i.test(second!) && !below[0]!.fields[0]?.startsWith(stem)
  );
}

type Kind = "edge" | "doubtful edge" | "header" | "doubtful header" | "title" | "doubtful title";

/** How a line compares with those below it. */
interface Likeness {
  /** The later half of them, which holds no titles. */
  readonly body: readonly Row[];
  readonly names: readonly string[];
  /** How many of the line's first three words come again. */
  readonly again: number;
  /** Whether it has their separator, and whether it also has as many fields. */
  readonly isAlike: boolean;
  readonly isAsWide: boolean;
}

/** Of a line that is not two names and perhaps a cost. As an "edge" it will be refused, with its place. */
function kindOfMisfit({ fields, masked }: Row, { body, again, isAlike, isAsWide }: Likeness): Kind {
  if (isPlainTitle(masked.text)) return "title";
  if (again > 0 && (fields.length === 1 || (isAlike && (again > 1 || fields.length <= 3)))) return "edge";
  if (!isAsWide) {
    // Such as "New York Boston 200", whose name lacks its quotes.
    const endsInCost = isAlike && looksLikeCost(fields.at(-1)!) && body.some((row) => row.fields.length > 2);
    if (endsInCost && again > 0) return "edge";
    return fields.length <= MAX_UNQUOTED_WORDS || endsInCost ? "doubtful title" : "title";
  }
  const isOverNumbers = fields.some(
    (field, column) => hasLetter(field) && body.every((other) => looksLikeCost(other.fields[column] ?? "")),
  );
  if (!isOverNumbers || fields.some(looksLikeCost)) return "edge";
  return costAmong(fields) >= 0 ? "header" : "doubtful header";
}

/** Of a line that could be an edge. */
function kindOfPair({ fields, line, masked }: Row, below: readonly Row[], likeness: Likeness): Kind {
  const { body, names, again, isAlike, isAsWide } = likeness;
  const [first = "", second = "", cost] = fields.filter(Boolean);
  if (again > 0) return "edge";
  if (isPlainTitle(masked.text)) return "doubtful title";
  const areWords = /^\p{L}{3}/u.test(first) && /^\p{L}{2}/u.test(second);
  if (cost === undefined && !isNumeral(second)) {
    if (names.every(isNumeral) || isPairOfLabels([first, second], body))
      return isAsWide ? "doubtful header" : "doubtful title";
    const standsApart = below[0]!.line.number > line.number + 1 && /^\p{Lu}\p{Ll}+ \p{Ll}/u.test(line.text);
    if (areWords && (standsApart || names.every((name) => name.length <= 2))) return "doubtful title";
  }
  if (!isAlike && /^\p{L}{3}/u.test(first)) return "doubtful title";
  return areWords && below.length > 1 ? "doubtful edge" : "edge";
}

function isPair(words: readonly string[]): boolean {
  return (
    words.length === 2 || (words.length === 3 && (looksLikeCost(words[2]!) || words[2]!.startsWith("{")))
  );
}

/** What seems a header may be an edge too, since "from" and "to" are names in a graph of words. */
function kindAboveHeader(row: Row, below: readonly Row[]): Kind {
  const words = row.fields.filter(Boolean);
  if (!isPair(words)) return "title";
  if (words.some((word) => comesAgain(word, row, below))) return "edge";
  return isPlainTitle(row.masked.text) ? "title" : "doubtful title";
}

function kindOf(row: Row, below: readonly Row[], { separator }: Style): Kind {
  const { fields, links, line, masked } = row;
  if (links.some((link) => link !== "plain") && !/\S\s+\S+\s+\S+\s*-- /.test(masked.text)) return "edge";
  const words = fields.filter(Boolean);
  const body = below.slice(-Math.ceil(below.length / 2));
  const names = body.flatMap((other) => other.fields.filter(Boolean).slice(0, 2));
  if (COLUMN_NUMBERS.test(line.text.trim())) {
    if (!names.some(isNumeral)) return "doubtful header";
    // Most lists that count from 0 start so, and go on from one of those two nodes.
    const goesOn = ["0", "1"].includes(below[0]?.fields[0] ?? "0");
    if (line.number === 1 && !goesOn) return "doubtful edge";
  }
  // "Graph:" is a title, and "graph:" a node without edges.
  if (/^\s*[^\s\p{Lu}]+:\s*$/u.test(masked.text)) return "edge";
  if (!hasLetter(line.text) || isNumeral(words[0] ?? "") || /^\s*\S+:\s*$/.test(masked.text)) {
    // Such as "2024 road survey".
    const isSentence = words.length > 2 && words.slice(1).every((word) => /^\p{L}{2,}$/u.test(word));
    return isPlainTitle(masked.text) || (isSentence && names.every(isNumeral)) ? "doubtful title" : "edge";
  }
  const again = words.slice(0, 3).filter((word) => comesAgain(word, row, below)).length;
  const isLinked = body.some((other) => other.links.length > 0);
  if (links.length > 0 && (isLinked || again > 0)) return "edge";

  const isAlike = !isLinked && links.length === 0 && (separator === " " || masked.text.includes(separator));
  const isAsWide = isAlike && body.some((other) => other.fields.length === fields.length);
  const likeness = { body, names, again, isAlike, isAsWide };
  return isPair(words) ? kindOfPair(row, below, likeness) : kindOfMisfit(row, likeness);
}

/** `start` is the first of the rows that is no title or header. */
export function findHeader(
  rows: readonly Row[],
  comments: readonly Line[],
  style: Style,
  notes: string[],
): { header: Header; start: number } {
  let headerRow: Row | undefined;
  let start = 0;
  for (; start < Math.min(rows.length, MAX_HEADING_ROWS); start++) {
    const row = rows[start]!;
    const below = rows.slice(start + 1);
    if (isKnownHeader(row, below)) return { header: headerOf(row, below, notes), start: start + 1 };
    if (below.length === 0) break;
    const isAboveHeader = below
      .slice(0, 3)
      .some((next, index) => isKnownHeader(next, below.slice(index + 1)));
    const kind =
      isAboveHeader && hasLetter(row.line.text) ? kindAboveHeader(row, below) : kindOf(row, below, style);
    if (kind === "doubtful edge" && !headerRow) notes.push(keptNote(row.line));
    if (kind.endsWith("edge")) break;
    if (kind.startsWith("doubtful")) notes.push(skippedNote(row.line));
    headerRow = kind.endsWith("header") ? row : undefined;
  }
  const body = rows.slice(start);
  // Among many columns with unknown names, the ends might be any two.
  if (headerRow && headerRow.fields.filter(Boolean).length > 3) headerRow = undefined;
  if (body.length > 0) headerRow ??= headerInComment(comments, body, style);
  if (headerRow) return { header: headerOf(headerRow, body, notes), start };
  // A spreadsheet's table need not start in its first column.
  const from = Math.max(0, Math.min(...body.map((row) => row.fields.findIndex(Boolean))));
  return { header: { from, to: from + 1, cost: from + 2, width: from + 3, direction: -1 }, start };
}
