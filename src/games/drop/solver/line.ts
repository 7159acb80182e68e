import type { InputError } from "../../../core/input-error.ts";
import {
  type Board,
  colourAt,
  copyBoard,
  EMPTY,
  isCleared,
  joinedRows,
  lowestBit,
  type Move,
  pop,
  popScore,
  type Scoring,
} from "../rules/board.ts";
import { boardProblem } from "../rules/problems.ts";

/** With `clear`, any line that clears the board beats any that does not. */
export type Goal = "score" | "clear";

export interface Problem {
  board: Board;
  scoring: Scoring;
  goal: Goal;
  /** The start of a line to beat, or all of one. */
  known?: readonly Move[] | undefined;
}

export interface Line {
  moves: Move[];
  /** Counted from the problem's board, with the bonus for clearing it. */
  score: number;
  cleared: boolean;
}

export const isBetter = (line: Line, than: Line, goal: Goal): boolean =>
  goal === "clear" && line.cleared !== than.cleared ? line.cleared : line.score > than.score;

function illegalMove(board: Board, [x, y]: Move, index: number): InputError {
  const { width, height } = board;
  const values = { number: index + 1, move: `${x},${y}` };
  if (x >= width || y >= height) return boardProblem("moveOffBoard", { ...values, width, height });
  return boardProblem(colourAt(board, x, y) === EMPTY ? "moveOnEmptyCell" : "moveOnLoneBubble", values);
}

/** Plays moves on a copy of the board. */
export function playMoves(start: Board, scoring: Scoring, moves: readonly Move[]): { board: Board; line: Line } {
  const board = copyBoard(start);
  let score = 0;
  for (const [index, move] of moves.entries()) {
    const size = pop(board, ...move);
    if (size === 0) throw illegalMove(board, move, index);
    score += popScore(size, scoring, board);
  }
  return { board, line: { moves: [...moves], score, cleared: isCleared(board) } };
}

function leftmostMove(board: Board): Move | undefined {
  for (let x = 0; x < board.width; x++) {
    const rows = joinedRows(board, x);
    if (rows !== 0) return [x, lowestBit(rows)];
  }
  return undefined;
}

/** The known moves, then any moves to the end of the game: an answer to give before the search has one. */
export function firstLine({ board: start, scoring, known = [] }: Problem): Line {
  const { board, line } = playMoves(start, scoring, known);
  for (let move = leftmostMove(board); move; move = leftmostMove(board)) {
    pop(board, ...move);
    line.moves.push(move);
  }
  return playMoves(start, scoring, line.moves).line;
}
