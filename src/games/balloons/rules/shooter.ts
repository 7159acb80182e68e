import { clamp } from "../../../core/numbers.ts";
import { perTick, ticksIn } from "../../../core/rules.ts";
import { pop } from "./balloons.ts";
import { type Balloon, type Bullet, type Event, isActive, moveTo, type State, type Steerable } from "./state.ts";
import { FIELD } from "./tuning.ts";

/** The furthest that the shooter moves in one tick. */
export const strideOf = ({ shooter, tuning }: Steerable): number => perTick(tuning.shooter.speeds[shooter.gear]);

/** How far the shooter would move in one tick if it headed for `x`. */
export const stepTowards = (state: Steerable, x: number): number =>
  clamp(x - state.shooter.x, -strideOf(state), strideOf(state));

export function moveShooter(state: Steerable): void {
  const { shooter } = state;
  moveTo(shooter, shooter.x + stepTowards(state, shooter.targetX), shooter.y);
}

export function shoot(state: State, events: Event[]): void {
  const { shooter, tuning } = state;
  if (shooter.reloadTicks > 0) shooter.reloadTicks--;
  if (shooter.reloadTicks > 0 || !(shooter.triggerHeld || shooter.shotOwed)) return;
  shooter.shotOwed = false;
  const shotsPerSecond = isActive(state, "rapid") ? tuning.powers.rapidPerSecond : tuning.bullet.perSecond;
  shooter.reloadTicks = ticksIn(1 / shotsPerSecond);
  launch(state, 0);
  if (isActive(state, "tri")) {
    launch(state, -tuning.powers.triSidewaysSpeed);
    launch(state, tuning.powers.triSidewaysSpeed);
  }
  events.push({ type: "shot" });
}

function launch(state: State, sidewaysSpeed: number): void {
  const { x, y } = state.shooter;
  const pierces = isActive(state, "laser");
  state.bullets.push({ x, y, lastX: x, lastY: y, sidewaysPerTick: perTick(sidewaysSpeed), pierces });
}

/** Whether the two came within `reach` at any moment of the last tick, so that not even a graze is skipped. */
function cameWithin(bullet: Bullet, balloon: Balloon, reach: number): boolean {
  const fromY = bullet.lastY - balloon.lastY;
  const toY = bullet.y - balloon.y;
  if (toY >= reach || fromY <= -reach) return false;
  const fromX = bullet.lastX - balloon.lastX;
  const moveX = bullet.x - balloon.x - fromX;
  const moveY = toY - fromY;
  const closest = clamp(-(fromX * moveX + fromY * moveY) / (moveX * moveX + moveY * moveY), 0, 1);
  const x = fromX + moveX * closest;
  const y = fromY + moveY * closest;
  return x * x + y * y < reach * reach;
}

/** Pops what a bullet hit, and returns whether that used the bullet up. */
function strike(state: State, bullet: Bullet, events: Event[]): boolean {
  const { balloons, tuning } = state;
  for (let index = 0; index < balloons.length; index++) {
    const balloon = balloons[index];
    if (!cameWithin(bullet, balloon, balloon.radius + tuning.bullet.radius)) continue;
    pop(state, balloon, events);
    if (!bullet.pierces) return true;
    index--;
  }
  return false;
}

export function flyBullets(state: State, events: Event[]): void {
  const { bullets, tuning } = state;
  const rise = perTick(tuning.bullet.speed);
  for (let index = 0; index < bullets.length; index++) {
    const bullet = bullets[index];
    moveTo(bullet, bullet.x + bullet.sidewaysPerTick, bullet.y - rise);
    // A bullet ends just short of the top, so that it never pops a balloon that is still out of sight.
    const atTop = bullet.y - rise < tuning.bullet.radius;
    const outside = bullet.x < 0 || bullet.x > FIELD.width;
    if (strike(state, bullet, events) || atTop || outside) bullets.splice(index--, 1);
  }
}
