import { clamp } from "../../../../core/numbers.ts";
import { ticksIn } from "../../../../core/rules.ts";
import { heightOf } from "../balloons.ts";
import type { EscapeCost } from "../state.ts";
import { FIELD } from "../tuning.ts";
import { sweep } from "./balloons.ts";
import { hurt } from "./pops.ts";
import { type Balloon, canLand, type Event, type State, type Strike } from "./state.ts";

// All that can go wrong for the player happens on the ground: a balloon lands, or something thrown does.

function loseLife(state: State): "life" | "nothing" {
  state.combo = 0;
  state.isCleanAct = false;
  if (state.safeTicks > 0) return "nothing";
  state.lives--;
  state.safeTicks = ticksIn(state.tuning.safeSeconds);
  return "life";
}

/** The net springs once, and bursts all that is near the ground. */
function payForEscape(state: State, events: Event[]): EscapeCost {
  if (!state.hasNet || state.safeTicks > 0) return loseLife(state);
  const { upgrades, gas } = state.tuning;
  state.hasNet = false;
  for (const low of state.balloons) if (low.y > upgrades.net.clearsBelow) hurt(low, low.health, gas.fuseTicks, events);
  return "shield";
}

export function landBalloons(state: State, events: Event[]): void {
  let landed: Balloon | undefined;
  for (const balloon of state.balloons) {
    const isLow = canLand(balloon) && balloon.health > 0 && heightOf(balloon) <= state.tuning.dangerHeight;
    if (isLow && !balloon.inDanger) events.push({ type: "danger" });
    balloon.inDanger = isLow;
    if (isLow && heightOf(balloon) <= 0) landed ??= balloon;
  }
  if (!landed) return;
  sweep(state.balloons, (balloon) => balloon === landed || balloon.carrier === landed);
  events.push({ type: "escape", balloon: landed, cost: payForEscape(state, events) });
}

export const warnTicks = ({ tuning }: State): number => ticksIn(tuning.strike.warnSeconds);

export const wouldHit = ({ tuning }: State, { x, halfWidth }: Strike, cannonX: number): boolean =>
  Math.abs(cannonX - x) < halfWidth + tuning.strike.cannonHalfWidth;

/** A bomber lobs its water at the cannon, or as near as it can. */
export function dropWater(state: State, { x: fromX, y: fromY, ageTicks }: Balloon): void {
  const { bomber, strike } = state.tuning;
  if (ageTicks % ticksIn(bomber.dropSeconds) !== ticksIn(1) || fromX < 0 || fromX > FIELD.width) return;
  const x = clamp(state.shooter.x, fromX - bomber.throwReach, fromX + bomber.throwReach);
  state.strikes.push({
    missile: "water",
    x,
    halfWidth: strike.halfWidth,
    fromX,
    fromY,
    ticksLeft: warnTicks(state) + 1,
  });
}

function suffer(state: State, strike: Strike): "nothing" | "stun" | "life" {
  if (!wouldHit(state, strike, state.shooter.x)) return "nothing";
  if (strike.missile !== "water") return loseLife(state);
  // A stun is never made longer, or two bombers could hold the cannon for good.
  if (state.stunTicks > 0) return "nothing";
  state.stunTicks = ticksIn(state.tuning.strike.stunSeconds);
  return "stun";
}

export function landStrikes(state: State, events: Event[]): void {
  sweep(state.strikes, (strike) => {
    strike.ticksLeft--;
    if (strike.ticksLeft === warnTicks(state)) events.push({ type: "signal", missile: strike.missile });
    if (strike.ticksLeft > 0) return false;
    events.push({ type: "strike", strike, cost: suffer(state, strike) });
    return true;
  });
}
