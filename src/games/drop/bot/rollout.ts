import { type Random, randomBelow } from "../../../core/random.ts";
import {
  type Board,
  columnStart,
  copyBoard,
  countBits,
  createGroup,
  EMPTY,
  findGroup,
  joinedRows,
  lowestBit,
  MAX_SIDE,
  type Move,
} from "../rules/board.ts";
import { popsLeft, type State, takeGroup } from "../rules/state.ts";

/** A way to the end of the game, and the score there. */
export interface Plan {
  moves: Move[];
  score: number;
}

const group = createGroup();
const choices = new Int32Array(MAX_SIDE);

/** Any joined bubble that is not of the `saved` colour, so larger groups are the likelier. */
function randomMove(board: Board, saved: number, random: Random): Move | undefined {
  let count = 0;
  for (let x = 0; x < board.width; x++) {
    choices[x] = joinedRows(board, x) & ~(saved === EMPTY ? 0 : board.words[columnStart(board, x) + saved]);
    count += countBits(choices[x]);
  }
  if (count === 0) return undefined;
  let place = randomBelow(random, count);
  let x = 0;
  for (; place >= countBits(choices[x]); x++) place -= countBits(choices[x]);
  for (; place > 0; place--) choices[x] &= choices[x] - 1;
  return [x, lowestBit(choices[x])];
}

/** Imagines the rest of a game: the opening moves, then random ones that keep one colour for last. */
export function rollOut(start: State, opening: readonly Move[], saved: number, random: Random): Plan {
  const state = { ...start, board: copyBoard(start.board) };
  const { board } = state;
  const moves: Move[] = [];
  while (popsLeft(state) > 0) {
    const kept = popsLeft(state) > 1 ? saved : EMPTY;
    const move = opening.at(moves.length) ?? randomMove(board, kept, random) ?? randomMove(board, EMPTY, random);
    if (!move) break;
    findGroup(board, move[0], move[1], group);
    takeGroup(state, group);
    moves.push(move);
  }
  return { moves, score: state.score };
}
