// Which lines below a heading are rows, and what their spaces mean.
import { type MessageParts, option, say } from "../../errors.js";
import { badFile, type Note, theOption } from "../messages.js";
import { isBlank, type Line, quote } from "../text.js";
import { type SizeLine, statedWidth } from "./heading.js";
import { type Layout, splitRow } from "./layout.js";
import { type Legend, NUMBERS } from "./legend.js";
import type { Symbols } from "./paint.js";
import { hasOwnOpenSymbol } from "./spacing.js";

export interface Body {
  readonly rows: readonly Line[];
  readonly width: number;
  readonly symbolsOf: (line: Line) => Symbols;
}

interface Drawing {
  readonly lines: readonly Line[];
  /** The lines that hold a symbol. */
  readonly filled: readonly Line[];
  readonly layout: Layout;
  readonly legend: Legend;
  readonly note: Note;
}

/** A line of commas is a spreadsheet's empty row, unless commas are cells. */
export function isFilled(line: Line, { options, isGiven }: Pick<Legend, "options" | "isGiven">): boolean {
  if (!isBlank(line)) return true;
  return [...line.text].some(
    (symbol) => /\S/.test(symbol) && (options.separator === "none" || isGiven(symbol)),
  );
}

export function bodyOf(
  lines: readonly Line[],
  layout: Layout,
  legend: Legend,
  size: SizeLine | undefined,
  note: Note,
): Body {
  const drawing = { lines, filled: lines.filter((line) => isFilled(line, legend)), layout, legend, note };
  const body = spacesAreCells(drawing) ? raggedBody(drawing, size) : evenBody(drawing);
  const isStated = size && statedWidth(size, body.rows.length);
  const gap = body.rows.findIndex((line, y) => y > 0 && line.number > body.rows[y - 1]!.number + 1);
  const empty = gap < 0 ? undefined : lines[lines.indexOf(body.rows[gap]!) - 1]!;
  if (empty && !isFilled(empty, legend) && !isStated && !isDoubleSpaced(body.rows)) {
    note(
      say`Line ${empty.number} is empty and was left out, so the rows above and below it were joined. If they are two maps, save each alone, or set ${option("skip")} to ${empty.number} for the lower one.`,
    );
  }
  return body;
}

function isDoubleSpaced(rows: readonly Line[]): boolean {
  return rows.length > 2 && rows.every((line, y) => line.number === rows[0]!.number + 2 * y);
}

function trimmedSymbols(line: Line, layout: Layout): Symbols {
  return splitRow(line.text.trimEnd(), layout.separator);
}

function isLineOfSpaces({ text }: Line): boolean {
  return /^ +$/.test(text);
}

function spacesAreCells({ lines, filled, layout, legend }: Drawing): boolean {
  const uses = (symbol: string): boolean =>
    filled.some((line) => trimmedSymbols(line, layout).includes(symbol));
  const isPacked = layout.separator === "";
  if (isPacked && lines.some(({ text }) => text.includes(" "))) {
    if (legend.isGiven(" ")) return true;
    if (!hasOwnOpenSymbol(filled, legend)) {
      const hasSpaces = lines.some(isLineOfSpaces) || filled.some(({ text }) => text.trim().includes(" "));
      if (hasSpaces && (legend.named(" ") ?? legend.others)) return true;
    } else if (!uses(" ") && new Set(filled.map((line) => trimmedSymbols(line, layout).length)).size === 1)
      return false;
  }
  // A spreadsheet in which only the walls and the marks are filled in.
  const isSheet = layout.separator !== "" && layout.separator !== " " && legend.others === "open";
  const hasEmptyField = (): boolean =>
    uses(" ") ||
    lines.some((line) => line.text !== "" && typedLength(line, layout) > trimmedSymbols(line, layout).length);
  if (isSheet && !hasOwnOpenSymbol(filled, legend, layout.separator) && hasEmptyField()) return true;
  if (layout.defaults === NUMBERS) return false;
  return uses(" ") || (!uses(".") && [...layout.defaults.wall].some(uses));
}

/** Where every cell is written out, empty rows and margins mean nothing, and a short row is a mistake. */
function evenBody({ filled: rows, layout, legend, note }: Drawing): Body {
  if (
    layout.separator === "" &&
    rows.some(({ text }) => text.includes(" ")) &&
    legend.others === "open" &&
    !hasOwnOpenSymbol(rows, legend)
  )
    note(
      say`The spaces round the map were left out. If they are cells, name the space with ${theOption("open")}.`,
    );
  const margin = marginOf(rows, layout);
  const symbolsOf = (line: Line): Symbols => trimmedSymbols(line, layout).slice(margin);
  return { rows, width: symbolsOf(rows[0]!).length, symbolsOf };
}

function marginOf(rows: readonly Line[], layout: Layout): number {
  const indentOf = (line: Line): number => {
    const symbols = trimmedSymbols(line, layout);
    let indent = 0;
    while (symbols[indent] === " ") indent++;
    return indent;
  };
  return rows.reduce((least, line) => least && Math.min(least, indentOf(line)), Infinity);
}

/** Where spaces are cells, an editor may have cut them off the ends of lines, or added some. */
function raggedBody(drawing: Drawing, size: SizeLine | undefined): Body {
  const { filled, layout, legend, note } = drawing;
  const drawnWidth = widthOf(drawing);
  const rows = raggedRows(drawing, drawnWidth, size);
  const width = Math.max(drawnWidth, (size && statedWidth(size, rows.length)) ?? 0);
  if (!size) noteOuterBlanks(drawing, rows, width);
  if (marginOf(filled, layout) > 0 && legend.others !== "wall" && !legend.isGiven(" ") && !size) {
    note(
      say`The margin on the left was read as open cells. To close it, remove it or use ${theOption("maze")}.`,
    );
  }
  const symbolsOf = (line: Line): Symbols => {
    const symbols = trimmedSymbols(line, layout);
    return typeof symbols === "string"
      ? symbols.padEnd(width)
      : Array.from({ length: width }, (_, x) => symbols[x] ?? " ");
  };
  return { rows, width, symbolsOf };
}

/** Blanks at the end of every line may be a corridor, but are likelier an editor's or a spreadsheet's. */
function widthOf({ filled, layout, legend, note }: Drawing): number {
  const drawn = filled.reduce((most, line) => Math.max(most, trimmedSymbols(line, layout).length), 0);
  const typed = filled.reduce((least, line) => Math.min(least, typedLength(line, layout)), Infinity);
  if (typed <= drawn || hasOwnOpenSymbol(filled, legend, layout.separator) || layout.separator === " ")
    return drawn;
  if (legend.options.separator) return typed;
  note(say`The blanks that end every line were left out. If they are cells, ${keepBlanks(layout)}.`);
  return drawn;
}

function keepBlanks({ separator }: Layout): MessageParts {
  const name = separator === "" ? "none" : separator === "\t" ? "tab" : quote(separator);
  return say`set ${option("separator")} to ${name}`;
}

/** A blank line above or below the map could join open cells of its edge, and behind a wall it is a region. */
function noteOuterBlanks(
  { lines, filled, layout, legend, note }: Drawing,
  rows: readonly Line[],
  width: number,
): void {
  if (legend.options.separator || hasOwnOpenSymbol(filled, legend, layout.separator)) return;
  for (const [edge, step] of [
    [rows[0]!, -1],
    [rows.at(-1)!, 1],
  ] as const) {
    const outer = lines[lines.indexOf(edge) + step];
    if (outer && width > 1 && typedLength(outer, layout) >= width)
      note(say`Line ${outer.number} is blank and was left out. If it is a row, ${keepBlanks(layout)}.`);
  }
}

function typedLength({ text }: Line, { separator }: Layout): number {
  return (separator === "" ? splitRow(text, "") : text.split(separator)).length;
}

function raggedRows(
  { lines, filled, layout, legend, note }: Drawing,
  width: number,
  size: SizeLine | undefined,
): readonly Line[] {
  const isPacked = layout.separator === "";
  const isWall = (symbol = " "): boolean => symbol === "#" || legend.named(symbol) === "wall";
  const isBetween = ({ number }: Line): boolean =>
    number > filled[0]!.number && number < filled.at(-1)!.number;
  const isSpelledOut = (line: Line): boolean => typedLength(line, layout) === width;
  const isFramed = filled.every((line) => isWall(trimmedSymbols(line, layout)[0]));
  const isFramedByHashes = filled.every((line) => trimmedSymbols(line, layout)[0] === "#");
  const isSettled = Boolean(legend.options.separator);
  const top = [...trimmedSymbols(filled[0]!, layout)];
  const isClosedIn = isFramed && top.length === width && top.every(isWall);
  const hasRowsOfSpaces = isPacked && !isClosedIn && !isDoubleSpaced(filled);
  // Blanks that end every line are left out of the width, but an outer row of spaces has them too.
  const isAsLongAsAll = ({ text }: Line): boolean => filled.every((line) => line.text.length === text.length);
  const isFullLength = (line: Line): boolean => (isPacked ? line.text.length >= width : isSpelledOut(line));
  const isLikelyOuterRow = (line: Line): boolean =>
    (isSpelledOut(line) || (isPacked && isAsLongAsAll(line))) &&
    (!isFramed || (!isClosedIn && (isPacked || !isFramedByHashes)));
  const isOpenRow = (line: Line): boolean =>
    isBetween(line)
      ? (isSpelledOut(line) && (isPacked || !isClosedIn)) || (hasRowsOfSpaces && isLineOfSpaces(line))
      : width > 1 && (isSettled ? isFullLength(line) : isLikelyOuterRow(line));

  const spelled = lines.filter((line) => isFilled(line, legend) || isOpenRow(line));
  const withGaps = lines.filter((line) => isBetween(line) || isFilled(line, legend) || isSpelledOut(line));
  const exact = lines.filter((line) => isFilled(line, legend) || isSpelledOut(line));
  const stated = size && [spelled, withGaps, exact, filled].find((rows) => statedWidth(size, rows.length));
  if (stated) return stated;
  const gap = withGaps.find((line) => !isFilled(line, legend) && !isSpelledOut(line) && !isOpenRow(line));
  if (gap && !isFramed && !isDoubleSpaced(filled)) {
    throw badFile(
      `Line ${gap.number} is empty, and may or may not be a row of open cells. Remove it, or draw its cells as dots.`,
    );
  }
  const isDoubtful = (line: Line): boolean =>
    isClosedIn || !isSpelledOut(line) || (isFramed && !isPacked && !isBetween(line));
  const doubtful = spelled.find((line) => !isFilled(line, legend) && isDoubtful(line));
  if (doubtful) {
    const blanks = isPacked ? "spaces" : "empty fields";
    note(say`Line ${doubtful.number} holds only ${blanks}, and was read as a row. If it is none, remove it.`);
  }
  return spelled;
}
