import { playWith } from "../../../core/bot.ts";
import { range } from "../../../core/numbers.ts";
import { startPlay } from "../../../core/play.ts";
import { rules } from "../rules/books.ts";
import { createBot } from "./bot.ts";

export const GAMES = 200;
const LEVELS = 10;

/** For each level from 1 to 10, the percentage of the bot's games that passed it. */
export function survivalByLevel(reactionMs: number): number[] {
  const reached = range(GAMES).map((game) => {
    const seed = `survival-${game}`;
    const play = startPlay(rules, { seed, options: { firstLevel: 1 } });
    playWith(play, createBot(seed, reactionMs));
    return play.state.arena.level;
  });
  return range(LEVELS).map((index) => (100 * reached.filter((level) => level > index + 1).length) / GAMES);
}
