import { playWith } from "../../src/core/bot.ts";
import { range } from "../../src/core/numbers.ts";
import { startPlay } from "../../src/core/play.ts";
import { createBot } from "../../src/games/drop/bot/bot.ts";
import { isCleared } from "../../src/games/drop/rules/board.ts";
import { dealBoard, type Recipe } from "../../src/games/drop/rules/generator/deal.ts";
import { matchShare } from "../../src/games/drop/rules/position.ts";
import { rules } from "../../src/games/drop/rules/rules.ts";
import { PRESETS } from "../../src/games/drop/rules/tuning.ts";
import { median, printTable, type Row } from "../report.ts";
import type { Suite } from "../suite.ts";

const BOARDS = 100;
const SHAPES = [...Object.values(PRESETS), ...[2, 5, 9].map((colours) => ({ width: 30, height: 30, colours }))];

function measure(options: Recipe): Row {
  const games = range(BOARDS).map((index) => {
    const seed = `boards ${index}`;
    const startMs = performance.now();
    const { board } = dealBoard(options, seed);
    const dealMs = performance.now() - startMs;
    const play = startPlay(rules, { seed, options });
    playWith(play, createBot(seed));
    return { dealMs, ratio: matchShare(board) * options.colours, ...play.state };
  });
  return {
    Board: `${options.width}x${options.height}, ${options.colours} colours`,
    "Matches / chance, median": median(games.map(({ ratio }) => ratio)),
    Highest: Math.max(...games.map(({ ratio }) => ratio)),
    "Bot's median score": median(games.map(({ score }) => score)),
    "Bot clears": `${(100 * games.filter(({ board }) => isCleared(board)).length) / BOARDS}%`,
    "Deal ms, median": median(games.map(({ dealMs }) => dealMs)),
    Slowest: Math.max(...games.map(({ dealMs }) => dealMs)),
  };
}

export const suite: Suite = {
  about: "Bubble Drop's generator: how random its boards look, how quickly it deals, and how the bot fares",
  run() {
    printTable(
      `${BOARDS} generated boards of each size`,
      SHAPES.map((shape) => measure({ ...shape, random: false })),
    );
  },
};
