import { lerp } from "../../../../core/numbers.ts";
import { ticksIn } from "../../../../core/rules.ts";
import { wave } from "../balloons.ts";
import { moveTo } from "../state.ts";
import { FIELD } from "../tuning.ts";
import { blowsOf } from "./attacks.ts";
import { thaw } from "./balloons.ts";
import { addBalloon } from "./flights.ts";
import { warnTicks } from "./ground.ts";
import { type Boss, type Event, fairgroundOf, type State, stageOf } from "./state.ts";

const ENTRY_Y = -200;
/** The share of the way to its height, and to a new stage's swing, that a boss goes in each tick. */
const EASING = 0.05;
const ORBIT_SECONDS = 9;
const FIRST_ESCORT_SECONDS = 2;

export function newBoss(state: State): Boss {
  const [x, y, design] = [FIELD.width / 2, ENTRY_Y, fairgroundOf(state).boss];
  return {
    x,
    y,
    lastX: x,
    lastY: y,
    chillTicks: 0,
    design,
    stageIndex: 0,
    swingPhase: 0,
    swingReach: 0,
    attacksMade: 0,
    restTicks: 0,
    openTicks: 0,
  };
}

export function beginStage(state: State, boss: Boss): void {
  const { weakPoints, restSeconds } = stageOf(boss);
  const toughness = state.fairgroundIndex === undefined ? 1 + state.tuning.endless.healthGain * state.act : 1;
  for (const [index, { x, y, radius, health, orbit = 0 }] of weakPoints.entries()) {
    addBalloon(state, "weakPoint", {
      carrier: boss,
      laneX: x,
      laneY: y,
      radius,
      health: Math.round(health * toughness),
      reachX: orbit,
      reachY: orbit,
      swayPhase: index / weakPoints.length,
      swayStep: 1 / ticksIn(ORBIT_SECONDS),
    });
  }
  Object.assign(boss, { attacksMade: 0, restTicks: ticksIn(restSeconds), openTicks: 0 });
  state.flightsSent = 0;
  state.ticksToFlight = ticksIn(FIRST_ESCORT_SECONDS);
}

/** An attack waits until the last has landed and the cannon can move, so no two can add up to a trap. */
function attack(state: State, boss: Boss): void {
  if (state.strikes.length > 0 || state.stunTicks > 0) return;
  if (--boss.restTicks > 0) return;
  const { attacks, restSeconds, openSeconds = 0 } = stageOf(boss);
  const [pattern, missile] = attacks[boss.attacksMade++ % attacks.length];
  boss.restTicks = ticksIn(restSeconds);
  boss.openTicks = ticksIn(openSeconds);
  for (const { x, halfWidth, delayTicks } of blowsOf(
    pattern,
    state.shooter.x,
    state.tuning.strike.halfWidth,
    state.attackRandom,
  )) {
    state.strikes.push({
      missile,
      x,
      halfWidth,
      fromX: boss.x,
      fromY: boss.y,
      ticksLeft: warnTicks(state) + delayTicks + 1,
    });
  }
}

export function moveBoss(state: State, boss: Boss): void {
  const share = thaw(state, boss);
  const { reach, seconds } = stageOf(boss).swing;
  boss.swingPhase = (boss.swingPhase + share / ticksIn(seconds)) % 1;
  boss.swingReach = lerp(boss.swingReach, reach, EASING);
  moveTo(
    boss,
    FIELD.width / 2 + state.side * boss.swingReach * wave(boss.swingPhase),
    lerp(boss.y, state.tuning.boss.y, EASING),
  );
  if (boss.openTicks > 0) boss.openTicks--;
  if (state.phase === "fight") attack(state, boss);
}

/** Moves on to the next stage once this one's weak points are gone. Returns whether there is none. */
export function isBeaten(state: State, boss: Boss, events: Event[]): boolean {
  if (state.balloons.some(({ carrier }) => carrier === boss)) return false;
  if (boss.stageIndex === boss.design.stages.length - 1) return true;
  boss.stageIndex++;
  beginStage(state, boss);
  events.push({ type: "stage" });
  return false;
}

/** From 1 down to 0 over the whole fight. Each stage is an equal part. */
export function healthShare({ balloons, phase }: State, boss: Boss): number {
  if (phase === "intro") return 1;
  const { length } = boss.design.stages;
  const left = balloons.reduce((sum, point) => sum + (point.carrier === boss ? point.health / point.fullHealth : 0), 0);
  return (length - 1 - boss.stageIndex + left / stageOf(boss).weakPoints.length) / length;
}
