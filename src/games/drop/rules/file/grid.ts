import { InputError } from "../../../../core/input-error.ts";
import type { Line } from "../../../../core/lines.ts";
import { counted } from "../../../../core/text.ts";
import { EMPTY, MAX_COLOURS, MAX_SIDE } from "../board.ts";
import { MAX_HEADING_LINES, splitHeading } from "./heading.ts";
import { canHaveWidth, commonestWidth, isColour, type Row, rowsOf } from "./rows.ts";
import { checkSize, problemAt, type WrittenBoard } from "./written-board.ts";

/** Letters that name a colour get that colour, and digits from 1 keep their number. */
const NAMED_COLOURS: Readonly<Record<string, number>> = { R: 1, Y: 2, B: 3, G: 4, V: 5, P: 5, O: 6, C: 7 };

function checkRow(row: Row, width: number): void {
  if (!canHaveWidth(row, width)) {
    throw problemAt(row, `this row has ${counted(row.filled, "cell")}, but the board is ${width} wide`);
  }
}

/** The symbols that stand for colours, in alphabetical order. */
function findColours(rows: Row[], limit: number, limitName: string): string[] {
  const found = new Set<string>();
  for (const row of rows) {
    row.symbols.forEach((symbol, column) => {
      if (!isColour(symbol) || found.add(symbol).size <= limit) return;
      throw problemAt(row, `too many colours: "${symbol}" in cell ${column + 1} makes ${found.size}, but ${limitName}`);
    });
  }
  return [...found].sort();
}

function numberColours(symbols: string[]): Map<string, number> {
  const natural = symbols.map((symbol) => NAMED_COLOURS[symbol] ?? Number(symbol));
  const usable = natural.every((colour) => colour > 0) && new Set(natural).size === natural.length;
  return new Map(symbols.map((symbol, index) => [symbol, usable ? natural[index] : index + 1]));
}

export function readGrid(lines: Line[]): WrittenBoard {
  const excess = lines.at(MAX_HEADING_LINES + MAX_SIDE);
  if (excess) throw problemAt(excess, `there are too many rows: the limit is ${MAX_SIDE}`);
  const { size, body } = splitHeading(lines);
  if (size) checkSize(size.line, size.width, size.height, size.colours);
  if (body.length === 0) throw new InputError("There is no board here: expected rows of letters or digits, or an ID.");
  const rows = rowsOf(body);
  for (const row of rows) if (row.flaw) throw problemAt(row, row.flaw);
  const width = size?.width ?? commonestWidth(rows);
  const height = rows.length;
  for (const row of rows) checkRow(row, width);
  if (size && size.height !== height) {
    throw problemAt(size.line, `the height is given as ${size.height}, but the board has ${counted(height, "row")}`);
  }
  checkSize(rows[MAX_SIDE] ?? rows[0], width, height);

  const symbols = size
    ? findColours(rows, size.colours, `line ${size.line.number} gives ${size.colours}`)
    : findColours(rows, MAX_COLOURS, `the limit is ${MAX_COLOURS}`);
  const colours = numberColours(symbols);
  const cells = rows.flatMap((row) => row.symbols.slice(0, width).map((symbol) => colours.get(symbol) ?? EMPTY));
  return { width, height, cells, scoring: 2 };
}
