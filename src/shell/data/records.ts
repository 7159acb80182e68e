import type { Result } from "../../core/result.ts";
import type { Mode } from "../../platform/game.ts";

export type Contest = Pick<Result, "game" | "mode" | "version" | "options" | "board">;

/** Results compete when they share a rule book and its version, and a fixed board or else all their options. */
export const contestKey = ({ game, mode, version, options, board }: Contest): string =>
  `${game}/${mode}/${version}/${board ?? JSON.stringify(options ?? null, Object.keys(options ?? {}).sort())}`;

/** What a run that began now with these options would compete in. */
export function contestOf(mode: Mode, options: unknown): Contest {
  const { game, version } = mode.rules;
  return { game, mode: mode.rules.mode, version, options, board: mode.board?.(options)?.id };
}

export const totalOf = ({ score, bonus = 0 }: Pick<Result, "score" | "bonus">): number => score + bonus;

export function inContest(results: readonly Result[], contest: Contest): Result[] {
  const key = contestKey(contest);
  return results.filter((result) => result.game === contest.game && contestKey(result) === key);
}

/** Best first. Of equal scores, the earlier ranks higher. */
export const ranked = (results: readonly Result[]): Result[] =>
  results.toSorted((a, b) => totalOf(b) - totalOf(a) || a.at - b.at);

/** The highest of a figure, among the results that have it. */
export function highest(
  results: readonly Result[],
  figureOf: (result: Result) => number | undefined,
): number | undefined {
  const figures = results.flatMap((result) => figureOf(result) ?? []);
  return figures.length > 0 ? figures.reduce((best, figure) => Math.max(best, figure)) : undefined;
}

export const bestTotal = (results: readonly Result[]): number | undefined => highest(results, totalOf);

export const RECENT_RUNS = 5;
