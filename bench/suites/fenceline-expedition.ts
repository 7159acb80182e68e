import { GAMES, winsOn } from "../../src/games/fenceline/bot/survival.ts";
import { MAP_IDS } from "../../src/games/fenceline/rules/expedition/maps.ts";
import { atMost, printTable } from "../report.ts";
import type { Suite } from "../suite.ts";

const REACTION_MS = 250;
const LARGEST_DROP = 25;

export const suite: Suite = {
  about: "how many of the Fenceline bot's games win each map of the Expedition",
  run() {
    const wins = MAP_IDS.map((map) => winsOn(map, REACTION_MS));
    const rows = MAP_IDS.map((map, index) => ({
      Map: `${index + 1} ${map}`,
      "Won %": String(wins[index]),
      "Drop target": atMost((wins[index - 1] ?? 100) - wins[index], LARGEST_DROP),
    }));
    printTable(`Fenceline Expedition: ${GAMES} games on each map, with ${REACTION_MS} ms reactions`, rows);
  },
};
