import type { GenericSchema } from "valibot";

export const TICKS_PER_SECOND = 60;

export const ticksIn = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

export const perTick = (perSecond: number): number => perSecond / TICKS_PER_SECOND;

/** One thing the player did, as a small non-negative integer whose meaning is the game's own. */
export type Action = number;

/** Everything that decides how a game begins. */
export interface Setup<Options> {
  /** The rules version, which selects a row of the mode's tuning table. */
  version: number;
  options: Options;
  seed: string;
}

export interface Ending {
  /** Why it ended. The game's catalogue has the sentence, under `endings`. */
  id: string;
  won: boolean;
  /** The number in that sentence, such as the shots taken. */
  count?: number;
}

export interface Status {
  score: number;
  level?: number;
  lives?: number;
  /** In a campaign, the ID of the stop, where the look of the screen depends on it. */
  stop?: string;
  /** Present once the game is over. */
  ending?: Ending | undefined;
}

/** How seats of a match affect each other. One sends, and the other records the arrival in its own run. */
export interface Exchange<Event = unknown> {
  /** How much an event sends away: 0 for most. */
  sentBy(event: Event): number;
  /** The action by which that much arrives. It is legal for as long as the game is not over. */
  arrival(amount: number): Action;
  /** How much an action brings: 0 for a player's own. */
  broughtBy(action: Action): number;
}

/**
 * One mode of a game. The same setup and actions give the same state in every engine.
 * `act` and `tick` change the state in place and append what happened to `events`.
 * Neither is called once the game is over.
 */
export interface Rules<State = unknown, Options = unknown, Event = unknown> {
  /** The game's route, such as `blitz`. Stored runs name their game by it. */
  game: string;
  /** Tells it from the game's other rule books. Its options carry this as `mode`, unless it is `MAIN_MODE`. */
  mode: string;
  /** The newest rules version. Every version from 1 up to it still plays. */
  version: number;
  /** Options arrive from storage, links and files, so this also bounds their size. */
  options: GenericSchema<unknown, Options>;
  start(setup: Setup<Options>): State;
  /** Returns false, and changes nothing, if the action is not legal now. */
  act(state: State, action: Action, events: Event[]): boolean;
  /** Advances one tick. A turn-based mode leaves it out. */
  tick?(state: State, events: Event[]): void;
  isOver(state: State): boolean;
  status(state: State): Status;
  /** Only in a mode for matches whose seats attack each other. */
  exchange?: Exchange<Event>;
}
