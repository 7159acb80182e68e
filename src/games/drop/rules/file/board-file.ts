import { linesOf } from "../../../../core/lines.ts";
import { createBoard, isCleared } from "../board.ts";
import { cellsOf, type Position } from "../position.ts";
import { boardProblem } from "../problems.ts";
import { readGameId, startsGameId } from "./game-id.ts";
import { readGrid } from "./grid.ts";

/** The largest board takes under 4,000, even with a comma and a space after each cell. */
const MAX_BOARD_FILE_LENGTH = 100_000;
const COMMENT = /^[\s,;]*#+(\s|$)/;

/** Tells the user where the board is not simply what the file holds. */
export type Note = { id: "firstOfSeveral"; boards: number } | { id: "gapsClosed" };

export interface BoardFile extends Position {
  notes: Note[];
}

/** Reads any form of board that docs/bubble-drop.md lists, or throws an `InputError`. */
export function readBoardFile(text: string): BoardFile {
  if (text.length > MAX_BOARD_FILE_LENGTH) throw boardProblem("tooLong", { limit: MAX_BOARD_FILE_LENGTH });
  if (text.includes("\0")) throw boardProblem("notText");
  const lines = [...linesOf(text.replace(/["\uFEFF]/g, ""))].filter((line) => !COMMENT.test(line.text));
  const ids = lines.filter(startsGameId);
  const { width, height, cells, scoring } =
    ids.length > 0 ? readGameId(lines.slice(lines.indexOf(ids[0]))) : readGrid(lines);
  const board = createBoard(width, height, (x, y) => cells[(height - 1 - y) * width + x]);
  if (isCleared(board)) throw boardProblem("noBubbles");

  const notes: Note[] = [];
  if (ids.length > 1) notes.push({ id: "firstOfSeveral", boards: ids.length });
  if (cellsOf(board).some((colour, cell) => colour !== cells[cell])) notes.push({ id: "gapsClosed" });
  return { board, scoring, notes };
}
