import * as v from "valibot";
import type { Action, Ending, Rules, Status } from "../../../../core/rules.ts";
import { applyAction, STEERING_ACTIONS } from "../actions.ts";
import { moveTo } from "../state.ts";
import { drift, hasLeft, sweep } from "./balloons.ts";
import { moveBoss } from "./boss.ts";
import { flyBullets } from "./bullets.ts";
import { workCannon } from "./cannon.ts";
import { FAIRGROUND_IDS, type FairgroundId } from "./design.ts";
import { sendFlights } from "./flights.ts";
import { dropWater, landBalloons, landStrikes } from "./ground.ts";
import { burnFuses } from "./pops.ts";
import { choose, goOn, runProgramme } from "./programme.ts";
import { type Event, isOver, newState, type State } from "./state.ts";
import { CARNIVAL_TUNING, CARNIVAL_VERSION } from "./tuning.ts";
import { gustOf } from "./wind.ts";

export interface CarnivalOptions {
  mode: "carnival";
  fairground: FairgroundId;
}

export interface EndlessOptions {
  mode: "endless";
}

export const chooseUpgrade = (slot: number): Action => STEERING_ACTIONS + slot;

function start(version: number, fairgroundIndex: number | undefined, seed: string): State {
  const state = newState(CARNIVAL_TUNING[version], fairgroundIndex, seed);
  goOn(state, []);
  return state;
}

const act = (state: State, action: Action, events: Event[]): boolean =>
  action < STEERING_ACTIONS ? applyAction(state, action, events) : choose(state, action - STEERING_ACTIONS, events);

function tick(state: State, events: Event[]): void {
  const { shooter, balloons } = state;
  state.ticks++;
  // The world stands still for as long as the player takes to choose.
  if (state.phase === "offer") {
    moveTo(shooter, shooter.x, shooter.y);
    return;
  }
  const gust = gustOf(state);
  if (gust?.ticks === 0) events.push({ type: "gust" });
  const wind = gust?.push ?? 0;
  state.phaseTicks++;
  if (state.safeTicks > 0) state.safeTicks--;
  if (state.phase === "fight") sendFlights(state, events);
  workCannon(state, events);
  if (state.boss) moveBoss(state, state.boss);
  for (const balloon of balloons) {
    drift(state, balloon, wind);
    if (balloon.kind === "bomber" && state.wave && state.phase === "fight") dropWater(state, balloon);
  }
  sweep(balloons, hasLeft);
  flyBullets(state, wind, events);
  burnFuses(state, events);
  landStrikes(state, events);
  if (state.phase === "fight") landBalloons(state, events);
  if (state.lives === 0) events.push({ type: "over" });
  else runProgramme(state, events);
}

/** A star for each life kept. */
export const starsOf = ({ phase, lives }: State): number => (phase === "won" ? lives : 0);

function endingOf(state: State): Ending | undefined {
  if (state.phase === "won") return { id: "bossBeaten", won: true };
  if (state.lives > 0) return undefined;
  return state.boss ? { id: "lostToBoss", won: false } : { id: "lostInWave", won: false, count: state.act + 1 };
}

const status = (state: State): Status => ({
  score: state.score,
  level: state.act + 1,
  lives: state.lives,
  ending: endingOf(state),
});

const shared = { game: "balloons", version: CARNIVAL_VERSION, act, tick, isOver, status };

export const carnivalRules: Rules<State, CarnivalOptions, Event> = {
  ...shared,
  mode: "carnival",
  options: v.object({ mode: v.literal("carnival"), fairground: v.picklist(FAIRGROUND_IDS) }),
  start: ({ version, options, seed }) => start(version, FAIRGROUND_IDS.indexOf(options.fairground), seed),
};

export const endlessRules: Rules<State, EndlessOptions, Event> = {
  ...shared,
  mode: "endless",
  options: v.object({ mode: v.literal("endless") }),
  start: ({ version, seed }) => start(version, undefined, seed),
};
