import { range } from "../../../core/numbers.ts";
import { type Board, colourCounts, copyBoard, createBoard, MAX_COLOURS, type Move, pop } from "../rules/board.ts";
import { columnsOf } from "../rules/position.ts";

/** The colours on a board, commonest first. */
export function coloursByCount(board: Board): number[] {
  const counts = colourCounts(board);
  return range(MAX_COLOURS + 1)
    .filter((colour) => counts[colour] > 0)
    .sort((a, b) => counts[b] - counts[a]);
}

/** The same game with its colours numbered afresh, `saved` first. Turned left for right it is still the same game. */
export function variantOf(board: Board, saved: number, mirrored: boolean): Board {
  const order = [saved, ...coloursByCount(board).filter((colour) => colour !== saved)];
  const columns = mirrored ? columnsOf(board).reverse() : columnsOf(board);
  return createBoard(columns.length, board.height, (x, y) => order.indexOf(columns[x][y]) + 1);
}

/** Turns moves on a board's mirror image into moves on the board. */
export function unmirror(start: Board, moves: readonly Move[]): Move[] {
  const board = copyBoard(start);
  return moves.map(([x, y]) => {
    const move: Move = [columnsOf(board).length - 1 - x, y];
    pop(board, ...move);
    return move;
  });
}
