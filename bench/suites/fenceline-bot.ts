import { playWith } from "../../src/core/bot.ts";
import { range } from "../../src/core/numbers.ts";
import { startPlay } from "../../src/core/play.ts";
import { createBot } from "../../src/games/fenceline/bot/bot.ts";
import { rules } from "../../src/games/fenceline/rules/rules.ts";
import { printTable } from "../report.ts";
import type { Suite } from "../suite.ts";

const GAMES = 200;
const LEVELS = 10;

/** For each level from 1 to 10, the percentage of the bot's games that passed it. */
export function survivalByLevel(reactionMs: number): number[] {
  const reached = range(GAMES).map((game) => {
    const seed = `survival-${game}`;
    const play = startPlay(rules, { seed, options: { firstLevel: 1 } });
    playWith(play, createBot(seed, reactionMs));
    return play.state.stage.level;
  });
  return range(LEVELS).map((index) => (100 * reached.filter((level) => level > index + 1).length) / GAMES);
}

export const suite: Suite = {
  about: "how many of the Fenceline bot's games pass each level",
  run() {
    const rows = [250, 400].map((reactionMs) => ({
      Reactions: `${reactionMs} ms`,
      ...Object.fromEntries(survivalByLevel(reactionMs).map((share, index) => [`L${index + 1}`, String(share)])),
    }));
    printTable(`Fenceline: percentage of ${GAMES} games that pass each level`, rows);
  },
};
