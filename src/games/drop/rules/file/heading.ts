import type { Line } from "../../../../core/lines.ts";
import { canHaveWidth, coloursIn, commonestWidth, type Row, rowsOf, wordsOf } from "./rows.ts";
import { roleOf } from "./titles.ts";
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

/** Parts a grid's rows from the titles and the size line above them. */
export function splitHeading(lines: Line[]): { size: GivenSize | undefined; body: Line[] } {
  let rows = rowsOf(lines);
  let size: GivenSize | undefined;
  for (let skipped = 0; skipped < MAX_HEADING_LINES && rows.length > 0; skipped++) {
    const [line, ...rest] = rows;
    const below = rowsOf(rest);
    if (size && rows.length <= size.height) break;
    const given = size ? undefined : readSize(line, below);
    const role = given ? "title" : roleOf(line, below);
    if (role === "row") break;
    if (role === "either") throw problemAt(line, line.flaw ? "titleOrBadSymbol" : "titleOrRow", line.flaw);
    size ??= given;
    rows = below;
  }
  return { size, body: rows };
}
