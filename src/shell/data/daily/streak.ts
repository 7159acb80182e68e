import type { Result } from "../../../core/result.ts";
import { dayNumber } from "../calendar.ts";
import { MAX_DAYS_AHEAD } from "./challenge.ts";

/** One missed day is forgiven in any stretch of this many. */
const FORGIVING_DAYS = 7;

export interface Streak {
  /** In days played. A forgiven day keeps a streak alive and adds nothing to it. */
  length: number;
  best: number;
}

/** For each day played, the length of the longest streak that ends on it. */
function lengthsBy(played: ReadonlySet<number>): Map<number, number> {
  const days = [...played].sort((a, b) => a - b);
  const lengths = new Map<number, number>();
  let start = 0;
  let afterMiss: number | undefined;
  for (const [index, day] of days.entries()) {
    const missed = index > 0 ? day - days[index - 1] - 1 : 0;
    if (missed > 1) [start, afterMiss] = [index, undefined];
    if (missed === 1) {
      if (afterMiss !== undefined && day - days[afterMiss] < FORGIVING_DAYS) start = afterMiss;
      afterMiss = index;
    }
    lengths.set(day, index - start + 1);
  }
  return lengths;
}

export function dailyStreak(results: readonly Pick<Result, "daily" | "late">[], day: string): Streak {
  const played = new Set(results.flatMap(({ daily, late }) => (daily && !late ? dayNumber(daily) : [])));
  const today = dayNumber(day);
  // Today is not missed until it is over. After flying west, the last day played can lie ahead.
  const alive = [...lengthsBy(new Set(played).add(today))].flatMap(([end, length]) =>
    end >= today && end <= today + MAX_DAYS_AHEAD ? length : [],
  );
  const length = Math.max(...alive) - (played.has(today) ? 0 : 1);
  return { length, best: Math.max(length, ...lengthsBy(played).values()) };
}
