import { quoted } from "../../../../core/input-error.ts";
import type { Line } from "../../../../core/lines.ts";

/** A line read as a row of a grid. */
export interface Row extends Line {
  /** One for each cell, in upper case. A spreadsheet's blank cell is "". */
  symbols: string[];
  /** How many cells there are up to the last that is not blank. */
  filled: number;
  /** The first cell that no row can hold, as a message shows it. */
  flaw: { cell: string; symbol: string } | undefined;
}

/** Letters that name a colour get that colour, and digits from 1 keep their number. */
export const NAMED_COLOURS: Readonly<Record<string, number>> = { R: 1, Y: 2, B: 3, G: 4, V: 5, P: 5, O: 6, C: 7 };

export const isColour = (symbol: string): boolean => /^[A-Z\d]$/.test(symbol);

export const coloursIn = (rows: Row[]): Set<string> => new Set(rows.flatMap((row) => row.symbols).filter(isColour));

export const wordsOf = (line: Line): string[] => line.text.match(/[^\s,;]+/g) ?? [];

const isRunTogether = (line: Line): boolean => wordsOf(line).some((word) => word.length > 1);

function flawOf(line: Line): Row["flaw"] {
  const words = wordsOf(line);
  const cells = words.length > 1 ? words : [...words[0]];
  const bad = cells.findIndex((cell) => !/^[a-zA-Z\d.-]$/.test(cell));
  return bad < 0 ? undefined : { cell: String(bad + 1), symbol: quoted(cells[bad]) };
}

function symbolsOf({ text }: Line): string[] {
  // Beside commas or semicolons, tabs are only padding.
  const fields = text.toUpperCase().split(/[,;]/.test(text) ? /[,;]/ : "\t");
  return fields.flatMap((field) => field.match(/\S/g) ?? [""]);
}

/** Blank cells before every row are indentation, or a spreadsheet's unused columns. */
export function rowsOf(lines: Line[]): Row[] {
  const all = lines.map(symbolsOf);
  const indent = Math.min(...all.map((symbols) => symbols.findIndex(Boolean)));
  return lines.map((line, index) => {
    const symbols = isRunTogether(line) ? all[index].filter(Boolean) : all[index].slice(indent);
    return { ...line, symbols, filled: symbols.findLastIndex(Boolean) + 1, flaw: flawOf(line) };
  });
}

export const canHaveWidth = (row: Row, width: number): boolean => row.filled <= width && width <= row.symbols.length;

/** The width that most rows can have, so that a message names the odd one out. A tie goes to the lower row. */
export function commonestWidth(rows: Row[]): number {
  const fitting = (width: number): number => rows.filter((row) => canHaveWidth(row, width)).length;
  return [...new Set(rows.map((row) => row.filled).reverse())].sort((a, b) => fitting(b) - fitting(a))[0];
}
