import type { Random } from "../../../core/random.ts";
import type { Aim } from "./aim.ts";
import { type Board, type Cell, copyBoard } from "./board.ts";
import type { Spot } from "./flight.ts";
import type { Ammo, Landing } from "./landing.ts";
import type { Options } from "./options.ts";
import type { Tuning } from "./tuning.ts";

export interface State {
  readonly mode: Options["mode"];
  readonly tuning: Tuning;
  readonly seed: string;
  board: Board;
  loaded: Ammo;
  next: Ammo;
  score: number;
  level: number;
  shots: number;
  /** Counted shots left until the board comes down a row. */
  countdown: number;
  /** Popping shots in a row. */
  streak: number;
  longestStreak: number;
  /** The most bubbles that one shot has popped and dropped. */
  biggestShot: number;
  specialsEarned: number;
  outcome: "won" | "lost" | undefined;
  dealing: Random;
  newRows: Random;
}

export type Event =
  | { type: "swapped" }
  | { type: "fired"; ammo: Ammo; aim: Aim; path: Spot[] }
  | ({ type: "landed"; cell: Cell; ammo: Ammo; points: number } & Landing)
  | { type: "earned"; special: Ammo }
  | { type: "lowered" }
  | { type: "cleared" }
  | { type: "lost" };

export const copyState = (state: State): State => ({
  ...state,
  board: copyBoard(state.board),
  dealing: state.dealing.clone(),
  newRows: state.newRows.clone(),
});
