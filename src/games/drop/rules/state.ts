import type { Board, Move } from "./board.ts";
import type { Position } from "./position.ts";

export interface State extends Position {
  score: number;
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
