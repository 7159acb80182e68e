import type { InputError, Values } from "../../../../core/input-error.ts";
import type { Line } from "../../../../core/lines.ts";
import { MAX_COLOURS, MAX_SIDE, type Scoring } from "../board.ts";
import { type BoardProblem, boardProblem } from "../problems.ts";

/** Tells the user where the board is not simply what the file holds. */
export type Note =
  | { id: "firstOfSeveral"; boards: number }
  | { id: "joinedOverGap"; line: number }
  | { id: "gapsClosed" | "movesLeftOut" };

/** A board as a file gives it, before any bubble has fallen. */
export interface WrittenBoard {
  width: number;
  height: number;
  /** Row by row from the top. */
  cells: number[];
  scoring: Scoring;
  notes: Note[];
}

/** Places, and numbers that the file itself gives, are passed as text, so that they read as in the user's editor. */
export const problemAt = (line: Line, id: BoardProblem, values: Values = {}): InputError =>
  boardProblem(id, { ...values, line: String(line.number) });

export function checkSize(line: Line, width: number, height: number, colours = 1): void {
  if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
    throw problemAt(line, "badSize", { width: String(width), height: String(height), limit: MAX_SIDE });
  }
  if (colours > MAX_COLOURS) throw problemAt(line, "tooManyColours", { count: String(colours), limit: MAX_COLOURS });
}
