import * as v from "valibot";
import { MAIN_MODE } from "../../../core/modes.ts";
import type { Ending, Rules } from "../../../core/rules.ts";
import { applyAction } from "./actions.ts";
import { driftBalloons, landBalloons, sendBalloons } from "./balloons.ts";
import { levelAt } from "./pace.ts";
import { dropGifts, runDownPowers, sendGift } from "./powers.ts";
import { flyBullets, moveShooter, shoot } from "./shooter.ts";
import { type Event, isOver, newState, type Options, type State } from "./state.ts";
import { DIFFICULTIES, RULES_VERSION, TUNING } from "./tuning.ts";

const OUT_OF_LIVES: Ending = { id: "outOfLives", won: false };

export function playTick(state: State, events: Event[]): void {
  state.ticks++;
  sendBalloons(state);
  sendGift(state, events);
  moveShooter(state);
  shoot(state, events);
  driftBalloons(state, events);
  flyBullets(state, events);
  runDownPowers(state, events);
  // A catch comes before a landing, so that a Shield or a Bomb caught at the last moment still saves a life.
  dropGifts(state, events);
  if (state.safeTicks > 0) state.safeTicks--;
  landBalloons(state, events);
  if (state.lives === 0) events.push({ type: "over" });
}

export const rules: Rules<State, Options, Event> = {
  game: "balloons",
  mode: MAIN_MODE,
  version: RULES_VERSION,
  options: v.object({ difficulty: v.picklist(DIFFICULTIES) }),
  start: ({ version, options, seed }) =>
    newState(TUNING[version], TUNING[version].difficulties[options.difficulty], seed),
  act: applyAction,
  tick: playTick,
  isOver,
  status: (state) => ({
    score: state.score,
    level: levelAt(state.tuning, state.score),
    lives: state.lives,
    ending: isOver(state) ? OUT_OF_LIVES : undefined,
  }),
};
