import { range } from "../../../core/numbers.ts";
import { boardFromRows } from "../rules/board.ts";
import { cutOffFromCeiling } from "../rules/landing.ts";
import { MAX_PUZZLE_ROWS } from "../rules/options.ts";
import { HOLE, USUAL_COLUMNS, withEmptyFoot } from "./level.ts";

/** A board in the editor: a level's rows, empty ones included. */
export type Sketch = readonly string[];

export interface Place {
  row: number;
  column: number;
}

export const blankSketch = (columns = USUAL_COLUMNS): Sketch => withEmptyFoot([HOLE.repeat(columns)]);

export const paint = (sketch: Sketch, { row, column }: Place, symbol: string): Sketch =>
  sketch.with(row, [...sketch[row]].with(column, symbol).join(""));

export const opposite = (sketch: Sketch, { row, column }: Place): Place => ({
  row,
  column: sketch[row].length - 1 - column,
});

export const flip = (sketch: Sketch): Sketch => sketch.map((row) => [...row].reverse().join(""));

/** Columns come and go on the right and the left in turn, so the picture stays in the middle. */
export function resize(sketch: Sketch, columns: number): Sketch {
  const shift = Math.floor((columns - 1) / 2) - Math.floor((sketch[0].length - 1) / 2);
  return sketch.map((text, row) =>
    range(columns - (row % 2))
      .map((column) => text[column - shift] ?? HOLE)
      .join(""),
  );
}

/** The bubbles that hang from nothing. */
export function loosePlaces(sketch: Sketch): Place[] {
  const columns = sketch[0].length;
  return cutOffFromCeiling(boardFromRows(sketch, MAX_PUZZLE_ROWS)).map((cell) => ({
    row: Math.floor(cell / columns),
    column: cell % columns,
  }));
}
