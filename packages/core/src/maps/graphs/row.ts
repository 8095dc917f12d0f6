// Cuts one line of an edge list into fields.
import { isNumeral, separatorOf } from "../fields.js";
import type { Line } from "../text.js";
import { looksLikeCost } from "./cost.js";
import { MAX_ROW_LENGTH } from "./limits.js";
import { MaskedLine } from "./masked.js";

export type Link = "forward" | "backward" | "both" | "plain";

export interface Row {
  readonly line: Line;
  readonly masked: MaskedLine;
  /** With links, the names that they join, and then perhaps a cost. */
  readonly fields: readonly string[];
  /** The arrows or dashes between the names, if any. */
  readonly links: readonly Link[];
}

/** How the rows of one file are written. */
export interface Style {
  /** A space stands for any white space, and a dash for one without spaces round it: `a-b`. */
  readonly separator: string;
  /** Whether `Room 1 -> Room 2` ends in a name, and not in a cost. */
  readonly namesEndInNumbers: boolean;
  /** Whether `a,b: 2` ends in a cost, and not in a name. */
  readonly costsStandApart: boolean;
}

const ARROW = /(<--?>|↔|--?>|=>|→|<--?|←)/;
const ARROW_IN_WORD = new RegExp(`\\p{L}${ARROW.source}\\p{L}`, "u");
const LINK = new RegExp(`(${ARROW.source.slice(1, -1)}|--|\\s[-–—]\\s)`);
const COST_AFTER_MARK = /^(.*?)(?:[:,;\t|]|[([](?:\w+ ?=)?) *([^\s()[\]]+?)[)\]]?$/;
const COST_APART = /(?<=\S) ?[:=] +(-?[\d.]+)\s*$/;
/** `a -3-> b`, `a --(3)-- b` and Mermaid's `a -->|3| b`. */
const COST_IN_LINK = /(?<=\S) +--?[([]?([\d.]+)[)\]]?(--?>|--?) +(?=\S)| ?(--?>) ?\|([\d.]+)\| ?/;
/** After `0,0 ->`, the 1 of `0,1` is no cost. */
const CELL = /^-?\d+,-?\d+$/;
const CELL_AND_COST = /^(-?\d+,-?\d+)(?:[\s:,;]+([\d.]+))?$/;
export const SEPARATORS = "\t;|,";
const SAMPLE_ROWS = 50;

function linkOf(symbol: string): Link {
  const isBack = /[<←]/.test(symbol);
  const isForward = /[>→]/.test(symbol);
  if (isBack !== isForward) return isBack ? "backward" : "forward";
  return isBack || /--|↔/.test(symbol) ? "both" : "plain";
}

/** Unlike a map's `splitFields`, it meets no quotes, which are masked. */
function split(text: string, separator: string): string[] {
  if (separator === " ") return text.trim().split(/\s+/);
  const inner = separator === "|" ? text.trim().replace(/^\|/, "") : text;
  const fields = inner.split(separator).map((field) => field.trim());
  while (fields.at(-1) === "") fields.pop();
  return fields;
}

/** What follows the last arrow: a name, and perhaps a cost. */
function nameAndCost(text: string, style: Style): string[] {
  const marked = COST_AFTER_MARK.exec(text);
  const spaced = /^(.*\S)\s+(\S+)$/.exec(text);
  if (spaced && /^\d+$/.test(spaced[1]!)) return [spaced[1]!, spaced[2]!.replace(/^\((.*)\)$/, "$1")];
  if (spaced && !style.namesEndInNumbers && !/[:,;|]$/.test(spaced[1]!) && looksLikeCost(spaced[2]!)) {
    return spaced.slice(1);
  }
  // After a comma there may be more neighbours, which must fail as a cost.
  if (marked && (looksLikeCost(marked[2]!) || /[,;\t]/.test(text))) return [marked[1]!.trim(), marked[2]!];
  const afterNumber = spaced && /\s\d+$/.test(spaced[1]!) && looksLikeCost(spaced[2]!);
  return afterNumber ? spaced.slice(1) : [text];
}

function fieldsOf(text: string, separator: string): string[] {
  if (separator === "-") {
    const dashed = /^([^\s-]+)-([^\s-]+)(?:\s+(\S+))?$/.exec(text.trim());
    if (dashed) return dashed.slice(1).filter(Boolean);
  } else if (separator !== " " && text.trim().includes(separator)) {
    const fields = split(text, separator);
    // Tabs and spaces may be mixed between numbers.
    if (separator !== "\t" || !/^[\d\s.]+$/.test(text) || !fields.some((field) => field.includes(" ")))
      return fields;
  }
  const words = split(text.replace(/^(\s*\S+\s+[^\s:]+) ?:(?= +[\d.,]+\s*$)/, "$1"), " ");
  const isSpaced = words.length > 1 && !words.some((word) => /^[,;|]|[,;|]$/.test(word));
  return isSpaced && (separator === " " || !/[,;]/.test(text))
    ? words
    : split(text, separatorOf(text, ";,|"));
}

/** Rewrites a cost that stands inside its link as one at the end. */
function withCostLast(text: string): string {
  const found = COST_IN_LINK.exec(text);
  if (!found) return text;
  const rest = text.slice(found.index + found[0].length).replace(/[,;\s]$/, "");
  return `${text.slice(0, found.index)} ${found[2] ?? found[3]} ${rest}: ${found[1] ?? found[4]}`;
}

/** Whether an arrow is part of a name in a table, as in `a->b,c`. */
function isInName(arrow: RegExpExecArray, text: string, separator: string): boolean {
  if (text.slice(0, arrow.index).trimEnd().includes(separator)) return true;
  const [first, second, third] = split(text, separator);
  if (second === undefined || first!.includes(` ${arrow[0]}`)) return false;
  return third !== undefined || !looksLikeCost(second);
}

export function rowOf(line: Line, style: Style): Row {
  const masked = new MaskedLine({ number: line.number, text: line.text.slice(0, MAX_ROW_LENGTH) });
  const apart = style.costsStandApart ? COST_APART.exec(masked.text) : null;
  const row = cut(line, masked, apart ? masked.text.slice(0, apart.index) : withCostLast(masked.text), style);
  return apart ? { ...row, fields: [...row.fields, apart[1]!] } : row;
}

function cut(line: Line, masked: MaskedLine, written: string, style: Style): Row {
  // As in a program's output: (1, 2)
  const text = written.replace(/^\s*\(([^()]*,[^()]*)\),?\s*$/, "$1");
  const { separator } = style;
  const isTable = separator !== " " && separator !== "-" && text.includes(separator);
  const first = (isTable ? ARROW : LINK).exec(text);
  if (!first || (isTable && isInName(first, text, separator))) {
    return {
      line,
      masked,
      fields: fieldsOf(text, separator).map((field) => masked.reveal(field)),
      links: [],
    };
  }
  const parts = text.split(LINK).map((part) => part.trim());
  const names = parts.filter((_, index) => index % 2 === 0);
  const end = names.pop()!.replace(/[,;]$/, "");
  const cell = CELL.test(names[0]!) ? CELL_AND_COST.exec(end) : null;
  const last = cell ? cell.slice(1).filter(Boolean) : nameAndCost(end, style);
  return {
    line,
    masked,
    fields: [...names, ...last].map((field) => masked.reveal(field)),
    links: parts.filter((_, index) => index % 2 === 1).map(linkOf),
  };
}

/** A comma may also be a decimal comma, `a b 2,5`, or part of a name, `0,0 0,1`. */
function separates(separator: string, text: string): boolean {
  const fields = split(text, separator);
  // In `x,p->next` the arrow is part of a name, but in `0,0->0,1` it joins two.
  const isLinked = ARROW.test(text) && !fields.slice(1).some((field) => ARROW_IN_WORD.test(field));
  if (fields.length < 2 || isLinked) return false;
  if (separator !== ",") return true;
  return (
    !/^[^\s,]+ +[^\s,]+ +\d+,\d+$|^\(?\d+,\d+\)? +\(?\d+,\d+\b/.test(text.trim()) &&
    !/\s--?\s\S+, *[\d.]+$/.test(text)
  );
}

/** `a-b` alone, or with a cost where some name stands on both sides of a dash. */
function isDashed(texts: readonly string[]): boolean {
  const pairs = texts
    .map((text) => /^([^\s-]+)-([^\s>-]+)(\s+[\d.]+)?$/.exec(text.trim()))
    .filter((pair) => !!pair);
  const lefts = new Set(pairs.map((pair) => pair[1]));
  return pairs.length * 2 > texts.length && pairs.some((pair) => !pair[3] || lefts.has(pair[2]));
}

/** The style is read off the last rows, because titles stand above the first. */
export function styleOf(rows: readonly Line[]): Style {
  const written = rows
    .slice(-SAMPLE_ROWS)
    .map(({ number, text }) => new MaskedLine({ number, text: text.slice(0, MAX_ROW_LENGTH) }).text);
  const later = written.slice(-Math.ceil(written.length / 2));
  const costsStandApart =
    written.length > 1 && [...later, written.at(-2)!].every((text) => COST_APART.test(text));
  const texts = costsStandApart ? written.map((text) => text.replace(COST_APART, "")) : written;
  const isCommon = (separator: string): boolean =>
    texts.filter((text) => separates(separator, text)).length * 2 >= texts.length &&
    texts.slice(-Math.ceil(texts.length / 2)).some((text) => separates(separator, text));
  const lefts = texts.filter((text) => LINK.test(text)).map((text) => split(text.split(LINK)[0]!, " "));
  return {
    separator: [...SEPARATORS].find(isCommon) ?? (isDashed(texts) ? "-" : " "),
    namesEndInNumbers: lefts.some((words) => words.length > 1 && isNumeral(words.at(-1)!)),
    costsStandApart,
  };
}

/** The separator of a header that parts every row below it alike. Arrows in those rows hid it from `styleOf`. */
export function separatorUnder(header: string, rows: readonly Row[]): string | undefined {
  if (!rows.some(({ links }) => links.length > 0)) return undefined;
  return [...SEPARATORS].find((separator) => {
    const width = split(header, separator).length;
    return width > 1 && rows.every(({ masked }) => split(masked.text, separator).length === width);
  });
}
