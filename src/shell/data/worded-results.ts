// Version 1 of the result shelf named a mode and its feats in English. These tables are its words, and never change.
import * as v from "valibot";
import { MAIN_MODE } from "../../core/modes.ts";
import type { Result } from "../../core/result.ts";

type Contest = Partial<Pick<Result, "mode" | "options" | "title">>;

const FEAT_IDS = new Map([
  ["Longest streak", "longestStreak"],
  ["Most bubbles in one shot", "biggestShot"],
  ["Stars", "stars"],
  ["Best combo", "bestCombo"],
  ["Balloons popped", "pops"],
  ["Largest group", "largestGroup"],
  ["Top claim (%)", "biggestClaim"],
]);

function dropBoard([width, height, colours]: readonly unknown[], random: string | undefined): Contest {
  return { options: { width: Number(width), height: Number(height), colours: Number(colours), random: !!random } };
}

/** Matched against `<game> <mode's name>`. */
const CONTESTS: [RegExp, (...groups: string[]) => Contest][] = [
  [/^blitz (Arcade|Classic)$/, (name) => ({ mode: name.toLowerCase(), options: { mode: name.toLowerCase() } })],
  [/^blitz Puzzle(?: “(.*)”)?$/s, (title) => ({ mode: "puzzle", title })],
  [/^balloons (Easy|Medium|Hard)$/, (name) => ({ options: { difficulty: name.toLowerCase() } })],
  [/^drop Easy(, random)?$/, (random) => dropBoard([8, 10, 3], random)],
  [/^drop Normal(, random)?$/, (random) => dropBoard([10, 12, 4], random)],
  [/^drop Standard(, random)?$/, (random) => dropBoard([15, 15, 5], random)],
  [/^drop (\d+)x(\d+), (\d+) colours(, random)?$/, (...groups) => dropBoard(groups, groups[3])],
  [/^drop Imported$/, () => ({})],
  [/^fenceline From level (\d+)$/, (level) => ({ options: { firstLevel: Number(level) } })],
];

function contestNamed(game: string, name: string): Contest {
  for (const [pattern, contest] of CONTESTS) {
    const match = pattern.exec(`${game} ${name}`);
    if (match) return contest(...match.slice(1));
  }
  // A game that someone has added to their own copy keeps its words.
  return { title: name };
}

export const fromWordedResult: v.GenericSchema = v.pipe(
  v.looseObject({ game: v.string(), mode: v.string(), feats: v.optional(v.record(v.string(), v.unknown())) }),
  v.transform(({ mode, feats, ...result }) => ({
    ...result,
    mode: MAIN_MODE,
    version: 1,
    ...contestNamed(result.game, mode),
    feats: feats && Object.fromEntries(Object.entries(feats).map(([name, best]) => [FEAT_IDS.get(name) ?? name, best])),
  })),
);
