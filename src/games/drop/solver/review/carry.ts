import { type Board, copyBoard, groupAt, MAX_SIDE, type Move, pop } from "../../rules/board.ts";
import { columnsOf } from "../../rules/position.ts";

/** A board whose bubbles each keep a tag as they fall and slide. */
interface TaggedBoard {
  /** Returns the tags that popped: none, for a lone bubble. */
  pop(move: Move): number[];
  find(tag: number): Move | undefined;
}

function tagged(start: Board): TaggedBoard {
  const board = copyBoard(start);
  let tags = columnsOf(board).map((column, x) => column.map((_, y) => x * MAX_SIDE + y));
  return {
    pop(move) {
      const group = groupAt(board, ...move);
      if (pop(board, ...move) === 0) return [];
      // From the top down, so that each row is still where the group says.
      const popped = group.reverse().flatMap(([x, y]) => tags[x].splice(y, 1));
      tags = tags.filter((column) => column.length > 0);
      return popped;
    },
    find(tag) {
      const x = tags.findIndex((column) => column.includes(tag));
      return x < 0 ? undefined : [x, tags[x].indexOf(tag)];
    },
  };
}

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
