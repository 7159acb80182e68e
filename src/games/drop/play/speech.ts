import { counted } from "../../../core/text.ts";
import { PIECES } from "../../../platform/art/pieces.ts";
import { type Board, colourAt, colourCounts, groupAt, groupPoints, MIN_GROUP, type Move } from "../rules/board.ts";
import { bubblesLeft, columnsOf, groupsOf, type Position } from "../rules/position.ts";
import type { Pop, State } from "../rules/state.ts";

const colourName = (colour: number): string => PIECES[colour - 1].colour;

/** Columns count from the left and rows from the bottom, both from 1. */
export function describeCell({ board, scoring }: Position, [x, y]: Move): string {
  const { length } = groupAt(board, x, y);
  const company = length < MIN_GROUP ? "alone" : `group of ${length}, worth ${groupPoints(length, scoring)}`;
  return `${colourName(colourAt(board, x, y))}, ${company}. Column ${x + 1}, row ${y + 1}.`;
}

export function describeColumn(board: Board, x: number): string {
  return `Column ${x + 1}, from the bottom: ${columnsOf(board)[x].map(colourName).join(", ")}.`;
}

export function describeBoard({ board, score }: State): string {
  const colours = colourCounts(board).flatMap((count, colour) => (count > 0 ? `${count} ${colourName(colour)}` : []));
  const sizes = groupsOf(board).map((group) => group.length);
  const groups = `${counted(sizes.length, "group")}, the largest of ${Math.max(0, ...sizes)}`;
  return `Score ${score}. ${counted(columnsOf(board).length, "column")} with ${colours.join(", ")}. ${groups}.`;
}

export const describeProgress = ({ board, score }: State): string =>
  `Score ${score}, ${counted(bubblesLeft(board), "bubble")} left.`;

export function describePop({ before, group, colour, points }: Pop, state: State): string {
  const closed = columnsOf(before).length - columnsOf(state.board).length;
  const closing = closed > 0 ? ` ${counted(closed, "column")} emptied.` : "";
  return `Popped ${group.length} ${colourName(colour)} for ${points}.${closing} ${describeProgress(state)}`;
}
