import { quoted } from "../../../../core/input-error.ts";
import type { Line } from "../../../../core/lines.ts";
import { EMPTY, MAX_COLOURS, MAX_SIDE } from "../board.ts";
import { boardProblem } from "../problems.ts";
import { checkGaps } from "./blocks.ts";
import { type GivenSize, MAX_HEADING_LINES, splitHeading } from "./heading.ts";
import { canHaveWidth, commonestWidth, isColour, NAMED_COLOURS, type Row, rowsOf } from "./rows.ts";
import { checkSize, problemAt, type WrittenBoard } from "./written-board.ts";

function checkRow(row: Row, width: number): void {
  if (!canHaveWidth(row, width)) throw problemAt(row, "wrongWidth", { count: row.filled, width });
}

/** The symbols that stand for colours, in alphabetical order. */
function findColours(rows: Row[], size: GivenSize | undefined): string[] {
  const limit = size?.colours ?? MAX_COLOURS;
  const found = new Set<string>();
  for (const row of rows) {
    row.symbols.forEach((symbol, column) => {
      if (!isColour(symbol) || found.add(symbol).size <= limit) return;
      const values = { symbol: quoted(symbol), cell: String(column + 1), colours: found.size, limit };
      throw size
        ? problemAt(row, "colourPastGiven", { ...values, sizeLine: String(size.line.number) })
        : problemAt(row, "colourPastLimit", values);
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
  const mostLines = MAX_HEADING_LINES + MAX_SIDE;
  const { size, body } = splitHeading(lines.slice(0, mostLines));
  if (size) checkSize(size.line, size.width, size.height, size.colours);
  if (body.length === 0) throw boardProblem("noBoard");
  const rows = rowsOf(body);
  const notes = size?.height === rows.length ? [] : checkGaps(rows);
  if (lines.length > mostLines) throw problemAt(lines[mostLines], "tooManyRows", { limit: MAX_SIDE });
  for (const row of rows) if (row.flaw) throw problemAt(row, "badSymbol", row.flaw);
  const width = size?.width ?? commonestWidth(rows);
  const height = rows.length;
  for (const row of rows) checkRow(row, width);
  if (size && size.height !== height) {
    throw problemAt(size.line, "wrongHeight", { height: size.height, count: height });
  }
  checkSize(rows[MAX_SIDE] ?? rows[0], width, height);

  const colours = numberColours(findColours(rows, size));
  const cells = rows.flatMap((row) => row.symbols.slice(0, width).map((symbol) => colours.get(symbol) ?? EMPTY));
  return { width, height, cells, scoring: 2, notes };
}
