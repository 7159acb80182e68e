import type { Result } from "../../core/result.ts";
import type { Run } from "../../core/run.ts";
import { streakLength } from "./calendar.ts";
import type { Save, Saves } from "./saves.ts";

const SEED_PREFIX = "daily-";
const DAILY_SEED = /^daily-\d{4}-\d\d-\d\d$/;

export const dailySeed = (day: string): string => SEED_PREFIX + day;

/** The date whose challenge a run is, if it is one. */
export const dailyDateOf = ({ kind, seed }: Run): string | undefined =>
  kind === "daily" && DAILY_SEED.test(seed) ? seed.slice(SEED_PREFIX.length) : undefined;

export const waitingDaily = (saves: Saves, game: string, day: string): Save | undefined =>
  saves.waiting(game).find(({ run }) => dailyDateOf(run) === day);

/** The first finish, which is the one that counts. */
export const dailyResult = (oldestFirst: readonly Result[], game: string, day: string): Result | undefined =>
  oldestFirst.find((result) => result.daily === day && result.game === game);

export const dailyStreak = (results: readonly Result[], day: string): number =>
  streakLength(
    results.flatMap(({ daily }) => daily ?? []),
    day,
  );
