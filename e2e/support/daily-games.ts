import type { Racers } from "../../src/core/paced-bot.ts";
import type { Rules, Setup } from "../../src/core/rules.ts";
import { racers as balloonsRacers } from "../../src/games/balloons/bot/racers.ts";
import { sprintRules as balloons } from "../../src/games/balloons/rules/sprint.ts";
import { TWISTS as balloonsTwists } from "../../src/games/balloons/rules/sprint-tuning.ts";
import { racers as blitzRacers } from "../../src/games/blitz/bot/racers.ts";
import { sprintRules as blitz } from "../../src/games/blitz/rules/books.ts";
import { TWISTS as blitzTwists } from "../../src/games/blitz/rules/options.ts";
import { racers as dropRacers } from "../../src/games/drop/bot/racers.ts";
import { sprintRules as drop } from "../../src/games/drop/rules/rules.ts";
import { TWISTS as dropTwists } from "../../src/games/drop/rules/sprints.ts";
import { racers as fencelineRacers } from "../../src/games/fenceline/bot/racers.ts";
import { sprintRules as fenceline } from "../../src/games/fenceline/rules/books.ts";
import { TWISTS as fencelineTwists } from "../../src/games/fenceline/rules/sprint-tuning.ts";
import { sprintSetup } from "../../src/shell/data/daily/challenge.ts";

/** A game's daily without its view, which only the bundler can load. */
export interface DailyGame {
  rules: Rules;
  racers: Racers;
  twists: readonly string[];
}

export const DAILY_GAMES: readonly DailyGame[] = [
  { rules: blitz, racers: blitzRacers, twists: blitzTwists },
  { rules: balloons, racers: balloonsRacers, twists: balloonsTwists },
  { rules: drop, racers: dropRacers, twists: dropTwists },
  { rules: fenceline, racers: fencelineRacers, twists: fencelineTwists },
];

export function setupOn({ twists }: DailyGame, day: string): Setup<unknown> {
  const week = twists.map((twist) => ({ options: { mode: "sprint", twist } }));
  return sprintSetup(week, day);
}
