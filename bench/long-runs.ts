import { type Bot, playWith } from "../src/core/bot.ts";
import { startPlay } from "../src/core/play.ts";
import { lengthOf, replay } from "../src/core/replay.ts";
import { type Rules, ticksIn } from "../src/core/rules.ts";
import type { Run } from "../src/core/run.ts";
import * as balloonsBot from "../src/games/balloons/bot/bot.ts";
import { createCarnivalBot, EXPERT } from "../src/games/balloons/bot/carnival-bot.ts";
import { carnivalRules, endlessRules } from "../src/games/balloons/rules/carnival/rules.ts";
import { rules as balloons } from "../src/games/balloons/rules/rules.ts";
import * as blitzBot from "../src/games/blitz/bot/bot.ts";
import { arcadeRules as blitz } from "../src/games/blitz/rules/books.ts";
import * as dropBot from "../src/games/drop/bot/bot.ts";
import { LESSONS } from "../src/games/drop/rules/lessons/lessons.ts";
import { rules as drop, lessonRules } from "../src/games/drop/rules/rules.ts";
import * as fencelineBot from "../src/games/fenceline/bot/bot.ts";
import { expeditionRules, rules as fenceline } from "../src/games/fenceline/rules/books.ts";
import { MAP_IDS } from "../src/games/fenceline/rules/expedition/maps.ts";
import { DROP_SHAPES } from "./random-boards.ts";
import { SEED } from "./seed.ts";

const USUAL_MINUTES = 3;
const MOVES_A_MINUTE = 20;
const RETRIES = 40;

interface SizedRun {
  size: string;
  run: Run;
}

/** A bot seldom lasts half an hour, so each time it loses it goes back some way and tries again. */
function runOf<State>(
  times: number,
  rules: Rules<State>,
  options: unknown,
  createBot: (seed: string) => Bot<State>,
): SizedRun {
  const wanted = times * USUAL_MINUTES * (rules.tick ? ticksIn(60) : MOVES_A_MINUTE);
  let longest = startPlay(rules, { seed: SEED, options }).run;
  for (let retry = 0; retry < RETRIES && lengthOf(rules, longest) <= wanted; retry++) {
    const play = replay(rules, longest, Math.floor(lengthOf(rules, longest) * (0.9 - 0.2 * (retry % 4))));
    playWith(play, createBot(`retry ${retry}`), wanted + 1);
    if (lengthOf(rules, play.run) > lengthOf(rules, longest)) longest = play.run;
  }
  const length = lengthOf(rules, longest) - 1;
  const long = length < wanted ? "the bot's longest" : `${times} times`;
  return { size: times === 1 ? "usual" : long, run: replay(rules, longest, length).run };
}

const bothSizes = <State>(rules: Rules<State>, options: unknown, createBot: (seed: string) => Bot<State>): SizedRun[] =>
  [1, 10].map((times) => runOf(times, rules, options, createBot));

const carnivalBot = (seed: string): ReturnType<typeof createCarnivalBot> => createCarnivalBot(seed, EXPERT);
const quickFencelineBot = (seed: string): ReturnType<typeof fencelineBot.createBot> => fencelineBot.createBot(seed, 0);

/**
 * For each game, unfinished runs of three minutes and of half an hour, or as near as the game lets one last.
 * Each campaign adds its last stage.
 */
export const USUAL_AND_LONG_RUNS: Readonly<Record<string, () => SizedRun[]>> = {
  blitz: () => bothSizes(blitz, { mode: "arcade" }, (seed) => blitzBot.createBot(seed, 0)),
  balloons: () => [
    ...bothSizes(balloons, { difficulty: "easy" }, (seed) => balloonsBot.createBot(seed, 0)),
    runOf(1, carnivalRules, { mode: "carnival", fairground: "circus" }, carnivalBot),
    runOf(10, endlessRules, { mode: "endless" }, carnivalBot),
  ],
  drop: () => [
    ...Object.entries(DROP_SHAPES).map(([size, shape]) => ({
      ...runOf(10, drop, { ...shape, random: false }, dropBot.createBot),
      size,
    })),
    runOf(1, lessonRules, { mode: "lesson", lesson: LESSONS.at(-1)?.id }, dropBot.createBot),
  ],
  fenceline: () => [
    ...bothSizes(fenceline, { firstLevel: 1 }, quickFencelineBot),
    runOf(1, expeditionRules, { mode: "expedition", map: MAP_IDS.at(-1) }, quickFencelineBot),
  ],
};
