import { playWith } from "../../src/core/bot.ts";
import { range } from "../../src/core/numbers.ts";
import { isOver, startPlay } from "../../src/core/play.ts";
import { TICKS_PER_SECOND } from "../../src/core/rules.ts";
import { createBot } from "../../src/games/balloons/bot/bot.ts";
import { rules } from "../../src/games/balloons/rules/rules.ts";
import { DIFFICULTIES, type Difficulty } from "../../src/games/balloons/rules/tuning.ts";
import { median, percentile, printTable, type Row } from "../report.ts";
import type { Suite } from "../suite.ts";

const GAMES = 200;
const LIMIT_TICKS = 30 * 60 * TICKS_PER_SECOND;
const TARGET_SECONDS = { easy: 300, medium: 180, hard: 60 };

function survival(difficulty: Difficulty): Row {
  const games = range(GAMES).map((game) => {
    const seed = `survival-${game}`;
    const play = startPlay(rules, { seed, options: { difficulty } });
    playWith(play, createBot(seed), LIMIT_TICKS);
    return play;
  });
  const seconds = games.map(({ run }) => run.ticks / TICKS_PER_SECOND);
  const target = TARGET_SECONDS[difficulty];
  const met = Math.abs(median(seconds) - target) <= target / 3;
  return {
    Difficulty: difficulty,
    "Median s": median(seconds),
    "Target s": `${target} ± ${target / 3}: ${met ? "met" : "MISSED"}`,
    "10% s": percentile(seconds, 0.1),
    "90% s": percentile(seconds, 0.9),
    "Longest s": Math.max(...seconds),
    Ended: games.filter(isOver).length,
    "Median score": median(games.map(({ state }) => state.score)),
  };
}

export const suite: Suite = {
  about: "how long the Balloon Blaster bot survives on each difficulty",
  run: () => printTable(`Balloon Blaster: ${GAMES} games a row, 250 ms reactions`, DIFFICULTIES.map(survival)),
};
