import type { Random } from "../../../core/random.ts";
import type { Aim } from "./aim.ts";
import { type Board, type Cell, copyBoard } from "./board.ts";
import type { Spot } from "./flight.ts";
import type { Ammo, Landing } from "./landing.ts";
import type { Options } from "./options.ts";
import type { DuelTuning, Tuning } from "./tuning.ts";

/** Bubbles for the other board, and the cell of the shot that won them. */
interface Sending {
  bubbles: number;
  cell: Cell;
}

/** What a seat in versus has besides its board. */
export interface Duel {
  readonly tuning: DuelTuning;
  readonly hasShortGuide: boolean;
  ticks: number;
  /** The last shot's tick and aim. */
  lastShotAt: number;
  aim: Aim;
  /** A shot that was asked for too soon, and goes as soon as it may. */
  heldAim: Aim | undefined;
  outgoing: readonly (Sending & { leavesAt: number })[];
  /** Bubbles that wait above the board, from the other seat or the clock. */
  incoming: number;
  /** How many rows of those have been warned of, and the tick at which the next of them lands. */
  warnedRows: number;
  rowAt: number;
  clockRows: number;
  /** The tick at which the clock next adds a row to those that wait. */
  clockAt: number;
}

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
  outcome: "won" | "lost" | "outOfShots" | undefined;
  dealing: Random;
  newRows: Random;
  /** Only in versus. */
  duel: Duel | undefined;
}

export type Event =
  | { type: "swapped" }
  | { type: "fired"; ammo: Ammo; aim: Aim; path: Spot[] }
  | ({ type: "landed"; cell: Cell; ammo: Ammo; points: number } & Landing)
  | { type: "bigDrop" | "bankShot"; points: number }
  | { type: "earned"; special: Ammo }
  | { type: "lowered" }
  | { type: "cleared" }
  | ({ type: "sent" } & Sending)
  | { type: "arrived"; bubbles: number }
  | { type: "warned" }
  | { type: "outOfShots" }
  | { type: "lost" };

export const copyState = (state: State): State => ({
  ...state,
  board: copyBoard(state.board),
  dealing: state.dealing.clone(),
  newRows: state.newRows.clone(),
  duel: state.duel && { ...state.duel },
});
