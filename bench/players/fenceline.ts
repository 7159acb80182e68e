import { setTimeout as sleep } from "node:timers/promises";
import { playWith } from "../../src/core/bot.ts";
import { isOver, startPlay } from "../../src/core/play.ts";
import { replay } from "../../src/core/replay.ts";
import { newRun, type Run } from "../../src/core/run.ts";
import { createBot } from "../../src/games/fenceline/bot/bot.ts";
import { commands } from "../../src/games/fenceline/play/controls.ts";
import { directionOf } from "../../src/games/fenceline/rules/actions.ts";
import { expeditionRules, type MainOptions, rules } from "../../src/games/fenceline/rules/books.ts";
import { DIRECTION_IDS, transposed } from "../../src/games/fenceline/rules/grid.ts";
import { byHeldKeys } from "../bot-play.ts";
import type { BotGame, Move, Player, Table } from "../player.ts";

const options = { firstLevel: 1 };
/** The first level with every enemy in its full number. */
const BUSIEST_LEVEL = 7;
const SWIPE_MS = 70;
const SWIPE_SHARE = 0.08;

/** Out from the wall that the hero starts on, along it and back. */
const SIDES = [
  { right: -1, down: 0, holdMs: 300 },
  { right: 0, down: 1, holdMs: 200 },
  { right: 1, down: 0, holdMs: 400 },
];
const FENCES_EACH_WAY = 5;

/** The first of the bot's games that is well into the busiest level with lives to spare. */
function busiest(): Run {
  for (let game = 0; ; game++) {
    const play = startPlay(rules, { seed: `busiest-${game}`, options });
    const bot = createBot(play.run.seed);
    while (!isOver(play) && play.state.lives >= 3) {
      const { level, claimed, openAtStart, fence } = play.state.arena;
      if (level === BUSIEST_LEVEL && claimed > openAtStart / 10 && !fence) return play.run;
      playWith(play, bot, play.run.ticks + 1);
    }
  }
}

/** Each move fences off a plot with one unbroken drag. Plots go down the wall, then back up it. */
function begin({ finger }: Table): Move {
  let fences = 0;
  return async () => {
    const along = Math.floor(fences++ / FENCES_EACH_WAY) % 2 === 0 ? 1 : -1;
    const at = { x: 0.6, y: 0.7 };
    await finger.down({ ...at });
    for (const { right, down, holdMs } of SIDES) {
      at.x += right * SWIPE_SHARE;
      at.y += down * along * SWIPE_SHARE;
      await finger.slide({ ...at }, SWIPE_MS);
      await sleep(holdMs);
    }
    await finger.up();
  };
}

function beginBot({ page, run }: Table): BotGame {
  const bot = createBot(run.seed);
  return byHeldKeys(page, replay(rules, run as Run<MainOptions>), (state) => {
    const actions = bot(state);
    const direction = directionOf(actions.at(-1) ?? state.input);
    // An upright phone shows the grid with rows and columns swapped.
    return { keys: direction === undefined ? [] : [commands[DIRECTION_IDS[transposed(direction)]].keys[0]], actions };
  });
}

export const player: Player = {
  target: 0.38,
  early: () => newRun(rules, { seed: "early", options }),
  busiest,
  busiestStop: () => newRun(expeditionRules, { seed: "busiest", options: { mode: "expedition", map: "gauntlet" } }),
  begin,
  beginBot,
};
