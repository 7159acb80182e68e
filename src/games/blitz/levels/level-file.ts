import { type InputError, problemsIn, quoted, type Values } from "../../../core/input-error.ts";
import { linesOf } from "../../../core/lines.ts";
import { MAX_PUZZLE_COLUMNS, MAX_PUZZLE_ROWS, MAX_TITLE_LENGTH, MIN_PUZZLE_COLUMNS } from "../rules/options.ts";
import { hasBubbles, type Level, USUAL_COLUMNS, USUAL_ROWS, withEmptyFoot, withoutEmptyFoot } from "./level.ts";

export const MAX_LEVELS = 5_000;
export const MAX_SET_LENGTH = 4_000_000;

export type Problem =
  | "noLevels"
  | "tooManyLevels"
  | "setTooLarge"
  | "unknownSymbol"
  | "tooManyRows"
  | "wrongRowLength"
  | "wrongWidth"
  | "noBubbles";

const problem = problemsIn<Problem>("blitz");

/** A line that holds cells. */
interface Row {
  /** Counted from 1, as an editor shows it. */
  line: number;
  cells: string[];
  /** The name on the line before, if there is one. */
  title: string | undefined;
}

const tooManyLevels = (): InputError => problem("tooManyLevels", { levels: MAX_LEVELS });

/** Spreadsheets part cells with commas or semicolons, and a row may be typed with no gaps at all. */
function cellsOf(text: string): string[] {
  const words = text.match(/[^\s,;"]+/g) ?? [];
  return words.length === 1 && /^[\d-]+$/.test(words[0]) ? [...words[0]] : words;
}

const isProse = (words: string[]): boolean => 2 * words.filter((word) => /\p{L}\S/u.test(word)).length >= words.length;

function titleOf(heading: string, rowBelow: string): string {
  const title = heading.replace(/^\s*#?\s*/, "").slice(0, MAX_TITLE_LENGTH);
  // A spreadsheet fills the line out with empty cells.
  return title.replace(/[,;]/.test(rowBelow) ? /[\s,;]+$/ : /\s+$/, "");
}

function readRows(file: string): Row[] {
  const rows: Row[] = [];
  let heading: string | undefined;
  for (const { number, text } of linesOf(file)) {
    const cells = cellsOf(text);
    const followsRow = rows.at(-1)?.line === number - 1;
    if (cells[0].startsWith("#") || (!followsRow && isProse(cells))) {
      heading = text;
    } else {
      const title = heading && titleOf(heading, text);
      if (rows.push({ line: number, cells, title }) > MAX_LEVELS * MAX_PUZZLE_ROWS) throw tooManyLevels();
      heading = undefined;
    }
  }
  return rows;
}

/** Whether a row after a blank line can only be the rest of the level above it. */
function carriesOn(level: Row[], row: Row, next: Row | undefined): boolean {
  const columns = level[0].cells.length;
  if (level.length >= USUAL_ROWS || row.title !== undefined) return false;
  if (row.cells.length !== columns - (level.length % 2)) return false;
  const isShortRow = level.length % 2 === 1 && next?.cells.length !== columns - 2;
  return isShortRow || !row.cells.some(hasBubbles);
}

function splitIntoLevels(rows: Row[]): Row[][] {
  const distanceAbove = (index: number): number => rows[index].line - rows[index - 1].line;
  // In a double-spaced file, it takes a larger gap to part two levels.
  let spacing = Number.POSITIVE_INFINITY;
  for (let index = 1; index < rows.length; index++) {
    if (rows[index].cells.length === rows[index - 1].cells.length - 1 && rows[index].title === undefined) {
      spacing = Math.min(spacing, distanceAbove(index));
    }
  }
  if (!Number.isFinite(spacing)) spacing = 1;

  const levels: Row[][] = [];
  rows.forEach((row, index) => {
    const level = levels.at(-1);
    if (level && (distanceAbove(index) <= spacing || carriesOn(level, row, rows[index + 1]))) level.push(row);
    else if (levels.push([row]) > MAX_LEVELS) throw tooManyLevels();
  });
  return levels;
}

/** The width that most rows agree on, so that a faulty first row gets the blame itself. */
function columnsOf(rows: Row[]): number {
  const widths = rows.slice(0, MAX_PUZZLE_ROWS).map(({ cells }, index) => cells.length + (index % 2));
  const votes = (width: number): number =>
    widths.filter((other) => other === width).length + (width === USUAL_COLUMNS ? 0.5 : 0);
  return widths.reduce((best, width) => (votes(width) > votes(best) ? width : best));
}

function toLevel(rows: Row[], number: number): Level {
  const problemAt = ({ line }: Row, id: Problem, values?: Values): InputError =>
    problem(id, { level: String(number), line: String(line), ...values });
  const columns = columnsOf(rows);
  const texts = rows.map((row, index) => {
    const unknown = row.cells.find((cell) => !/^[0-7-]$/.test(cell));
    if (unknown) throw problemAt(row, "unknownSymbol", { symbol: quoted(unknown) });
    if (index === MAX_PUZZLE_ROWS) throw problemAt(row, "tooManyRows", { count: MAX_PUZZLE_ROWS });
    const length = columns - (index % 2);
    if (row.cells.length !== length) {
      throw problemAt(row, "wrongRowLength", { count: row.cells.length, expected: String(length) });
    }
    return row.cells.join("");
  });
  if (columns < MIN_PUZZLE_COLUMNS || columns > MAX_PUZZLE_COLUMNS) {
    throw problemAt(rows[0], "wrongWidth", {
      least: MIN_PUZZLE_COLUMNS,
      most: MAX_PUZZLE_COLUMNS,
      width: String(columns),
    });
  }
  if (!texts.some(hasBubbles)) throw problemAt(rows[0], "noBubbles");
  const { title } = rows[0];
  return { rows: withoutEmptyFoot(texts), ...(title && { title }) };
}

/** Reads a level set in Frozen Bubble's text format. docs/puzzles.md lists what else is accepted. */
export function parseLevels(text: string): Level[] {
  if (text.length > MAX_SET_LENGTH) throw problem("setTooLarge", { megabytes: MAX_SET_LENGTH / 1e6 });
  const rows = readRows(text);
  if (rows.length === 0) throw problem("noLevels");
  return splitIntoLevels(rows).map((level, index) => toLevel(level, index + 1));
}

function formatLevel({ title, rows }: Level): string {
  const lines = withEmptyFoot(rows).map((row, index) => `${index % 2 ? "  " : ""}${[...row].join("   ")}\n`);
  return `${title ? `# ${title}\n` : ""}${lines.join("")}`;
}

export const formatLevels = (levels: readonly Level[]): string => levels.map(formatLevel).join("\n");
