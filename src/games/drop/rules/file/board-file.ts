import { type Line, linesOf } from "../../../../core/lines.ts";
import { createBoard, isCleared } from "../board.ts";
import { cellsOf, type Position } from "../position.ts";
import { boardProblem } from "../problems.ts";
import { findGameIds, readGameId } from "./game-id.ts";
import { readGrid } from "./grid.ts";
import { readSaveFile, startsSaveFile } from "./save-file.ts";
import type { Note, WrittenBoard } from "./written-board.ts";

/** The largest board takes under 4,000, even with a comma and a space after each cell. */
const MAX_BOARD_FILE_LENGTH = 100_000;
const COMMENT = /^[\s,;]*#+(\s|$)/;
/** The `#`, `,` and `:` of an ID. */
const ESCAPED_IN_LINKS = /%(?:23|2C|3A)/gi;

export interface BoardFile extends Position {
  notes: Note[];
}

function readWritten(lines: Line[]): WrittenBoard {
  if (lines.some(startsSaveFile)) return readSaveFile(lines);
  const ids = findGameIds(lines);
  if (ids.length === 0) return readGrid(lines);
  const first = readGameId(lines.slice(lines.indexOf(ids[0])));
  return ids.length > 1 ? { ...first, notes: [{ id: "firstOfSeveral", boards: ids.length }] } : first;
}

/** Reads any form of board that docs/bubble-drop.md lists, or throws an `InputError`. */
export function readBoardFile(text: string): BoardFile {
  if (text.length > MAX_BOARD_FILE_LENGTH) throw boardProblem("tooLong", { limit: MAX_BOARD_FILE_LENGTH });
  if (text.includes("\0")) throw boardProblem("notText");
  const plain = text.replace(/["\uFEFF]/g, "").replace(ESCAPED_IN_LINKS, decodeURIComponent);
  const lines = [...linesOf(plain)].filter((line) => !COMMENT.test(line.text));
  const { width, height, cells, scoring, notes } = readWritten(lines);
  const board = createBoard(width, height, (x, y) => cells[(height - 1 - y) * width + x]);
  if (isCleared(board)) throw boardProblem("noBubbles");

  if (cellsOf(board).some((colour, cell) => colour !== cells[cell])) notes.push({ id: "gapsClosed" });
  return { board, scoring, notes };
}
