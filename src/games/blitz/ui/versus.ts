import { botOfTurns, waitTicks } from "../../../core/paced-bot.ts";
import type { Versus } from "../../../platform/game.ts";
import { createBot } from "../bot/bot.ts";
import { HANDICAPS, type Options } from "../rules/options.ts";
import type { State } from "../rules/state.ts";
import { text } from "../text/en.ts";
import { ammoSprites } from "../view/bubbles.ts";

export const versus: Versus<Options> = {
  options: { mode: "versus" },
  handicaps: Object.fromEntries(
    HANDICAPS.map((handicap) => [handicap, { name: text.handicaps[handicap], options: { mode: "versus", handicap } }]),
  ),
  ladder: Object.entries(text.opponents).map(([id, words], rung) => ({
    id,
    ...words,
    face: () => ammoSprites[rung],
    createBot(seed) {
      const bot = createBot(seed, 5 - 0.6 * rung);
      return botOfTurns(function* (state: State) {
        yield* waitTicks(210 - 24 * rung);
        yield bot(state);
      });
    },
  })),
};
