import { MAX_COLOURS } from "../board.ts";
import { canHaveWidth, coloursIn, commonestWidth, isColour, NAMED_COLOURS, type Row, wordsOf } from "./rows.ts";

/** What a line above a grid's rows is. A faulty row is still a row. */
export type Role = "title" | "row" | "either";

/** A line of letters and digits alone reads as words if it has this many symbols that the board lacks. */
const MIN_FOREIGN_SYMBOLS = 3;
/** A row with slips of the finger has at most this share of symbols from outside the board's alphabet. */
const MAX_STRAY_SHARE = 0.25;
const ALPHABETS = ["0123456789", Object.keys(NAMED_COLOURS).join(""), "ABCDEFGHI"];
const DIMENSIONS = /^[\s,;]*(\d+)\s*[x×]\s*(\d+)(?:c\d+)?(?:s\d)?[\s,;:]*$/i;
const DATE_OR_NUMBER = /^[\s,;]*(\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4}|#\d\d?)[\s,;]*$/;

/** What the sound rows below a line say of the board. */
interface Grid {
  rows: Row[];
  width: number;
  colours: Set<string>;
  /** Its colours, and the others that a board written like this may have. */
  alphabet: Set<string>;
}

function gridOf(rows: Row[]): Grid {
  const colours = coloursIn(rows);
  const alphabet = ALPHABETS.find((symbols) => [...colours].every((colour) => symbols.includes(colour))) ?? colours;
  return { rows, width: commonestWidth(rows), colours, alphabet: new Set(alphabet) };
}

const isUnusedIn = ({ rows }: Grid, kind: RegExp): boolean => !rows.some((row) => kind.test(row.text));

/** Letters over a grid of digits, or a word in another case than the grid's. */
const isWrittenOtherwise = ({ text }: Row, grid: Grid): boolean =>
  [/[a-z]/, /[A-Z]/].some((letters) => letters.test(text) && isUnusedIn(grid, letters));

const isCapitalised = ({ text }: Row, grid: Grid): boolean => /[A-Z][a-z]/.test(text) && isUnusedIn(grid, /[a-z]/);

const isNearWidth = (line: Row, { width }: Grid): boolean =>
  line.filled <= width + 1 && line.symbols.length >= width - 1;

/** Whether it could be a row with a slip in it, with cells too many or too few, or with a remark after it. */
function resemblesRow(line: Row, grid: Grid): boolean {
  const isOwn = (symbol: string): boolean => grid.alphabet.has(symbol.toUpperCase());
  const [first, ...others] = wordsOf(line);
  const isPlain = !isWrittenOtherwise({ ...line, text: first }, grid);
  if (isPlain && [...first].every(isOwn) && (others.length === 0 || first.length === grid.width)) return true;
  const mixesCases = /[a-z]/.test(line.text) && /[A-Z]/.test(line.text);
  if (!isNearWidth(line, grid) || (mixesCases && isWrittenOtherwise(line, grid))) return false;
  const written = line.symbols.filter(isColour);
  const isOneWordAsWide = others.length === 0 && line.filled === grid.width;
  if (isOneWordAsWide && isPlain && /[a-z]/i.test(first)) return true;
  return written.some(isOwn) && written.filter((symbol) => !isOwn(symbol)).length <= line.filled * MAX_STRAY_SHARE;
}

/** A top row with a slip of the finger in it still has the board's own symbols; a title has mostly others. */
function roleBySymbols(line: Row, grid: Grid): Role {
  const { colours, width } = grid;
  const symbols = line.symbols.filter((symbol) => !/^[.-]?$/.test(symbol));
  const foreign = new Set(symbols.filter((symbol) => !colours.has(symbol))).size;
  if (line.flaw) {
    const words = wordsOf(line);
    const cells = words.length > 1 ? words : symbols;
    const isMostlyOwn = cells.filter((cell) => colours.has(cell.toUpperCase())).length * 2 > cells.length;
    const isOrnament = !symbols.some(isColour) && !isNearWidth(line, grid);
    if (isOrnament || (foreign > 1 && !isMostlyOwn)) return "title";
    return foreign > 1 && words.length !== width && isWrittenOtherwise(line, grid) ? "either" : "row";
  }
  if (foreign >= MIN_FOREIGN_SYMBOLS && (isWrittenOtherwise(line, grid) || !isNearWidth(line, grid))) return "title";

  const isOtherKind = [/^[\W\d]+$/, /^[\Wa-z]+$/i].some(
    (kind) => kind.test(line.text) && !grid.rows.some((row) => row.symbols.filter(isColour).some((s) => kind.test(s))),
  );
  if (foreign > 0 && !canHaveWidth(line, width) && (isOtherKind || isWrittenOtherwise(line, grid))) return "title";
  if (foreign > 0 && (isOtherKind || isCapitalised(line, grid))) return "either";

  const couldBeWord = /^\s*[a-z]+\s*$/i.test(line.text) && foreign * 2 > symbols.length;
  return foreign >= MIN_FOREIGN_SYMBOLS && couldBeWord && colours.size + foreign <= MAX_COLOURS ? "either" : "row";
}

/** `3x3` over a board of that size, whichever side it gives first. */
function givesSize({ text }: Row, { width, rows }: Grid): boolean {
  const sides = DIMENSIONS.exec(text)?.slice(1).map(Number);
  return sides?.sort().join() === [width, rows.length].sort().join();
}

export function roleOf(line: Row, below: Row[]): Role {
  const sound = below.filter((row) => !row.flaw);
  if (sound.length === 0) return "row";
  const grid = gridOf(sound);
  const isFigures = DATE_OR_NUMBER.test(line.text) || (DIMENSIONS.test(line.text) && !grid.colours.has("X"));
  if (isFigures) {
    const couldBeRow = canHaveWidth(line, grid.width) && !isUnusedIn(grid, /\d/) && !givesSize(line, grid);
    return couldBeRow ? "either" : "title";
  }
  const role = roleBySymbols(line, grid);
  return role === "title" && resemblesRow(line, grid) ? "either" : role;
}
