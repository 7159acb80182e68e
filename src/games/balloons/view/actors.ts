import { lerp } from "../../../core/numbers.ts";
import { perTick, ticksIn } from "../../../core/rules.ts";
import { disc, fill } from "../../../platform/art/shapes.ts";
import { drawCutout } from "../../../platform/drawing/cutout.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { sprite } from "../../../platform/drawing/sprite.ts";
import { heightOf } from "../rules/balloons.ts";
import { type Balloon, isActive, isOver, type Mover, type State } from "../rules/state.ts";
import { FIELD, type Tuning } from "../rules/tuning.ts";
import { drawBalloon } from "./balloon-art.ts";
import { type Ammunition, drawBullet, drawCannon } from "./cannon-art.ts";
import { drawGift, ICICLES, SAFE_GLOW, SHIELD_WALLS } from "./power-art.ts";

/** A bullet is inside the barrel until it has risen this far. */
export const BARREL_LENGTH = 28;

/** Marks where a balloon is about to land. */
const LANDING_SPOT = sprite(64, 16, (context, palette) => fill(context, disc(0, 8, 32, 12), palette("--danger")));

type Falling = Pick<Balloon, "x" | "y" | "radius" | "inDanger">;

/** The glow of the time in which nothing costs a life, and a spot under each balloon that is about to land. */
export function drawGround(
  painter: Painter,
  {
    safeTicks,
    balloons,
    tuning,
  }: { safeTicks: number; balloons: readonly Falling[]; tuning: Pick<Tuning, "safeSeconds" | "dangerHeight"> },
): void {
  if (safeTicks > 0) drawCutout(painter, SAFE_GLOW, { alpha: (3 * safeTicks) / ticksIn(tuning.safeSeconds) });
  for (const balloon of balloons) {
    if (!balloon.inDanger) continue;
    const alpha = 0.9 - (0.7 * heightOf(balloon)) / tuning.dangerHeight;
    painter.draw(LANDING_SPOT, balloon.x, FIELD.height - LANDING_SPOT.height / 2, { alpha });
  }
}

/** Draws all that the rules move, `blend` of the way from the tick before to this one. */
export function drawActors(painter: Painter, state: State, blend: number, recoil: number): void {
  const { shooter, tuning } = state;
  const xOf = ({ lastX, x }: Mover): number => lerp(lastX, x, blend);
  const yOf = ({ lastY, y }: Mover): number => lerp(lastY, y, blend);
  const frozen = isActive(state, "freeze");
  const pellets: Ammunition = isActive(state, "rapid") ? "rapid" : "plain";

  if (state.shields > 0) drawCutout(painter, SHIELD_WALLS[state.shields - 1]);
  drawGround(painter, state);
  if (frozen) drawCutout(painter, ICICLES);
  for (const balloon of state.balloons) drawBalloon(painter, balloon, xOf(balloon), yOf(balloon), frozen);
  for (const gift of state.gifts) drawGift(painter, gift.power, xOf(gift), yOf(gift));
  // The last bullets would hang in the air once the ticks have stopped.
  for (const bullet of isOver(state) ? [] : state.bullets) {
    if (yOf(bullet) > shooter.y - BARREL_LENGTH) continue;
    const slope = bullet.sidewaysPerTick / perTick(tuning.bullet.speed);
    drawBullet(painter, bullet.pierces ? "laser" : pellets, slope, xOf(bullet), yOf(bullet));
  }
  const ammunition = isActive(state, "laser") ? "laser" : pellets;
  const look = { ammunition, tri: isActive(state, "tri"), double: isActive(state, "double"), recoil } as const;
  drawCannon(painter, look, xOf(shooter), shooter.y);
}
