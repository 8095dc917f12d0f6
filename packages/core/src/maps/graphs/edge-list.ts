// Two names and perhaps a cost a line.
import { invalid, option, overLimit, say } from "../../errors.js";
import { type Line, quote } from "../text.js";
import { costAmong, readCost } from "./cost.js";
import type { EdgeTable } from "./edge-table.js";
import { type GraphForm, type Head, isEmpty, isRemark, type Reading } from "./form.js";
import type { Header } from "./header.js";
import { MAX_ROW_LENGTH } from "./limits.js";
import { isMatrix, noteArrowInName, noteRivalReadings } from "./rival-readings.js";
import { type Row, rowOf, type Style, separatorUnder, styleOf } from "./row.js";
import { type PlainRow, scanRows } from "./scan.js";
import { mayBeSizeLine, settleSizeLine } from "./size-line.js";
import { findHeader } from "./titles.js";
import type { GraphFile } from "./types.js";

/** SNAP's comment, and KONECT's. */
const DIRECTED_COMMENT = /^[\s"#%]*(?:directed(?: \w+)? (?:graph|network)\b|directed[\s,;"]*$|asym\b)/i;
/** A whole number as NumPy and pandas write one from a column of floats. */
const FLOATED = /^\d+\.0+$|^\d\.\d+e\+\d\d$/i;

function ragged({ line, fields }: Row, header: Header): Error {
  const count = `${fields.length} ${fields.length === 1 ? "field" : "fields"}`;
  const way =
    fields.length === 1
      ? `An edge has two names; for a node without edges, put a colon after its name.${/^\d+$/.test(fields[0]!) ? " If it is a count, put # before it." : ""}`
      : header.text
        ? `The header is ${quote(header.text.trim())}. Put quotes round a name that holds a separator.`
        : "An edge is two names and perhaps a cost. Put quotes round a name that holds a separator or, if there are more columns, name them in a header: source, target, cost.";
  return invalid(`Line ${line.number}, ${quote(line.text.trim())}, has ${count}. ${way}`, "bad-file");
}

/** The cost in NetworkX's `{'weight': 3}`, if any. */
function costInAttributes(field: string): string {
  const pairs = [...field.matchAll(/['"](\w+)['"]: *(?:np\.\w+\()?([^,})]*)/g)];
  return pairs[costAmong(pairs.map((pair) => pair[1]!))]?.[2] ?? "";
}

class EdgeListReader {
  hasArrows = false;
  private firstWithoutCost: number | undefined;
  private hasNotedRemark = false;
  /** The first cost such as 1.200, with its place, and whether any is such as 2,5. */
  private pointed: string | undefined;
  private hasDecimalComma = false;

  constructor(
    private readonly table: EdgeTable,
    private readonly style: Style,
    private readonly header: Header,
    private readonly hasFloatedNames: boolean,
    /** The fields of a row that leaves none out; -1 where columns have their fixed places. */
    private readonly fullWidth: number,
  ) {}

  readLine(line: Line): void {
    if (isRemark(line)) this.noteRemark(line);
    else if (!isEmpty(line)) this.readRow(rowOf(line, this.style));
  }

  readRow(row: Row): void {
    const { line, masked, links } = row;
    const { header, table } = this;
    if (line.text.length > MAX_ROW_LENGTH) {
      throw overLimit(
        `Line ${line.number} is longer than ${MAX_ROW_LENGTH} characters. Write one edge a line.`,
      );
    }
    masked.checkQuotes();
    if (line.text === header.text) return;
    const lone = /^([^\s,;]+):$/.exec(masked.text.trim());
    if (lone) table.addNode(this.codeOf(masked.reveal(lone[1]!), row));
    else if (links.length > 0) this.readLinked(row);
    else {
      // Tabs that line up columns may come in runs.
      const filled = row.fields.filter(Boolean);
      const fields = this.style.separator === "\t" && filled.length === this.fullWidth ? filled : row.fields;
      if (fields.length > header.width || fields.length <= Math.max(header.from, header.to))
        throw ragged(row, header);
      if (!header.text && fields.slice(0, header.from).some(Boolean)) throw ragged(row, header);
      this.addEdge(fields[header.from]!, fields[header.to]!, fields[header.cost], row);
      const direction = fields[header.direction]?.toLowerCase();
      if (direction === "directed") this.hasArrows = true;
      if (direction === "undirected") table.setTwoWay();
    }
  }

  private readLinked(row: Row): void {
    const { fields, links } = row;
    const cost = fields[links.length + 1];
    if (cost !== undefined && links.length > 1) throw ragged(row, this.header);
    links.forEach((link, index) => {
      const [left, right] = [fields[index]!, fields[index + 1]!];
      if (link === "backward") {
        this.table.addNode(this.codeOf(left, row));
        this.addEdge(right, left, cost, row);
      } else this.addEdge(left, right, cost, row);
      if (link === "both") this.table.setTwoWay();
      else if (link !== "plain") this.hasArrows = true;
    });
  }

  private codeOf(name: string, row: Row): number {
    const isFloated = this.hasFloatedNames && FLOATED.test(name);
    return this.table.names.codeOf(isFloated ? String(Number(name)) : name, row.masked.place);
  }

  private addEdge(from: string, to: string, field: string | undefined, row: Row): void {
    const cost = field?.startsWith("{") ? costInAttributes(field) : field;
    this.table.add(this.codeOf(from, row), this.codeOf(to, row));
    if (cost) this.table.setCost(readCost(cost, row.masked.place));
    else this.firstWithoutCost ??= row.line.number;
    if (cost?.includes(",")) this.hasDecimalComma = true;
    else if (cost && !this.pointed && /^[1-9]\d{0,2}\.\d{3}$/.test(cost))
      this.pointed = `The cost ${quote(cost)} on ${row.masked.place}`;
  }

  /** Where a comma is the decimal sign, a point parts the thousands. */
  checkPoints(): void {
    if (this.pointed && this.hasDecimalComma) {
      throw invalid(
        `${this.pointed} may have a thousands separator, since others have a decimal comma. Write plain digits.`,
        "bad-file",
      );
    }
    if (this.pointed && this.style.separator === ";")
      this.table.notes.push(
        `${this.pointed} was read with a decimal point. If it is thousands, leave the point out.`,
      );
  }

  /** A hashtag is a name to its author. */
  noteRemark(line: Line): void {
    if (this.hasNotedRemark || !/^[#%]\p{L}/u.test(line.text) || this.table.names.texts.length === 0) return;
    if (rowOf(line, this.style).fields.length > this.header.width) return;
    this.hasNotedRemark = true;
    this.table.notes.push(
      `Line ${line.number}, ${quote(line.text)}, was skipped as a comment. If it is an edge, put quotes round its first name.`,
    );
  }

  noteMissingCosts(): void {
    const { edgeCount, costCount, notes } = this.table;
    if (costCount === 0 || costCount === edgeCount) return;
    const which = this.firstWithoutCost ? `, as on line ${this.firstWithoutCost},` : "";
    notes.push(`Only ${costCount} of the ${edgeCount} edges have a cost. The others${which} cost 1.`);
  }
}

/** The shape of the file's usual row, where the scanner can read it. */
function plainRowOf({ fields, links }: Row, style: Style, header: Header): PlainRow | undefined {
  const cost = header.cost < fields.length ? header.cost : -1;
  if (links.length > 0) {
    const isPlain = links.join() === "forward" && !style.namesEndInNumbers;
    return isPlain
      ? { from: 0, to: 1, cost: fields.length > 2 ? 2 : -1, fields: fields.length, separator: "->" }
      : undefined;
  }
  const isPlain = header.direction < 0 && style.separator !== "-" && fields.length <= header.width;
  return isPlain && (header.text || header.from === 0)
    ? { from: header.from, to: header.to, cost, fields: fields.length, separator: style.separator }
    : undefined;
}

/** Whether every name is a whole number, and some column has them all as floats. */
function hasFloatedNames(rows: readonly Row[], { from, to }: Header): boolean {
  const columns = [from, to].map((column) => rows.map((row) => row.fields[column] ?? ""));
  const isFloated = (name: string): boolean => FLOATED.test(name) && Number.isSafeInteger(Number(name));
  return (
    rows.length > 0 &&
    columns.some((names) => names.every(isFloated)) &&
    columns.flat().every((name) => isFloated(name) || /^\d+$/.test(name))
  );
}

/** The head's edges, and what stands above them. */
function cutHead(head: Head, style: Style): { style: Style; header: Header; rows: Row[]; notes: string[] } {
  const notes: string[] = [];
  const all = head.rows.map((line) => rowOf(line, style));
  const { header, start } = findHeader(all, head.comments, style, notes);
  const rows = all.slice(start);
  const separator = style.separator === " " && header.text && separatorUnder(header.text, rows);
  return separator ? cutHead(head, { ...style, separator }) : { style, header, rows, notes };
}

function read(reading: Reading): GraphFile {
  const { comments, rows: lines, source, table, options } = reading;
  const { style, header, rows, notes } = cutHead(reading, styleOf(lines));
  const start = lines.length - rows.length;
  table.notes.push(...notes);
  // Under a header of names, such as "source,target", the first row is an edge.
  const isUnderHeader =
    start > 0 && header.text === lines[start - 1]!.text && !/^\W*n\W+m\W*$/i.test(header.text);
  const mayHaveSize = options.sizeLine ?? !isUnderHeader;
  const sizeRow = mayHaveSize && rows[0] && mayBeSizeLine(rows[0]) ? rows.shift() : undefined;
  if (options.sizeLine && !sizeRow) {
    throw invalid(
      say`${option("sizeLine")} is true, but the edges have no line "n m" above them.`,
      "bad-file",
    );
  }
  if (!header.text && rows.length > 3 && isMatrix(rows)) {
    throw invalid(
      `The rows from line ${rows[0]!.line.number} on are an adjacency matrix, which is not read. Write one edge a line.`,
      "bad-file",
    );
  }
  const isFloated = hasFloatedNames(rows, header);
  if (isFloated)
    table.notes.push(`Names such as ${quote(rows[0]!.fields[header.to]!)} were read as whole numbers.`);

  const widths = rows.map(({ fields }) => fields.filter(Boolean).length);
  const fullWidth = header.from === 0 && header.width <= 3 ? Math.max(...widths) : -1;
  const reader = new EdgeListReader(table, style, header, isFloated, fullWidth);
  for (const row of rows) reader.readRow(row);
  for (const comment of comments)
    if (comment.number > (rows[0]?.line.number ?? 0)) reader.noteRemark(comment);
  const usual = rows.at(-1);
  scanRows(source, table, usual && plainRowOf(usual, style, header), (line) => reader.readLine(line));
  reader.noteMissingCosts();
  reader.checkPoints();
  if (!header.text && !sizeRow) noteRivalReadings(rows, table);
  noteArrowInName(rows, header, table);

  const range = sizeRow && settleSizeLine(sizeRow, table, options.sizeLine === true);
  const isSaidDirected = [...comments, ...lines.slice(0, start)].some(({ text }) =>
    DIRECTED_COMMENT.test(text),
  );
  return table.finish(options.directed ?? (reader.hasArrows || isSaidDirected), range);
}

export const edgeList: GraphForm = { matches: () => true, read };
