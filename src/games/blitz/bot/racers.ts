import type { Racers } from "../../../core/paced-bot.ts";
import type { State } from "../rules/state.ts";
import { createPacedBot } from "./paced.ts";
import type { Style } from "./style.ts";

// Past dailies' medals rest on these.
const EASY: Style = {
  rhythmSeconds: [2.6],
  hesitation: 0.6,
  offDay: 0,
  noiseDegrees: 3.5,
  swaps: false,
  banking: -3,
  greed: 0.3,
  pairing: 1,
  caution: 6,
  patience: 0,
  foresight: 0,
};
const MEDIUM: Style = { ...EASY, rhythmSeconds: [2.3], noiseDegrees: 2, swaps: true, banking: 0, greed: 1, pairing: 2 };
const HARD: Style = { ...MEDIUM, rhythmSeconds: [2], noiseDegrees: 0.6, greed: 2, foresight: 5 };

export const racers: Racers<State> = {
  easy: (seed) => createPacedBot(EASY, seed),
  medium: (seed) => createPacedBot(MEDIUM, seed),
  hard: (seed) => createPacedBot(HARD, seed),
};
