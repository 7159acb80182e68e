import type { Line } from "../../../../core/lines.ts";
import { MAX_COLOURS } from "../board.ts";
import { canHaveWidth, commonestWidth, isColour, type Row, rowsOf, wordsOf } from "./rows.ts";
import { problemAt } from "./written-board.ts";

/** What a `width height colours` line says. */
export interface GivenSize {
  line: Line;
  width: number;
  height: number;
  colours: number;
}

export const MAX_HEADING_LINES = 10;
const SIZE_NUMBERS = 3;
/** A line of letters and digits alone could be a title only if it has this many symbols that the board lacks. */
const MIN_FOREIGN_SYMBOLS = 3;

const coloursIn = (rows: Row[]): Set<string> => new Set(rows.flatMap((row) => row.symbols).filter(isColour));

/** Three digits could also be a row: of a board three wide, or of a wider one with a spreadsheet's blanks. */
function isTopRow(line: Row, { width, height, colours }: GivenSize, below: Row[]): boolean {
  const boardWidth = commonestWidth(below);
  if (!canHaveWidth(line, boardWidth) || !below.every((row) => /^[\d\s,;.-]+$/.test(row.text))) return false;
  const hasGap = line.filled - line.symbols.findIndex(Boolean) > SIZE_NUMBERS;
  if (hasGap || width !== boardWidth) return true;
  return width === SIZE_NUMBERS && (height !== below.length || coloursIn(below).size > colours);
}

function readSize(line: Row, below: Row[]): GivenSize | undefined {
  const words = wordsOf(line);
  if (words.length !== SIZE_NUMBERS || !words.every((word) => /^\d+$/.test(word))) return undefined;
  const [width, height, colours] = words.map(Number);
  const size = { line, width, height, colours };
  if (words.some((word) => word.length > 1)) return size;
  if (below.length === 0) return undefined;
  return isTopRow(line, size, below) ? undefined : size;
}

/** Letters over a grid of digits, or a word in another case than the grid's. */
function isWrittenOtherwise({ text }: Line, rows: Row[]): boolean {
  const isUnusedBelow = (letters: RegExp): boolean => !rows.some((row) => letters.test(row.text));
  return [/[a-z]/, /[A-Z]/].some((letters) => letters.test(text) && isUnusedBelow(letters));
}

/** A top row with a slip of the finger in it still has the board's own symbols; a title has mostly others. */
function isTitle(line: Row, below: Row[]): boolean {
  const rows = below.filter((row) => !row.flaw);
  if (rows.length === 0) return false;
  const known = coloursIn(rows);
  const symbols = line.symbols.filter((symbol) => !/^[.-]?$/.test(symbol));
  const foreign = new Set(symbols.filter((symbol) => !known.has(symbol))).size;
  if (line.flaw) {
    const words = wordsOf(line);
    const cells = words.length > 1 ? words : symbols;
    return foreign > 1 && cells.filter((cell) => known.has(cell.toUpperCase())).length * 2 <= cells.length;
  }
  if (foreign < MIN_FOREIGN_SYMBOLS) return false;
  if (isWrittenOtherwise(line, rows)) return true;

  const width = commonestWidth(rows);
  if (line.filled > width + 1 || line.symbols.length < width - 1) return true;
  const couldBeWord = /^\s*[a-z]+\s*$/i.test(line.text) && foreign * 2 > symbols.length;
  if (!couldBeWord || known.size + foreign > MAX_COLOURS) return false;
  throw problemAt(line, "titleOrRow");
}

/** Parts a grid's rows from the titles and the size line above them. */
export function splitHeading(lines: Line[]): { size: GivenSize | undefined; body: Line[] } {
  let rows = rowsOf(lines);
  let size: GivenSize | undefined;
  for (let skipped = 0; skipped < MAX_HEADING_LINES && rows.length > 0; skipped++) {
    const [line, ...rest] = rows;
    const below = rowsOf(rest);
    if (size && rows.length <= size.height) break;
    const given = size ? undefined : readSize(line, below);
    if (!given && !isTitle(line, below)) break;
    size ??= given;
    rows = below;
  }
  return { size, body: rows };
}
