import { range } from "../../src/core/numbers.ts";
import { STRENGTHS, type Strength } from "../../src/core/paced-bot.ts";
import { act, isOver, startPlay } from "../../src/core/play.ts";
import { racers } from "../../src/games/blitz/bot/racers.ts";
import { sprintRules } from "../../src/games/blitz/rules/books.ts";
import { TWISTS, type TwistId } from "../../src/games/blitz/rules/options.ts";
import { median, printTable } from "../report.ts";
import type { Suite } from "../suite.ts";

const GAMES = 50;

function scoreOf(strength: Strength, twist: TwistId | undefined, seed: string): number {
  const play = startPlay(sprintRules, { seed, options: { mode: "sprint", twist } });
  const bot = racers[strength](seed);
  while (!isOver(play)) for (const action of bot(play.state)) act(play, action);
  return play.state.score;
}

export const suite: Suite = {
  about: "what Bubble Blitz's racers score in each Sprint",
  run() {
    const rows = [undefined, ...TWISTS].map((twist) => {
      const medians = STRENGTHS.map((strength) => [
        strength,
        median(range(GAMES).map((game) => scoreOf(strength, twist, `bench ${game}`))),
      ]);
      return { Twist: twist ?? "none", ...Object.fromEntries(medians) };
    });
    printTable(`Median scores, over ${GAMES} games`, rows);
  },
};
