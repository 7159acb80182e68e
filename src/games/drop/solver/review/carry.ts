import type { Board, Move } from "../../rules/board.ts";
import { tagged } from "../tagged.ts";

/**
 * What becomes of a line if another move is made first: the same bubbles are popped in the same order, where they can be.
 * Most moves do not disturb each other, and without this a mere change of order would look like a mistake.
 */
export function carryOver(board: Board, line: readonly Move[], first: Move): Move[] {
  const [planned, actual] = [tagged(board), tagged(board)];
  actual.pop(first);
  return line.flatMap((move) => {
    for (const tag of planned.pop(move)) {
      const cell = actual.find(tag);
      if (cell && actual.pop(cell).length > 0) return [cell];
    }
    return [];
  });
}
