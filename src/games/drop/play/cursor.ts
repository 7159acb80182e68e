import { clamp } from "../../../core/numbers.ts";
import type { Board, Move } from "../rules/board.ts";
import { columnsOf, groupsOf } from "../rules/position.ts";

/** The cursor always rests on a bubble: over a gap it drops to the top of the column. */
export function nearestBubble(board: Board, [x, y]: Move): Move {
  const columns = columnsOf(board);
  if (columns.length === 0) return [0, 0];
  const column = clamp(x, 0, columns.length - 1);
  return [column, clamp(y, 0, columns[column].length - 1)];
}

export const holds = (group: readonly Move[] | undefined, [x, y]: Move): boolean =>
  group?.some((cell) => cell[0] === x && cell[1] === y) ?? false;

/** The first bubble of the group after, or before, a cell in reading order. It wraps round at the ends. */
export function adjacentGroup(board: Board, from: Move | undefined, direction: 1 | -1): Move | undefined {
  const groups = groupsOf(board);
  const order = ([x, y]: Move): number => direction * (x - y * board.width);
  const firsts = groups.map(([first]) => first).sort((a, b) => order(a) - order(b));
  const start = from && (groups.find((group) => holds(group, from))?.[0] ?? from);
  return firsts.find((first) => start && order(first) > order(start)) ?? firsts[0];
}
