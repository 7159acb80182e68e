import { perTick, ticksIn } from "../../../../core/rules.ts";
import { moveTo } from "../state.ts";
import { FIELD } from "../tuning.ts";
import { sweep } from "./balloons.ts";
import { blast, hurt, isShut, isWithin } from "./pops.ts";
import { type Balloon, type Bullet, type Event, has, type State } from "./state.ts";

/** Bullets end at the awning's hem, so that they never pop what is out of sight. */
const TOP = 16;

/** Bends a bullet towards the nearest balloon that lies about its way. */
function home({ balloons, tuning }: State, bullet: Bullet): void {
  const { reachX, reachY, pull } = tuning.upgrades.homing;
  let nearest = reachY;
  let across = 0;
  for (const { x, y, health } of balloons) {
    const ahead = (y - bullet.y) * Math.sign(bullet.speedY);
    if (ahead <= 0 || ahead >= nearest || Math.abs(x - bullet.x) > reachX || health === 0) continue;
    nearest = ahead;
    across = x - bullet.x;
  }
  bullet.speedX += Math.sign(across) * pull;
}

function chillAround({ balloons, tuning }: State, { x, y }: Balloon): void {
  const { reach, seconds } = tuning.upgrades.frost;
  for (const balloon of balloons) {
    if (isWithin(balloon, x, y, reach)) (balloon.carrier ?? balloon).chillTicks = ticksIn(seconds);
  }
}

/** Hurts what a bullet touches, and returns whether that used the bullet up. */
function strike(state: State, bullet: Bullet, events: Event[]): boolean {
  const { x, y, radius } = bullet;
  for (const balloon of state.balloons) {
    if (!isWithin(balloon, x, y, radius) || balloon.health === 0 || balloon.id === bullet.lastHitId) continue;
    if (isShut(state, balloon)) return glance(bullet, events);
    hurt(balloon, 1, 0, events);
    if (has(state, "frost")) chillAround(state, balloon);
    if (bullet.look === "rocket") blast(state, bullet, state.tuning.upgrades.rocket, events);
    bullet.lastHitId = balloon.id;
    return bullet.pierces-- === 0;
  }
  return false;
}

function glance({ x, y }: Bullet, events: Event[]): true {
  events.push({ type: "glance", x, y });
  return true;
}

/** A boss's body stops all bullets but those in line with a weak point. */
function isBlocked({ boss, balloons }: State, { x, y, radius }: Bullet): boolean {
  if (!boss) return false;
  const [across, down] = [(x - boss.x) / boss.design.body.x, (y - boss.y) / boss.design.body.y];
  if (across * across + down * down > 1) return false;
  return !balloons.some((point) => point.carrier === boss && Math.abs(point.x - x) < point.radius + radius);
}

/** Turns a bullet that has left the field back into it, if it can bounce. From the top it comes down aslant. */
function bounce({ tuning }: State, bullet: Bullet): boolean {
  if (!bullet.canBounce) return false;
  const { speedX, ticks } = tuning.upgrades.ricochet;
  const inwards = bullet.x < FIELD.width / 2 ? 1 : -1;
  bullet.canBounce = false;
  bullet.ticksLeft = ticks;
  bullet.speedX = inwards * Math.max(perTick(speedX), Math.abs(bullet.speedX));
  if (bullet.y < TOP) bullet.speedY = Math.abs(bullet.speedY);
  return true;
}

export function flyBullets(state: State, wind: number, events: Event[]): void {
  const isHoming = has(state, "homing");
  const blown = wind * state.tuning.gust.bulletShare;
  sweep(state.bullets, (bullet) => {
    if (isHoming) home(state, bullet);
    moveTo(bullet, bullet.x + bullet.speedX + blown, bullet.y + bullet.speedY);
    if (strike(state, bullet, events)) return true;
    if (isBlocked(state, bullet)) return glance(bullet, events);
    const isOutside = bullet.y < TOP || bullet.x < 0 || bullet.x > FIELD.width;
    return --bullet.ticksLeft === 0 || (isOutside && !bounce(state, bullet));
  });
}
