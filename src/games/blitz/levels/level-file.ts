import { type InputError, problemsIn, quoted, type Values } from "../../../core/input-error.ts";
import { linesOf } from "../../../core/lines.ts";
import { MAX_PUZZLE_COLUMNS, MAX_PUZZLE_ROWS, MIN_PUZZLE_COLUMNS } from "../rules/options.ts";
import { hasBubbles, type Level, USUAL_COLUMNS, USUAL_ROWS, withEmptyFoot, withoutEmptyFoot } from "./level.ts";
import { type CutLine, cut, isCell, isComment, nameIn, roleOf } from "./level-lines.ts";

export const MAX_LEVELS = 5_000;
/** Above the largest export: 5,000 named levels of 32 by 12 take 8 MB. */
export const MAX_SET_LENGTH = 12_000_000;
/** Room for a comment on every row. */
const MAX_LINES = 2 * MAX_LEVELS * MAX_PUZZLE_ROWS;

export type Problem =
  | "noLevels"
  | "tooManyLevels"
  | "setTooLarge"
  | "rowOrName"
  | "noteOrName"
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
  /** The longest step from line to line since the row above: 1 if no blank line lies between them. */
  distance: number;
  /** The last comment or line of words since the row above. */
  heading: { line: number; title: string; isComment: boolean } | undefined;
}

const tooManyLevels = (): InputError => problem("tooManyLevels", { levels: MAX_LEVELS });

function readRows(file: string): Row[] {
  const lines: CutLine[] = [];
  for (const line of linesOf(file)) if (lines.push(cut(line)) > MAX_LINES) throw tooManyLevels();
  const content = lines.filter((line) => !isComment(line));
  const roles = new Map(content.map((line, index) => [line, roleOf(content, index)]));

  const rows: Row[] = [];
  let above: CutLine | undefined;
  let distance = 0;
  for (const [index, line] of lines.entries()) {
    const role = roles.get(line);
    if (role === "doubtful") throw problem("rowOrName", { line: String(line.number), text: quoted(line.text.trim()) });
    distance = Math.max(distance, line.number - (lines[index - 1]?.number ?? 0));
    if (role === "row") {
      const heading = above && { line: above.number, title: nameIn(above, line), isComment: isComment(above) };
      rows.push({ line: line.number, cells: line.cells, distance, heading });
      distance = 0;
    }
    above = role === "row" ? undefined : line;
  }
  return rows;
}

const fitsUnder = (level: Row[], row: Row): boolean => row.cells.length === level[0].cells.length - (level.length % 2);

const isShortRowOf = (level: Row[], row: Row, next: Row | undefined): boolean =>
  fitsUnder(level, row) && level.length % 2 === 1 && next?.cells.length !== row.cells.length - 1;

/** Whether a row after a blank line can only be the rest of the level above it. */
function carriesOn(level: Row[], row: Row, next: Row | undefined): boolean {
  if (level.length >= USUAL_ROWS || row.heading) return false;
  return isShortRowOf(level, row, next) || (fitsUnder(level, row) && !row.cells.some(hasBubbles));
}

/** In a double-spaced file, it takes a larger gap to part two levels. */
function spacingOf(rows: Row[]): number {
  const shortRows = rows.filter((row, index) => !row.heading && row.cells.length + 1 === rows[index - 1]?.cells.length);
  return shortRows.reduce((least, { distance }) => Math.min(least, distance), shortRows[0]?.distance ?? 1);
}

function splitIntoLevels(rows: Row[]): Row[][] {
  const spacing = spacingOf(rows);
  const hasGaps = rows.slice(1).some(({ distance }) => distance > spacing);

  function belongsTo(level: Row[], row: Row, next: Row | undefined): boolean {
    const { heading, distance } = row;
    if (distance > spacing) return carriesOn(level, row, next);
    if (!heading) return true;
    if (!heading.isComment) return false;
    if (hasGaps || isShortRowOf(level, row, next)) return true;
    // No blank line parts levels in this file, so its comments may be what does.
    if (level.length % 2 === 1 || level.length >= USUAL_ROWS || !fitsUnder(level, row)) return false;
    if (level[0].heading) throw problem("noteOrName", { line: String(heading.line), text: quoted(heading.title) });
    return true;
  }

  const levels: Row[][] = [];
  rows.forEach((row, index) => {
    const level = levels.at(-1);
    if (level && belongsTo(level, row, rows[index + 1])) level.push(row);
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
    const unknown = row.cells.find((cell) => !isCell(cell));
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
  const title = rows[0].heading?.title;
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
