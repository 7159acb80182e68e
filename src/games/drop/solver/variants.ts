import { range } from "../../../core/numbers.ts";
import {
  type Board,
  colourCounts,
  columnStart,
  copyBoard,
  EMPTY,
  filledColumns,
  MAX_COLOURS,
  type Move,
  pop,
} from "../rules/board.ts";

/** The saved and the spared colour are among this many commonest. */
export const LIKELY_COLOURS = 5;

/** The colours on a board, commonest first. */
export function coloursByCount(board: Board): number[] {
  const counts = colourCounts(board);
  return range(MAX_COLOURS + 1)
    .filter((colour) => counts[colour] > 0)
    .sort((a, b) => counts[b] - counts[a]);
}

/** The same game with its colours numbered afresh, `first` ones first. Turned left for right it is still the same game. */
export function variantOf(board: Board, first: readonly number[], mirrored: boolean): Board {
  const order = [...new Set([EMPTY, ...first, ...range(board.colours + 1)])];
  const variant = copyBoard(board);
  const width = filledColumns(board);
  for (let x = 0; x < width; x++) {
    const from = columnStart(board, mirrored ? width - 1 - x : x);
    for (const [colour, old] of order.entries())
      variant.words[columnStart(board, x) + colour] = board.words[from + old];
  }
  return variant;
}

/** Which colours a pass may choose, by their rank on the board: one to save or spare, and one not to save. */
export interface ColourRule {
  kept?: number | undefined;
  unsaved?: number | undefined;
}

/** A variant for each choice of a saved and a spared colour that the rule allows, or for every choice if none fits. */
export function variantsOf(board: Board, mirrored: boolean, { kept, unsaved }: ColourRule = {}): Board[] {
  const colours = coloursByCount(board).slice(0, LIKELY_COLOURS);
  const ranks = range(colours.length);
  const pairs = ranks.flatMap((saved) => ranks.flatMap((spared) => (spared === saved ? [] : [[saved, spared]])));
  const allowed = pairs.filter((pair) => pair[0] !== unsaved && (kept === undefined || pair.includes(kept)));
  const chosen = [allowed, pairs].find((list) => list.length > 0) ?? [ranks];
  return chosen.map((pair) =>
    variantOf(
      board,
      pair.map((rank) => colours[rank]),
      mirrored,
    ),
  );
}

/** Turns moves on a board's mirror image into moves on the board. */
export function unmirror(start: Board, moves: readonly Move[]): Move[] {
  const board = copyBoard(start);
  return moves.map(([x, y]) => {
    const move: Move = [filledColumns(board) - 1 - x, y];
    pop(board, ...move);
    return move;
  });
}
