import { type Board, copyBoard, groupAt, MAX_SIDE, type Move, pop } from "../rules/board.ts";
import { columnsOf } from "../rules/position.ts";

/** A board whose bubbles each keep a tag as they fall and slide. */
interface TaggedBoard {
  /** Returns the tags that popped: none, for a lone bubble. */
  pop(move: Move): number[];
  /** The tags that a move would pop. */
  groupAt(move: Move): number[];
  find(tag: number): Move | undefined;
}

export function tagged(start: Board): TaggedBoard {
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
    groupAt: (move) => groupAt(board, ...move).map(([x, y]) => tags[x][y]),
    find(tag) {
      const x = tags.findIndex((column) => column.includes(tag));
      return x < 0 ? undefined : [x, tags[x].indexOf(tag)];
    },
  };
}

/** The column that a bubble began in. */
export const columnOfTag = (tag: number): number => Math.floor(tag / MAX_SIDE);
