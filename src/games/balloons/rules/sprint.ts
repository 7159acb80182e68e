import * as v from "valibot";
import { type Ending, type Rules, type Setup, TICKS_PER_SECOND, ticksIn } from "../../../core/rules.ts";
import { applyAction } from "./actions.ts";
import { driftBalloons, sendBalloons } from "./balloons.ts";
import { playTick } from "./rules.ts";
import { SPRINT_TUNING, SPRINT_VERSION, TWISTS, type Twist } from "./sprint-tuning.ts";
import { type Event, isOver, newState, type State, ticksLeft } from "./state.ts";

export interface SprintOptions {
  mode: "sprint";
  twist?: Twist | undefined;
}

export const LAST_SECONDS = 10;
const TIME_UP: Ending = { id: "timeUp", won: true };

function start({ version, options, seed }: Setup<SprintOptions>): State {
  const { tuning, difficulty } = SPRINT_TUNING[version][options.twist ?? "plain"];
  const state = newState(tuning, difficulty, seed);
  for (let left = ticksIn(difficulty.clock?.headStartSeconds ?? 0); left > 0; left--) {
    sendBalloons(state);
    driftBalloons(state, []);
  }
  return state;
}

function tick(state: State, events: Event[]): void {
  playTick(state, events);
  const seconds = ticksLeft(state) / TICKS_PER_SECOND;
  if (seconds <= LAST_SECONDS && Number.isInteger(seconds)) events.push({ type: "clock", seconds });
}

export const sprintRules: Rules<State, SprintOptions, Event> = {
  game: "balloons",
  mode: "sprint",
  version: SPRINT_VERSION,
  options: v.object({ mode: v.literal("sprint"), twist: v.optional(v.picklist(TWISTS)) }),
  start,
  act: applyAction,
  tick,
  isOver,
  status: (state) => ({ score: state.score, ending: isOver(state) ? TIME_UP : undefined }),
};
