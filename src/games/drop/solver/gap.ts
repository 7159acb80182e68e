import type { Board, Move } from "../rules/board.ts";
import { columnOfTag, tagged } from "./tagged.ts";

/** The columns from `left` up to, but not including, `right`. */
export interface Gap {
  left: number;
  right: number;
}

/**
 * The moves of a line, before its largest pop, that leave a gap's bubbles alone and do not depend on those that touch
 * them. A search from there does that part of the board again, however early the line had dealt with it.
 */
export function movesAround(board: Board, line: readonly Move[], { left, right }: Gap): Move[] {
  const [planned, actual] = [tagged(board), tagged(board)];
  const pops = line.map((move) => planned.pop(move));
  const sizes = pops.map((tags) => tags.length);
  return pops.slice(0, sizes.indexOf(Math.max(...sizes))).flatMap((tags) => {
    if (tags.some((tag) => columnOfTag(tag) >= left && columnOfTag(tag) < right)) return [];
    const move = actual.find(tags[0]) as Move;
    const group = actual.groupAt(move);
    if (group.length !== tags.length || !group.every((tag) => tags.includes(tag))) return [];
    actual.pop(move);
    return [move];
  });
}
