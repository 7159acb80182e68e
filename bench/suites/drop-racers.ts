import { range } from "../../src/core/numbers.ts";
import { STRENGTHS, type Strength } from "../../src/core/paced-bot.ts";
import { act, isOver, startPlay } from "../../src/core/play.ts";
import { TICKS_PER_SECOND } from "../../src/core/rules.ts";
import { racers } from "../../src/games/drop/bot/racers.ts";
import { isCleared } from "../../src/games/drop/rules/board.ts";
import { sprintRules } from "../../src/games/drop/rules/rules.ts";
import { TWISTS, type TwistId } from "../../src/games/drop/rules/sprints.ts";
import { median, printTable, type Row } from "../report.ts";
import type { Suite } from "../suite.ts";

const BOARDS = 100;

function measure(twist: TwistId | undefined, strength: Strength): Row {
  const games = range(BOARDS).map((index) => {
    const seed = `racers ${index}`;
    const play = startPlay(sprintRules, { seed, options: { mode: "sprint", twist } });
    const racer = racers[strength](seed);
    const startMs = performance.now();
    let ticks = 0;
    for (; !isOver(play); ticks++) for (const action of racer(play.state)) act(play, action);
    return { ticks, costMs: performance.now() - startMs, ...play.state };
  });
  return {
    Twist: twist ?? "none",
    Racer: strength,
    "Median score": median(games.map(({ score }) => score)),
    Clears: `${(100 * games.filter(({ board }) => isCleared(board)).length) / BOARDS}%`,
    "Longest game, s": Math.max(...games.map(({ ticks }) => ticks)) / TICKS_PER_SECOND,
    "Thinking ms a game, median": median(games.map(({ costMs }) => costMs)),
  };
}

export const suite: Suite = {
  about: "Bubble Drop's racers, on the Sprint and each twist",
  run() {
    printTable(
      `${BOARDS} boards for each`,
      [undefined, ...TWISTS].flatMap((twist) => STRENGTHS.map((strength) => measure(twist, strength))),
    );
  },
};
