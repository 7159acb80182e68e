import { MAIN_MODE } from "../../../core/modes.ts";
import type { Action, Ending, Rules } from "../../../core/rules.ts";
import {
  type Board,
  colourAt,
  copyBoard,
  groupAt,
  groupPoints,
  hasMove,
  isCleared,
  MAX_SIDE,
  MIN_GROUP,
  type Move,
  pop,
  popScore,
} from "./board.ts";
import { openingOf } from "./opening.ts";
import { type Options, optionsSchema } from "./options.ts";
import { bubblesLeft } from "./position.ts";
import type { Pop, State } from "./state.ts";
import { RULES_VERSION } from "./tuning.ts";

export const actionOf = ([x, y]: Move): Action => y * MAX_SIDE + x;
export const moveOf = (action: Action): Move => [action % MAX_SIDE, Math.floor(action / MAX_SIDE)];

function act(state: State, action: Action, events: Pop[]): boolean {
  const { board } = state;
  if (!Number.isInteger(action) || action < 0) return false;
  const [x, y] = moveOf(action);
  const group = groupAt(board, x, y);
  if (group.length < MIN_GROUP) return false;

  const points = groupPoints(group.length, state.scoring);
  events.push({ before: copyBoard(board), origin: [x, y], group, colour: colourAt(board, x, y), points });
  pop(board, x, y);
  state.score += popScore(group.length, state.scoring, board);
  state.largestGroup = Math.max(state.largestGroup, group.length);
  return true;
}

function endingOf(board: Board): Ending | undefined {
  if (hasMove(board)) return undefined;
  if (isCleared(board)) return { id: "cleared", won: true };
  return { id: "noMoves", won: false, count: bubblesLeft(board) };
}

export const rules: Rules<State, Options, Pop> = {
  game: "drop",
  mode: MAIN_MODE,
  version: RULES_VERSION,
  options: optionsSchema,
  start(setup) {
    const { board, scoring } = openingOf(setup);
    return { board: copyBoard(board), scoring, score: 0, largestGroup: 0 };
  },
  act,
  isOver: ({ board }) => !hasMove(board),
  status: ({ board, score }) => ({ score, ending: endingOf(board) }),
};
