import { playWith } from "../../src/core/bot.ts";
import { range } from "../../src/core/numbers.ts";
import { startPlay } from "../../src/core/play.ts";
import { createBot } from "../../src/games/blitz/bot/bot.ts";
import { arcadeRules, classicRules } from "../../src/games/blitz/rules/books.ts";
import { median, printTable, type Row } from "../report.ts";
import type { Suite } from "../suite.ts";

const GAMES = 1000;
const LEVELS = 7;
const BOOKS = { arcade: arcadeRules, classic: classicRules };

function measure(mode: keyof typeof BOOKS): Row {
  const ends = range(GAMES).map((game) => {
    const seed = `bench ${game}`;
    const play = startPlay(BOOKS[mode], { seed, options: { mode } });
    playWith(play, createBot(seed));
    return play.state;
  });
  const cleared = range(LEVELS).map((index) => {
    const share = ends.filter(({ level }) => level > index + 1).length / GAMES;
    return [`Level ${index + 1}`, `${Math.round(100 * share)}%`];
  });
  const shots = ends.map((state) => state.shots);
  return {
    Mode: mode,
    ...Object.fromEntries(cleared),
    "Median shots": median(shots),
    "Most shots": Math.max(...shots),
  };
}

export const suite: Suite = {
  about: "how far the Bubble Blitz bot gets",
  run: () => printTable(`Levels that the bot clears, over ${GAMES} games`, [measure("arcade"), measure("classic")]),
};
