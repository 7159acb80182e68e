import type { Bot } from "../../../core/bot.ts";
import { randomItem, randomStream } from "../../../core/random.ts";
import { colourAt, colourCounts } from "../rules/board.ts";
import { groupsOf } from "../rules/position.ts";
import { actionOf } from "../rules/rules.ts";
import type { State } from "../rules/state.ts";

/** Plays as a keen beginner does: pops at random, but saves the commonest colour for one big pop. */
export function createBot(seed: string): Bot<State> {
  const random = randomStream(seed, "bot");
  return ({ board }) => {
    const counts = colourCounts(board);
    const saved = counts.indexOf(Math.max(...counts));
    const groups = groupsOf(board);
    const others = groups.filter(([cell]) => colourAt(board, ...cell) !== saved);
    return [actionOf(randomItem(random, others.length > 0 ? others : groups)[0])];
  };
}
