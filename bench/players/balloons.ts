import { setTimeout as sleep } from "node:timers/promises";
import { type Bot, playWith } from "../../src/core/bot.ts";
import { type Play, startPlay } from "../../src/core/play.ts";
import { replay } from "../../src/core/replay.ts";
import type { Run } from "../../src/core/run.ts";
import { createBot } from "../../src/games/balloons/bot/bot.ts";
import { createCarnivalBot, EXPERT } from "../../src/games/balloons/bot/carnival-bot.ts";
import { actionsFor, applyAction, FAR_LEFT, FAR_RIGHT } from "../../src/games/balloons/rules/actions.ts";
import { endlessRules } from "../../src/games/balloons/rules/carnival/rules.ts";
import { rules } from "../../src/games/balloons/rules/rules.ts";
import { stepTowards } from "../../src/games/balloons/rules/shooter.ts";
import type { Options, State } from "../../src/games/balloons/rules/state.ts";
import { byHeldKeys } from "../bot-play.ts";
import type { BotGame, Player, Table } from "../player.ts";

const SEED = "bench";
/** Long enough to cross most of the field. */
const HOLD_MS = 700;
const REST_MS = 150;
/** By then an endless game has every upgrade, and lives enough to outlast a measurement. */
const LONGEST_TICKS = 50_000;
const SIDES = [
  { key: "ArrowLeft", x: FAR_LEFT },
  { key: "ArrowRight", x: FAR_RIGHT },
];

const newPlay = (): Play<State> => startPlay(rules, { seed: SEED, options: { difficulty: "medium" } });

type Sky = Readonly<Record<"balloons" | "bullets", readonly unknown[]>> & { ticks: number };

/** The moment of a bot's game with the most in the air. */
function busiestOf<Shown extends Sky>(play: Play<Shown>, bot: Bot<Shown>): Run {
  let peak = { things: 0, ticks: 0 };
  playWith(
    play,
    (state) => {
      const things = state.balloons.length + state.bullets.length;
      if (things > peak.things) peak = { things, ticks: state.ticks };
      return bot(state);
    },
    LONGEST_TICKS,
  );
  return replay(play.rules, play.run, peak.ticks).run;
}

/** The bot names a place. Keys can only hold a side, so they do until the shooter is less than a step from it. */
function beginBot({ page, run }: Table): BotGame {
  const bot = createBot(run.seed);
  return byHeldKeys(page, replay(rules, run as Run<Options>), (state) => {
    const wished = { ...state, shooter: { ...state.shooter } };
    for (const action of bot(state)) applyAction(wished, action, []);
    const step = stepTowards(state, wished.shooter.targetX);
    const side = step === 0 ? undefined : SIDES.find(({ x }) => stepTowards(state, x) === step);
    return { keys: side ? ["Space", side.key] : ["Space"], actions: actionsFor(state, { x: side?.x, firing: true }) };
  });
}

export const player: Player = {
  target: 0.53,
  early: () => newPlay().run,
  busiest: () => busiestOf(newPlay(), createBot(SEED)),
  busiestStop: () =>
    busiestOf(startPlay(endlessRules, { seed: SEED, options: { mode: "endless" } }), createCarnivalBot(SEED, EXPERT)),
  beginBot,
  // Auto-fire does the shooting, while a thumb sweeps the shooter from side to side.
  begin({ finger }) {
    let onLeft = false;
    return async () => {
      onLeft = !onLeft;
      await finger.down({ x: onLeft ? 0.25 : 0.75, y: 0.93 });
      await sleep(HOLD_MS);
      await finger.up();
      await sleep(REST_MS);
    };
  },
};
