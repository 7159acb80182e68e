import { inTurn, listText } from "../../../platform/text/language.ts";
import { type Board, colourAt, colourCounts, filledColumns, groupAt, MIN_GROUP, type Move } from "../rules/board.ts";
import { pointsAt, type Standing } from "../rules/points.ts";
import { bubblesLeft, coloursOn, columnsOf, groupsOf } from "../rules/position.ts";
import type { Pop, State } from "../rules/state.ts";
import { text } from "../text/en.ts";
import { colourId, colourName } from "./colours.ts";

const { speech } = text;

/** Columns count from the left and rows from the bottom, both from 1. */
const describePlace = ([x, y]: Move): string => speech.place({ column: x + 1, row: y + 1 });

function groupFacts(position: Standing, cell: Move): { colour: string; size: number; points: number } {
  const { board } = position;
  const size = groupAt(board, ...cell).length;
  return { colour: colourName(colourAt(board, ...cell)), size, points: pointsAt(position, cell) };
}

export function describeCell(position: Standing, cell: Move, as: "cursor" | "cursorAfterMove" = "cursor"): string {
  const facts = groupFacts(position, cell);
  return inTurn(speech[as][facts.size < MIN_GROUP ? "alone" : "group"](facts), describePlace(cell));
}

export const describeHint = (position: Standing, cell: Move): string =>
  inTurn(speech.hint(groupFacts(position, cell)), describePlace(cell));

export const describeColumn = (board: Board, x: number): string =>
  speech.column({ column: x + 1, colours: listText(columnsOf(board)[x].map(colourName)) });

export function describeBoard({ board, score }: State): string {
  const counts = colourCounts(board);
  const tallies = coloursOn(board).map((colour) => speech.tallies[colourId(colour)]({ count: counts[colour] }));
  const sizes = groupsOf(board).map((group) => group.length);
  return inTurn(
    speech.score({ score }),
    speech.columns({ count: filledColumns(board), tallies: listText(tallies) }),
    speech.groups({ count: sizes.length, size: Math.max(0, ...sizes) }),
  );
}

const describeProgress = ({ board, score }: State): string => speech.progress({ score, count: bubblesLeft(board) });

export const describeUndo = (state: State): string => inTurn(speech.undone(), describeProgress(state));

export function describePop({ before, group, colour, points }: Pop, state: State): string {
  const emptied = filledColumns(before) - filledColumns(state.board);
  return inTurn(
    speech.popped[colourId(colour)]({ count: group.length, points }),
    emptied > 0 && speech.emptied({ count: emptied }),
    describeProgress(state),
  );
}
