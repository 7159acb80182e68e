import type { Play } from "../../core/play.ts";
import type { Result } from "../../core/result.ts";
import { isPractice, noteHelp, type Run } from "../../core/run.ts";
import type { Mode } from "../../platform/game.ts";
import { calendarDay, streakLength } from "./calendar.ts";
import { dailyDateOf } from "./daily/challenge.ts";
import type { Tries } from "./daily/tries.ts";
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
  tries: Tries;
}

type Scoring = Pick<Mode, "board" | "feats" | "beats" | "streakBonus">;

/** Only the first finish of a run, and the first try at a daily's seed, sets a record. */
export function markIfRepeat({ history, tries }: RunKeeping, run: Run): void {
  if (history.isCounted(run.id) || tries.isExtra(run)) noteHelp(run, "practice");
}

function standingOf(
  result: Result,
  earlier: readonly Result[],
  { beats }: Scoring,
): Pick<Finish, "best" | "isNewBest"> {
  const counts = !isPractice(result.help);
  // A first result has beaten nothing, and a daily has its medals.
  const competes = counts && earlier.length > 0 && !result.daily;
  if (beats) return { isNewBest: competes && earlier.every((other) => beats(result, other)), best: undefined };
  const isNewBest = competes && totalOf(result) > (bestTotal(earlier) ?? 0);
  return { isNewBest, best: bestTotal(counts ? [...earlier, result] : earlier) };
}

/** Turns a run that is over, or a daily that is given up, into a result, and records it unless it was practice. */
export function finishRun(keeping: RunKeeping, mode: Scoring, { rules, run, state }: Play, now: Date): Finish {
  const { history, saves, tries } = keeping;
  markIfRepeat(keeping, run);
  // A try begins with its first action, so a clock that ran out unattended costs nothing.
  if (run.kind === "daily" && run.actions.length === 0) noteHelp(run, "practice");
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
    late: tries.isLate(run) || undefined,
  };

  const standing = standingOf(result, inContest(history.results.value, result), mode);
  function clearAway(): void {
    saves.discard(run);
    tries.close(run);
  }
  if (counts) history.add(result, run, clearAway);
  else saves.discard(run);
  return { result, streakDays, ...standing };
}
