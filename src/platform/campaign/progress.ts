import type { JSX } from "preact";
import type { Result } from "../../core/result.ts";
import type { Words } from "../text/catalogue.ts";

export const MAX_STARS = 3;

/** One place on a campaign's map: a puzzle, a fairground, a lesson. */
export interface Stop<Options = unknown> {
  /** What `Mode.board` gives for its options. A result that was won there has its stars as the feat `stars`. */
  board: string;
  options: Options;
  title: Words;
  /** A few words under its stars. */
  caption?: Words;
  /** It in small. */
  picture(isWon: boolean): JSX.Element;
}

export interface Chapter<Options = unknown> {
  name: Words;
  about: Words;
  stops: readonly Stop<Options>[];
}

/** Stops that open one after another. Progress is not stored: it is worked out from results. */
export interface Campaign<Options = unknown> {
  /** Which of `Game.screens` shows its map. */
  screen: string;
  name: Words;
  chapters: readonly Chapter<Options>[];
}

export const stopsOf = <Options>({ chapters }: Campaign<Options>): Stop<Options>[] =>
  chapters.flatMap(({ stops }) => stops);

/** The most stars won on each board; 0 for one that was never won. */
export function starsOn(stops: readonly Pick<Stop, "board">[], results: readonly Result[]): number[] {
  const best = new Map<string, number>();
  for (const { board, won, feats } of results) {
    if (board && won) best.set(board, Math.max(best.get(board) ?? 1, Math.min(MAX_STARS, feats?.stars ?? 1)));
  }
  return stops.map(({ board }) => best.get(board) ?? 0);
}

/** Winning a stop opens the next. One that was won out of turn, from a link, opens none before it. */
export const isOpen = (stars: readonly number[], index: number): boolean =>
  index === 0 || stars[index - 1] > 0 || stars[index] > 0;

/** The first stop still to be won, or the last of all. Someone who plays out of turn stays where they were. */
export function likelyStop(stars: readonly number[], lastPlayed: number): number {
  const next = stars.includes(0) ? stars.indexOf(0) : stars.length - 1;
  return lastPlayed >= 0 && lastPlayed !== next - 1 ? lastPlayed : next;
}
