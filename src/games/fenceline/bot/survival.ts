import { playWith } from "../../../core/bot.ts";
import { range } from "../../../core/numbers.ts";
import { isOver, startPlay } from "../../../core/play.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../../core/rules.ts";
import { expeditionRules, rules } from "../rules/books.ts";
import type { MapId } from "../rules/expedition/maps.ts";
import { createBot } from "./bot.ts";

export const GAMES = 200;
const LEVELS = 10;
const PATIENCE_TICKS = ticksIn(300);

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

/** The percentage of the bot's games that win a map. One that is not won in five minutes counts as lost. */
export function winsOn(map: MapId, reactionMs: number, games = GAMES): number {
  const wins = range(games).filter((game) => {
    const seed = `${map}-${game}`;
    const play = startPlay(expeditionRules, { seed, options: { mode: "expedition", map } });
    const bot = createBot(seed, reactionMs);
    const { expedition } = play.state;
    while (!isOver(play) && expedition.stars === 0 && play.run.ticks < PATIENCE_TICKS) {
      playWith(play, bot, play.run.ticks + TICKS_PER_SECOND);
    }
    return expedition.stars > 0;
  });
  return (100 * wins.length) / games;
}
