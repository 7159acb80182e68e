import { fingerprint } from "../hash.ts";
import type { Track } from "./track.ts";

export const MIN_SEATS = 2;
export const MAX_SEATS = 8;
export const MAX_NAME_LENGTH = 24;

export const ROUNDS_TO_WIN = 2;
const MAX_REPLAYED_DRAWS = 2;
export const MAX_ROUNDS = 2 * ROUNDS_TO_WIN - 1 + MAX_REPLAYED_DRAWS;

/** Who sits in a seat. */
export interface Entrant {
  /** The seats' options all name one rule book, and differ only by a handicap. */
  options: unknown;
  /** What a person chose to be called. */
  name?: string | undefined;
  /** A bot's ID: an opponent of the game's ladder, a racer's strength, or `RECORDING`. */
  bot?: string | undefined;
}

/** Several runs on one seed. Under a rule book with an `exchange` it is versus, and otherwise a race. */
export interface Match {
  id: string;
  game: string;
  version: number;
  seed: string;
  seats: readonly Entrant[];
  /** For each round so far, each seat's track. */
  rounds: readonly (readonly Track[])[];
}

export type MatchSetup = Omit<Match, "rounds">;

/** A seat's index, or null for a draw. */
export type Winner = number | null;

/** How a round ended. */
export interface Outcome {
  winner: Winner;
  /** Of the deciding knockout, or of a race's last finish. */
  tick: number;
  byForfeit: boolean;
}

export interface Standing {
  /** The rounds that each seat has won. */
  wins: number[];
  /** Undefined while the match goes on. */
  winner: Winner | undefined;
}

/** The first round has the seed itself, so that a run played alone on it can take a seat. */
export const roundSeed = ({ seed }: MatchSetup, round: number): string =>
  round === 0 ? seed : fingerprint(`${round}:${seed}`);

/** The index of the one highest value. */
export function soleBest(values: readonly number[]): Winner {
  const best = Math.max(...values);
  return values.indexOf(best) === values.lastIndexOf(best) ? values.indexOf(best) : null;
}

export const roundsToWin = ({ seats }: MatchSetup, isVersus: boolean): number =>
  isVersus && seats.length === MIN_SEATS ? ROUNDS_TO_WIN : 1;

export function standingOf(setup: MatchSetup, isVersus: boolean, outcomes: readonly Outcome[]): Standing {
  const countOf = (winner: Winner): number => outcomes.filter((outcome) => outcome.winner === winner).length;
  const wins = setup.seats.map((_, seat) => countOf(seat));
  const last = outcomes.at(-1);
  if (last?.byForfeit) return { wins, winner: last.winner };
  const isOver =
    Math.max(...wins) >= roundsToWin(setup, isVersus) || countOf(null) > (isVersus ? MAX_REPLAYED_DRAWS : 0);
  return { wins, winner: isOver ? soleBest(wins) : undefined };
}
