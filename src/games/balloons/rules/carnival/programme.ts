import { range } from "../../../../core/numbers.ts";
import { drawFrom, randomItem } from "../../../../core/random.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../../../core/rules.ts";
import { beginStage, isBeaten, newBoss } from "./boss.ts";
import type { Wave } from "./design.ts";
import { isWaveOver } from "./flights.ts";
import { hurt } from "./pops.ts";
import { ACTS, type Boss, type Event, fairgroundOf, has, type Phase, type State } from "./state.ts";
import { UPGRADES } from "./tuning.ts";

// The order of the show: what comes after what.

const ACTS_A_PRIZE = 2;

function enter(state: State, phase: Phase): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

/** An endless wave: flights from anywhere in the carnival, in some wave's wind. */
function medley({ tuning, waveRandom: random }: State): Wave<"medley"> {
  const waves = tuning.fairgrounds.flatMap((fairground) => fairground.waves);
  const flights = range(tuning.endless.flightsAWave).map(() => randomItem(random, randomItem(random, waves).flights));
  return { id: "medley", flights, wind: randomItem(random, waves).wind ?? 0 };
}

function beginAct(state: State, events: Event[]): void {
  const isBoss = state.act % ACTS === ACTS - 1;
  state.side = randomItem(state.waveRandom, [1, -1]);
  state.boss = isBoss ? newBoss(state) : undefined;
  if (isBoss) state.wave = undefined;
  else state.wave = state.fairgroundIndex === undefined ? medley(state) : fairgroundOf(state).waves[state.act];
  state.hasNet ||= isBoss && has(state, "net");
  Object.assign(state, { flightsSent: 0, ticksToFlight: 0, isCleanAct: true, offer: [] });
  enter(state, "intro");
  events.push({ type: "act" });
}

/** Makes the next offer that is owed, or else begins the act. Someone who has every upgrade gains a life. */
export function goOn(state: State, events: Event[]): void {
  if (state.prizesOwed > 0) {
    state.prizesOwed--;
    const bag = UPGRADES.filter((upgrade) => !has(state, upgrade));
    state.offer = range(Math.min(state.tuning.offerSize, bag.length)).map(() => drawFrom(state.offerRandom, bag));
    if (state.offer.length > 0) {
      state.bullets.length = 0;
      state.balloons.length = 0;
      enter(state, "offer");
      events.push({ type: "offer" });
      return;
    }
    state.lives++;
    events.push({ type: "extraLife" });
  }
  beginAct(state, events);
}

export function choose(state: State, slot: number, events: Event[]): boolean {
  const upgrade = state.offer[slot];
  if (!upgrade) return false;
  state.upgrades.push(upgrade);
  state.hasNet ||= upgrade === "net";
  events.push({ type: "upgrade", upgrade });
  goOn(state, events);
  return true;
}

function cheer(state: State, points: number): void {
  state.score += points;
  state.strikes.length = 0;
  enter(state, "cheer");
}

/** The sooner a boss falls, the more it pays. Its escort goes with it. */
function fellBoss(state: State, boss: Boss, events: Event[]): void {
  const { most, lessPerSecond, least } = state.tuning.boss.bounty;
  const points = Math.max(least, most - lessPerSecond * Math.floor(state.phaseTicks / TICKS_PER_SECOND));
  state.boss = undefined;
  events.push({ type: "bossDown", boss, points });
  cheer(state, points);
}

function judgeFight(state: State, events: Event[]): void {
  if (state.boss) {
    if (isBeaten(state, state.boss, events)) fellBoss(state, state.boss, events);
  } else if (isWaveOver(state)) {
    const points = state.isCleanAct ? state.tuning.cleanWavePoints : 0;
    events.push({ type: "cleared", points });
    cheer(state, points);
  }
}

/** Whether a fairground's boss has fallen, and only the cheering is left. */
export const isFinale = ({ fairgroundIndex, act, phase }: State): boolean =>
  fairgroundIndex !== undefined && act === ACTS - 1 && phase === "cheer";

function endAct(state: State, events: Event[]): void {
  if (isFinale(state)) {
    enter(state, "won");
    return;
  }
  state.act++;
  if (state.act % ACTS_A_PRIZE === 0) state.prizesOwed++;
  goOn(state, events);
}

export function runProgramme(state: State, events: Event[]): void {
  const { tuning, phase, boss } = state;
  if (phase === "fight") judgeFight(state, events);
  else if (phase === "cheer") {
    if (!state.wave) for (const escort of state.balloons) hurt(escort, escort.health, 0, events);
    if (state.phaseTicks >= ticksIn(tuning.cheerSeconds)) endAct(state, events);
  } else if (state.phaseTicks >= ticksIn(tuning.introSeconds)) {
    enter(state, "fight");
    if (boss) beginStage(state, boss);
  }
}
