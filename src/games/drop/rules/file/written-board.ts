import { InputError } from "../../../../core/input-error.ts";
import type { Line } from "../../../../core/lines.ts";
import { MAX_COLOURS, MAX_SIDE, type Scoring } from "../board.ts";

/** A board as a file gives it, before any bubble has fallen. */
export interface WrittenBoard {
  width: number;
  height: number;
  /** Row by row from the top. */
  cells: number[];
  scoring: Scoring;
}

export const problemAt = (line: Line, cause: string): InputError => new InputError(`Line ${line.number}: ${cause}.`);

export function checkSize(line: Line, width: number, height: number, colours = 1): void {
  if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
    throw problemAt(line, `the board is ${width}x${height}, but each side must be from 1 to ${MAX_SIDE}`);
  }
  if (colours > MAX_COLOURS) throw problemAt(line, `${colours} colours are too many: the limit is ${MAX_COLOURS}`);
}
