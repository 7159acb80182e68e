import { perTick } from "../../../../core/rules.ts";
import { moveShooter } from "../shooter.ts";
import { moveTo } from "../state.ts";
import { FIELD } from "../tuning.ts";
import { type Bullet, type Event, has, type State } from "./state.ts";

interface Place {
  x: number;
  y: number;
}

export const shotRadius = (state: State): number =>
  (has(state, "big") ? state.tuning.upgrades.big : state.tuning.bullet).radius;

/** Every bullet gains from every upgrade, whatever fired it. That is how upgrades combine. */
export function addBullet(state: State, { x, y }: Place, traits: Partial<Bullet> = {}): void {
  const { bullet, upgrades } = state.tuning;
  const plain: Bullet = {
    x,
    y,
    lastX: x,
    lastY: y,
    look: "pellet",
    speedX: 0,
    speedY: -perTick(bullet.speed),
    radius: shotRadius(state),
    pierces: has(state, "pierce") ? upgrades.pierce.balloons : 0,
    canBounce: has(state, "ricochet"),
    ticksLeft: Number.POSITIVE_INFINITY,
    lastHitId: -1,
  };
  state.bullets.push(Object.assign(plain, traits));
}

/** The sidekick flies across the field from the cannon, like its reflection. */
export const sidekickX = (cannonX: number): number => FIELD.width - cannonX;

/** The share of its usual time that a reload takes. It speeds the sidekick too. */
function haste(state: State): number {
  const { golden, upgrades } = state.tuning;
  return (state.frenzyTicks > 0 ? golden.reloadShare : 1) * (has(state, "quick") ? upgrades.quick.reloadShare : 1);
}

function fire(state: State): void {
  const { shooter, tuning } = state;
  const { twin, fan, rocket } = tuning.upgrades;
  const isTwin = has(state, "twin");
  state.shots++;
  shooter.shotOwed = false;
  shooter.reloadTicks = Math.round(tuning.bullet.reloadTicks * haste(state) * (isTwin ? twin.reloadShare : 1));
  const look = has(state, "rocket") && state.shots % rocket.everyShots === 0 ? "rocket" : "pellet";
  for (const side of isTwin ? [-0.5, 0.5] : [0])
    addBullet(state, { x: shooter.x + side * twin.apart, y: shooter.y }, { look });
  if (!has(state, "fan") || state.shots % fan.everyShots !== 0) return;
  for (const side of [-1, 1]) addBullet(state, shooter, { look, speedX: side * perTick(fan.speedX) });
}

export function workCannon(state: State, events: Event[]): void {
  const { shooter, tuning } = state;
  const { sidekick } = tuning.upgrades;
  if (state.frenzyTicks > 0) state.frenzyTicks--;
  if (shooter.reloadTicks > 0) shooter.reloadTicks--;
  const isSidekickDue =
    has(state, "sidekick") && state.phaseTicks % Math.round(sidekick.reloadTicks * haste(state)) === 0;
  if (isSidekickDue && state.phase === "fight") addBullet(state, { x: sidekickX(shooter.x), y: sidekick.y });
  if (state.stunTicks > 0) {
    state.stunTicks--;
    moveTo(shooter, shooter.x, shooter.y);
    return;
  }
  moveShooter(state);
  if (shooter.reloadTicks > 0 || !(shooter.triggerHeld || shooter.shotOwed)) return;
  fire(state);
  events.push({ type: "shot" });
}
