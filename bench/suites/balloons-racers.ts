import { playWith } from "../../src/core/bot.ts";
import { range } from "../../src/core/numbers.ts";
import { STRENGTHS, type Strength } from "../../src/core/paced-bot.ts";
import { startPlay } from "../../src/core/play.ts";
import { racers } from "../../src/games/balloons/bot/racers.ts";
import { sprintRules } from "../../src/games/balloons/rules/sprint.ts";
import { TWISTS, type Twist } from "../../src/games/balloons/rules/sprint-tuning.ts";
import { median, printTable, type Row } from "../report.ts";
import { SEED } from "../seed.ts";
import type { Suite } from "../suite.ts";

const GAMES = 30;

function scoresOf(twist: Twist | undefined, strength: Strength): number[] {
  return range(GAMES).map((game) => {
    const play = startPlay(sprintRules, { seed: `${SEED}-${game}`, options: { mode: "sprint", twist } });
    playWith(play, racers[strength](play.run.seed));
    return play.state.score;
  });
}

function race(twist: Twist | undefined): Row {
  const startMs = performance.now();
  const [easy, medium, hard] = STRENGTHS.map((strength) => scoresOf(twist, strength));
  return {
    Twist: twist ?? "none",
    Easy: median(easy),
    Medium: median(medium),
    Hard: median(hard),
    "Seeds in order": range(GAMES).filter((game) => easy[game] < medium[game] && medium[game] < hard[game]).length,
    "Ms a game": (performance.now() - startMs) / (GAMES * STRENGTHS.length),
  };
}

export const suite: Suite = {
  about: "the scores of Balloon Blaster's racers on each twist",
  run: () => printTable(`Balloon Blaster's Sprint: median scores of ${GAMES} games`, [undefined, ...TWISTS].map(race)),
};
