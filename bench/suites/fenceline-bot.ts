import { GAMES, survivalByLevel } from "../../src/games/fenceline/bot/survival.ts";
import { printTable } from "../report.ts";
import type { Suite } from "../suite.ts";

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
