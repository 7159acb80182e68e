import type { Result } from "../../../core/result.ts";
import type { Setup } from "../../../core/rules.ts";
import type { Run } from "../../../core/run.ts";
import type { Game, Twist } from "../../../platform/game.ts";
import { dayNumber, isDay, weekdayOf } from "../calendar.ts";
import { modeFor } from "../modes.ts";
import type { Save, Saves } from "../saves.ts";

const SEED_PREFIX = "daily-";

/** Daily number 1. */
export const FIRST_DAY = "2026-01-01";

/** Past medals and tables rest on it, so a newer version of a Sprint may take over only from a day still to come. */
const SPRINT_VERSION = 1;

/** Somewhere on earth the date can be this far ahead of the player's. */
export const MAX_DAYS_AHEAD = 2;

export const dailyNumber = (day: string): number => dayNumber(day) - dayNumber(FIRST_DAY) + 1;

export function dayOfSeed(seed: string): string | undefined {
  const day = seed.slice(SEED_PREFIX.length);
  return seed.startsWith(SEED_PREFIX) && isDay(day) ? day : undefined;
}

/** The date whose challenge one of the player's own runs is, if it is one. */
export const dailyDateOf = ({ kind, seed }: Run): string | undefined =>
  kind === "daily" ? dayOfSeed(seed) : undefined;

export const twistOn = (game: Game, day: string): Twist<unknown> | undefined => game.sprint?.twists[weekdayOf(day)];

export const sprintSetup = (twists: readonly { options: unknown }[], day: string): Setup<unknown> => ({
  seed: SEED_PREFIX + day,
  options: twists[weekdayOf(day)].options,
  version: SPRINT_VERSION,
});

/** A game without a Sprint is played as it is. */
export function dailySetup(game: Game, day: string): Setup<unknown> {
  if (game.sprint) return sprintSetup(game.sprint.twists, day);
  const options = game.defaultOptions;
  return { seed: SEED_PREFIX + day, options, version: modeFor(game, options).rules.version };
}

const sortedText = (options: unknown): string => JSON.stringify(Object.entries(options ?? {}).sort());

/** Whether a run or result has that day's own options and rules. One that was played in an ordinary mode has not. */
export function hasRulesOf(game: Game, day: string, played: Pick<Result, "options" | "version">): boolean {
  const { options, version } = dailySetup(game, day);
  return played.version === version && sortedText(played.options) === sortedText(options);
}

/** The date of a run that is a daily by its kind, seed, options and rules together. */
export function exactDailyOf(game: Game, run: Run): string | undefined {
  const day = dailyDateOf(run);
  return day && hasRulesOf(game, day, run) ? day : undefined;
}

export const waitingDaily = (saves: Saves, game: string, day: string): Save | undefined =>
  saves.waiting(game).find(({ run }) => dailyDateOf(run) === day);
