import type { Racers } from "../../../core/paced-bot.ts";
import type { State } from "../rules/state.ts";
import { createBot } from "./bot.ts";

export const racers: Racers<State> = {
  easy: (seed) => createBot(seed, 500, { routesTried: 4, longestRoute: 50, oversight: 0.3, speedError: 0.3 }),
  medium: (seed) => createBot(seed, 330, { routesTried: 14, longestRoute: 70, oversight: 0.25, speedError: 0.3 }),
  hard: (seed) => createBot(seed, 230, { routesTried: 32, longestRoute: 95, oversight: 0.2, speedError: 0.2 }),
};
