import type { Result } from "../../core/result.ts";
import { type Help, isPractice, type Run } from "../../core/run.ts";
import type { Game, Mode } from "../../platform/game.ts";
import type { LevelText } from "../../platform/text/game-text.ts";
import { dayText, listText } from "../../platform/text/language.ts";
import { dailyDateOf } from "../data/daily/challenge.ts";
import { checkedOptions, findMode, modeFor } from "../data/modes.ts";
import { bestTotal, totalOf } from "../data/records.ts";
import { dailyText } from "../text/daily.ts";
import { text } from "../text/en.ts";

export const helpNotes = (help: readonly Help[]): string[] => help.map((kind) => text.help[kind]());

export const levelTextOf = (mode: Mode | undefined): LevelText => mode?.levels ?? text.levels;

export const levelNote = (mode: Mode | undefined, level: number | undefined): string | undefined =>
  level ? levelTextOf(mode).note({ level }) : undefined;

/** Replays and links show a score without its bonus, so wherever a bonus counts it is spelled out. */
export const bonusNote = ({ score, bonus }: Result): string | undefined =>
  bonus ? text.figures.withBonus({ score, bonus }) : undefined;

export function bestText(results: readonly Result[]): string | undefined {
  const total = bestTotal(results);
  const best = results.find((result) => totalOf(result) === total);
  if (!best) return undefined;
  const { score, bonus, help } = best;
  const figure = bonus ? text.figures.bestWithBonus({ score, bonus }) : text.figures.bestOf({ score });
  return listText([figure, ...helpNotes(help)]);
}

export function leadText(lead: number): string {
  if (lead === 0) return text.play.tied();
  return (lead > 0 ? text.play.ahead : text.play.behind)({ points: Math.abs(lead) });
}

export function optionsName(game: Game, options: unknown): string {
  const mode = modeFor(game, options);
  return mode.name(options, mode.board?.(options));
}

/** A few words that tell one of a game's runs from another. */
export function runName(game: Game, run: Run): string {
  const daily = dailyDateOf(run);
  const name = daily ? dailyText.dated({ day: dayText(daily) }) : optionsName(game, run.options);
  if (run.help.includes("solver")) return listText([name, text.help.solver()]);
  if (isPractice(run.help)) return listText([name, text.help.practice()]);
  return listText([name, run.kind === "challenge" && text.kinds.challenge()]);
}

/** What a stored result competes in. */
export function contestName(game: Game, { mode: id, version, options, board, title }: Result): string {
  const mode = findMode(game, id);
  if (!mode) return id;
  const name = mode.name(checkedOptions(game, options), board === undefined ? undefined : { id: board, title });
  return version === mode.rules.version ? name : text.records.earlierRules({ mode: name, version });
}
