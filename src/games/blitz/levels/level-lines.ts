import type { Line } from "../../../core/lines.ts";
import { MAX_TITLE_LENGTH } from "../rules/options.ts";

/** A line of a level file, cut into what would be its cells if it were a row. */
export interface CutLine extends Line {
  cells: string[];
  /** Whether its cells stand apart, rather than being the letters of one word. */
  hasGaps: boolean;
}

/** A row may have faults. A doubtful line could be a faulty row or a name, and only its writer knows which. */
export type Role = "row" | "name" | "doubtful";

/** With this many cells in it, a line is a row whatever else it holds. */
const CELLS_OF_A_SURE_ROW = 6;
/** The most cells in a name with no word, such as `1 - A`. */
const CELLS_OF_A_LABEL = 4;
const COLOUR_LETTERS = /^([RGBYPOCW\d.-]+|[rgbypocw\d.-]+)$/;
/** A spreadsheet's first cell, in quotes, and the empty ones after it. */
const QUOTED_CELL = /^"((?:[^"]|"")*)"[\s,;"]*$/;

export const isCell = (cell: string): boolean => /^[0-7-]$/.test(cell);

export const isComment = ({ text }: Line): boolean => /^[\s"]*#/.test(text);

/** Spreadsheets part cells with commas or semicolons, and a row may be typed with no gaps at all. */
export function cut(line: Line): CutLine {
  const words = line.text.match(/[^\s,;"]+/g) ?? [];
  const hasGaps = words.length > 1;
  return { ...line, hasGaps, cells: hasGaps ? words : [...words.join("")] };
}

export function nameIn({ text }: Line, rowBelow: Line): string {
  const line = text.trim().slice(0, 4 * MAX_TITLE_LENGTH);
  const unquoted = QUOTED_CELL.exec(line)?.[1].replaceAll('""', '"');
  // A spreadsheet fills the line out with empty cells.
  const name = unquoted ?? (/[,;]/.test(rowBelow.text) ? line.replace(/[\s,;]+$/, "") : line);
  return name
    .replace(/^\s*#?\s*/, "")
    .slice(0, MAX_TITLE_LENGTH)
    .trimEnd();
}

/** Whether it is made of digits, dashes and lone letters, as a row with a slip in it would be. */
function lacksWords({ cells, hasGaps }: CutLine): boolean {
  if (!hasGaps) return 2 * cells.filter((cell) => /[\d-]/.test(cell)).length > cells.length;
  return !cells.some((cell) => /\p{L}\S/u.test(cell)) && cells.some((cell) => /[\p{L}\d-]/u.test(cell));
}

/** Whether the lines below go on as they would under a level's first row. */
function headsRows(line: CutLine, next: CutLine | undefined, afterNext: CutLine | undefined): boolean {
  const width = line.cells.length;
  if (next?.cells.length !== width - 1 || next.hasGaps !== line.hasGaps) return false;
  if (next.cells.every(isCell)) {
    // A short row under the next shows that it is a first row itself.
    const isShortRow = afterNext?.cells.length === width - 2 && lacksWords(afterNext);
    return !isShortRow || afterNext.number - next.number > next.number - line.number;
  }
  // Rows of other symbols repeat them far more than two lines of prose do.
  return 2 * new Set([...line.cells, ...next.cells]).size <= width + next.cells.length;
}

/** What a line is, from its own looks and its neighbours'. `lines` holds no comments. */
export function roleOf(lines: readonly CutLine[], index: number): Role {
  const [above, line, next] = [lines[index - 1], lines[index], lines[index + 1]];
  const width = line.cells.length;
  const cellCount = line.cells.filter(isCell).length;
  if (cellCount === width || cellCount >= CELLS_OF_A_SURE_ROW) return "row";
  const rowAbove = above?.cells.every(isCell) ? above : undefined;
  const rowBelow = next?.cells.every(isCell) ? next : undefined;
  const endsRows = rowAbove?.number === line.number - 1;
  if (lacksWords(line)) {
    const isLabel = !endsRows && width <= CELLS_OF_A_LABEL && rowBelow && rowBelow.cells.length > width + 1;
    return isLabel ? "name" : "row";
  }
  const isRowOfLetters =
    COLOUR_LETTERS.test(line.cells.join("")) &&
    [rowAbove, rowBelow].some((row) => row && Math.abs(row.cells.length - width) <= 1);
  const isMostlyCells = cellCount >= CELLS_OF_A_LABEL && 2 * cellCount > width;
  return endsRows || isRowOfLetters || isMostlyCells || headsRows(line, next, lines[index + 2]) ? "doubtful" : "name";
}
