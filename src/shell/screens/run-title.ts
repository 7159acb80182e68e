import { isPractice, type Run } from "../../core/run.ts";
import type { Game } from "../../platform/game.ts";
import { dayLabel } from "../data/calendar.ts";
import { dailyDateOf } from "../data/daily.ts";

/** A few words that tell one of a game's runs from another. */
export function runTitle(game: Game, run: Run): string {
  const daily = dailyDateOf(run);
  const name = daily ? `Daily, ${dayLabel(daily)}` : game.mode(run.options).name;
  if (run.help.includes("solver")) return `${name}, by the solver`;
  if (isPractice(run.help)) return `${name}, practice`;
  return run.kind === "challenge" ? `${name}, challenge` : name;
}
