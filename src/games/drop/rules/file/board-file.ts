import { InputError } from "../../../../core/input-error.ts";
import { linesOf } from "../../../../core/lines.ts";
import { withCommas } from "../../../../core/text.ts";
import { createBoard, isCleared } from "../board.ts";
import { cellsOf, type Position } from "../position.ts";
import { readGameId, startsGameId } from "./game-id.ts";
import { readGrid } from "./grid.ts";

/** The largest board takes under 4,000, even with a comma and a space after each cell. */
const MAX_BOARD_FILE_LENGTH = 100_000;
const COMMENT = /^[\s,;]*#+(\s|$)/;

export interface BoardFile extends Position {
  /** Sentences that tell the user where the board is not simply what the file holds. */
  notes: string[];
}

/** Reads any form of board that docs/bubble-drop.md lists, or throws an `InputError`. */
export function readBoardFile(text: string): BoardFile {
  if (text.length > MAX_BOARD_FILE_LENGTH) {
    throw new InputError(`This is too long for a board: the limit is ${withCommas(MAX_BOARD_FILE_LENGTH)} characters.`);
  }
  if (text.includes("\0")) throw new InputError("This is not plain text: save the board as UTF-8 text.");
  const lines = [...linesOf(text.replace(/["\uFEFF]/g, ""))].filter((line) => !COMMENT.test(line.text));
  const ids = lines.filter(startsGameId);
  const { width, height, cells, scoring } =
    ids.length > 0 ? readGameId(lines.slice(lines.indexOf(ids[0]))) : readGrid(lines);
  const board = createBoard(width, height, (x, y) => cells[(height - 1 - y) * width + x]);
  if (isCleared(board)) throw new InputError("This board has no bubbles: every cell is empty.");

  const notes: string[] = [];
  if (ids.length > 1) notes.push(`This is the first of ${ids.length} boards in the file.`);
  if (cellsOf(board).some((colour, cell) => colour !== cells[cell])) {
    notes.push("The board had gaps, so its bubbles have fallen and its columns have closed up.");
  }
  return { board, scoring, notes };
}
