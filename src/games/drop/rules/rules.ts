import { MAIN_MODE } from "../../../core/modes.ts";
import type { Action, Ending, Rules } from "../../../core/rules.ts";
import {
  copyBoard,
  createGroup,
  EMPTY,
  findGroup,
  groupAt,
  isCleared,
  MAX_SIDE,
  MIN_GROUP,
  type Move,
} from "./board.ts";
import { openingOf } from "./opening.ts";
import {
  type FreeOptions,
  freeSchema,
  type LessonOptions,
  lessonSchema,
  type Options,
  type SprintOptions,
  sprintSchema,
} from "./options.ts";
import { pointsFor } from "./points.ts";
import { bubblesLeft } from "./position.ts";
import { canPop, type Pop, popsLeft, type State, takeGroup } from "./state.ts";
import { RULES_VERSION } from "./tuning.ts";

export const actionOf = ([x, y]: Move): Action => y * MAX_SIDE + x;
export const moveOf = (action: Action): Move => [action % MAX_SIDE, Math.floor(action / MAX_SIDE)];

const popped = createGroup();

function act(state: State, action: Action, events: Pop[]): boolean {
  const { board } = state;
  if (!Number.isInteger(action) || action < 0) return false;
  const [x, y] = moveOf(action);
  const group = groupAt(board, x, y);
  if (group.length < MIN_GROUP) return false;

  findGroup(board, x, y, popped);
  const points = pointsFor(state, popped);
  events.push({ before: copyBoard(board), origin: [x, y], group, colour: popped.colour, points });
  takeGroup(state, popped);
  return true;
}

function endingOf(state: State): Ending | undefined {
  if (canPop(state)) return undefined;
  const won = state.targets ? state.score >= state.targets[0] : isCleared(state.board);
  if (isCleared(state.board)) return { id: "cleared", won };
  if (popsLeft(state) === 0) return { id: "outOfPops", won: true, count: state.pops };
  return { id: "noMoves", won, count: bubblesLeft(state.board) };
}

const everyMode: Omit<Rules<State, Options, Pop>, "mode" | "options"> = {
  game: "drop",
  version: RULES_VERSION,
  start(setup) {
    const { board, scoring, house, targets } = openingOf(setup);
    const streak = { colour: EMPTY, length: 0 };
    return { board: copyBoard(board), scoring, house, targets, streak, score: 0, pops: 0, largestGroup: 0 };
  },
  act,
  isOver: (state) => !canPop(state),
  status: (state) => ({ score: state.score, ending: endingOf(state) }),
};

export const rules: Rules<State, FreeOptions, Pop> = { ...everyMode, mode: MAIN_MODE, options: freeSchema };

export const sprintRules: Rules<State, SprintOptions, Pop> = { ...everyMode, mode: "sprint", options: sprintSchema };

export const lessonRules: Rules<State, LessonOptions, Pop> = { ...everyMode, mode: "lesson", options: lessonSchema };
