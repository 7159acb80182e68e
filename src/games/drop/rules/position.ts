import { range } from "../../../core/numbers.ts";
import { type Board, colourAt, colourCounts, EMPTY, groupAt, MIN_GROUP, type Move, type Scoring } from "./board.ts";

/** A board, and how its groups are scored. */
export interface Position {
  board: Board;
  scoring: Scoring;
}

/** Every cell's colour in reading order: row by row from the top. */
export const cellsOf = (board: Board): number[] =>
  range(board.height).flatMap((row) => range(board.width).map((x) => colourAt(board, x, board.height - 1 - row)));

/** The colours in each column that holds any, from the left, each from the bottom up. */
export const columnsOf = (board: Board): number[][] =>
  range(board.width)
    .map((x) =>
      range(board.height)
        .map((y) => colourAt(board, x, y))
        .filter((colour) => colour !== EMPTY),
    )
    .filter((column) => column.length > 0);

export const coloursOn = (board: Board): number[] =>
  colourCounts(board).flatMap((count, colour) => (count > 0 ? colour : []));

export const bubblesLeft = (board: Board): number => colourCounts(board).reduce((sum, count) => sum + count);

/** Every group that can be popped. The groups, and the bubbles of each, are in reading order. */
export function groupsOf(board: Board): Move[][] {
  const groups: Move[][] = [];
  const seen = new Set<number>();
  for (let y = board.height - 1; y >= 0; y--) {
    for (let x = 0; x < board.width; x++) {
      if (seen.has(y * board.width + x)) continue;
      const group = groupAt(board, x, y);
      for (const [column, row] of group) seen.add(row * board.width + column);
      if (group.length >= MIN_GROUP) groups.push(group.sort((a, b) => b[1] - a[1] || a[0] - b[0]));
    }
  }
  return groups;
}

export const isSameBoard = (a: Board, b: Board): boolean => cellsOf(a).join() === cellsOf(b).join();

/** The share of neighbouring pairs on a full board that have one colour. */
export function matchShare(board: Board): number {
  const { width, height } = board;
  const cells = cellsOf(board);
  const across = cells.filter((colour, cell) => cell % width > 0 && colour === cells[cell - 1]);
  const down = cells.filter((colour, cell) => colour === cells[cell + width]);
  return (across.length + down.length) / (2 * width * height - width - height);
}
