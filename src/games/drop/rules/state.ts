import { type Board, CLEAR_BONUS, type Group, hasMove, isCleared, type Move, removeGroup } from "./board.ts";
import type { Targets } from "./lessons/lessons.ts";
import { pointsFor, type Standing } from "./points.ts";

export interface State extends Standing {
  streak: NonNullable<Standing["streak"]>;
  /** Only in a lesson. */
  targets?: Targets | undefined;
  score: number;
  pops: number;
  largestGroup: number;
}

/** The one thing that happens in this game. What falls and closes follows from the board before it. */
export interface Pop {
  before: Board;
  /** The bubble that was pointed at. */
  origin: Move;
  group: Move[];
  colour: number;
  points: number;
}

export const popsLeft = ({ house, pops }: State): number => (house?.pops ?? Number.POSITIVE_INFINITY) - pops;

export const canPop = (state: State): boolean => popsLeft(state) > 0 && hasMove(state.board);

/** Pops a group of two or more, and scores it. */
export function takeGroup(state: State, group: Group): void {
  const { board, streak } = state;
  state.score += pointsFor(state, group);
  removeGroup(board, group);
  if (isCleared(board)) state.score += CLEAR_BONUS;
  state.pops++;
  state.streak = { colour: group.colour, length: group.colour === streak.colour ? streak.length + 1 : 1 };
  state.largestGroup = Math.max(state.largestGroup, group.size);
}
