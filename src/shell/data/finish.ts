import type { Play } from "../../core/play.ts";
import type { Result } from "../../core/result.ts";
import { isPractice, noteHelp, type Run } from "../../core/run.ts";
import type { Mode } from "../../platform/game.ts";
import { calendarDay, streakLength } from "./calendar.ts";
import { dailyDateOf, dailyResult } from "./daily.ts";
import type { History } from "./history.ts";
import { bestTotal, inContest, totalOf } from "./records.ts";
import type { Saves } from "./saves.ts";

export interface Finish {
  result: Result;
  streakDays: number;
  /** The best score in its contest, this run included if it counts. A mode that is not ranked by score has none. */
  best: number | undefined;
  isNewBest: boolean;
}

/** Where runs are kept, while they last and once they are over. */
export interface RunKeeping {
  saves: Saves;
  history: History;
}

type Scoring = Pick<Mode, "board" | "feats" | "beats" | "streakBonus">;

/** Only the first finish of a run, and of a day's challenge, sets a record. */
export function markIfRepeat(history: History, run: Run): void {
  const daily = dailyDateOf(run);
  if (history.isCounted(run.id) || (daily && dailyResult(history.results.value, run.game, daily)))
    noteHelp(run, "practice");
}

function standingOf(
  result: Result,
  earlier: readonly Result[],
  { beats }: Scoring,
): Pick<Finish, "best" | "isNewBest"> {
  // The first result on a fixed board has nothing to be compared with, now or in any table.
  const competes = !isPractice(result.help) && (earlier.length > 0 || !result.board);
  if (beats) return { isNewBest: competes && earlier.every((other) => beats(result, other)), best: undefined };
  const bestBefore = bestTotal(earlier);
  const isNewBest = competes && totalOf(result) > (bestBefore ?? 0);
  return { isNewBest, best: isNewBest ? totalOf(result) : bestBefore };
}

/** Turns a run that is over into a result, and records it unless it was practice. */
export function finishRun(
  { history, saves }: RunKeeping,
  mode: Scoring,
  { rules, run, state }: Play,
  now: Date,
): Finish {
  markIfRepeat(history, run);
  const counts = !isPractice(run.help);
  const day = calendarDay(now);
  const daysPlayed = history.results.value.flatMap((earlier) => (earlier.game === run.game ? earlier.day : []));
  const streakDays = streakLength([...daysPlayed, day], day);
  const { score, level, ending } = rules.status(state);
  const board = mode.board?.(run.options);
  const result: Result = {
    id: run.id,
    game: run.game,
    mode: rules.mode,
    version: run.version,
    options: run.options,
    board: board?.id,
    title: board?.title,
    kind: run.kind,
    help: [...run.help],
    score,
    bonus: (counts && mode.streakBonus?.(score, streakDays)) || undefined,
    level,
    won: ending?.won ?? false,
    feats: mode.feats?.(state, run.options),
    at: now.getTime(),
    day,
    daily: dailyDateOf(run),
  };

  const standing = standingOf(result, inContest(history.results.value, result), mode);
  if (counts) history.add(result, run, () => saves.discard(run));
  else saves.discard(run);
  return { result, streakDays, ...standing };
}
