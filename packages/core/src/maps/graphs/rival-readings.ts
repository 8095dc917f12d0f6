// Files of other forms that pass for an edge list. They are read as one, with a note that says what else they may be.
import { quote } from "../text.js";
import type { EdgeTable } from "./edge-table.js";
import { type Header, namedEnds } from "./header.js";
import { type Row, SEPARATORS } from "./row.js";
import { keptNote } from "./titles.js";

/** Of the edges at the head of a file without a header, once the whole file is in the table. */
type Doubt = (rows: readonly Row[], table: EdgeTable) => string | undefined;

const isWhole = (field: string): boolean => /^\d+$/.test(field);

/** As many rows as columns, and no node joined to itself. */
export function isMatrix(rows: readonly Row[]): boolean {
  return (
    rows.length > 2 && rows.every(({ fields }, node) => fields.length === rows.length && fields[node] === "0")
  );
}

const matrix: Doubt = (rows) =>
  isMatrix(rows)
    ? "The rows were read as edges with costs. An adjacency matrix is not read: write one edge a line."
    : undefined;

/** A contest's "n m s", with the start after the size. */
const longSizeLine: Doubt = ([first], { edgeCount, greatest }) => {
  if (first?.fields.length !== 3 || first.links.length > 0 || !first.fields.every(isWhole)) return undefined;
  const [nodes, edges, start] = first.fields.map(Number) as [number, number, number];
  const fits = edges > 1 && edges === edgeCount - 1 && nodes === greatest && start <= nodes;
  return fits ? keptNote(first.line, "the size and a start") : undefined;
};

const lateHeader: Doubt = (rows) => {
  const row = rows.find(({ fields, links }) => links.length === 0 && namedEnds(fields));
  return row && keptNote(row.line);
};

/** In "1 -> 2, 3" the last number may be a second neighbour, unless some node has two lines. */
const neighbours: Doubt = (rows) => {
  const row = rows.find(({ line }) => /^\s*\d+\s*(?:-+>|→)\s*\d+\s*,\s*\d+\s*$/.test(line.text));
  if (!row || new Set(rows.map(({ fields }) => fields[0])).size < rows.length) return undefined;
  const [from, to, last] = row.fields;
  return `On line ${row.line.number}, ${last} was read as a cost. If it is a neighbour, write "${from}: ${to} ${last}".`;
};

/** A textbook's "AB 4". */
const joinedLetters: Doubt = (rows) => {
  const isJoined = ({ fields }: Row) => fields.length === 2 && /^[A-Z]{2} [\d.]+$/.test(fields.join(" "));
  if (rows.length < 2 || !rows.every(isJoined)) return undefined;
  const [pair, cost] = rows[0]!.fields as [string, string];
  return `${quote(pair)} and ${quote(cost)} were read as two nodes. For an edge with a cost, write "${pair[0]} ${pair[1]} ${cost}".`;
};

/** SNAP's temporal networks end each line with a Unix time. */
const times: Doubt = (rows) =>
  rows.length > 1 && rows.every(({ fields }) => /^(?:[89]\d{8}|1\d{9})(?:\d{3})?$/.test(fields[2] ?? ""))
    ? `Numbers such as ${rows[0]!.fields[2]} were read as costs. If they are times, add a header: source, target, timestamp.`
    : undefined;

const DOUBTS = [times, matrix, longSizeLine, lateHeader, neighbours, joinedLetters];

export function noteRivalReadings(rows: readonly Row[], table: EdgeTable): void {
  for (const doubt of DOUBTS) {
    const note = doubt(rows, table);
    if (note && !table.notes.includes(note)) table.notes.push(note);
  }
}

/** `x,n1->n2` may be a row of a table. So may `a->b,1`, among rows that have the comma and no arrow. */
export function noteArrowInName(rows: readonly Row[], header: Header, table: EdgeTable): void {
  const plain = [
    header.text ?? "",
    ...rows.flatMap(({ links, masked }) => (links.length > 0 ? [] : masked.text)),
  ];
  const inTables = [...SEPARATORS].filter((separator) =>
    plain.some((text) => text.trim().includes(separator)),
  );
  const mayBeTable = ({ links, fields, masked }: Row): boolean =>
    links.some((link) => link !== "plain") &&
    [...SEPARATORS].some((separator) => {
      if (!masked.text.trim().slice(0, -1).includes(separator)) return false;
      const [inFirst, inSecond] = fields.map((name) => name.includes(separator));
      // Cells, as in `0,0 -> 0,1`, have it on both sides.
      return inFirst !== inSecond || (!inFirst && inTables.includes(separator));
    });
  const row = rows.find(mayBeTable);
  if (!row) return;
  const [from, to] = row.fields.map((name) => quote(name));
  table.notes.push(
    `Line ${row.line.number} was read as an arrow between ${from} and ${to}. If the arrow is part of a name, put quotes round that name.`,
  );
}
