import type { Point } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import type { Ammo } from "../rules/landing.ts";
import { burstSprite, scaledBubble } from "./bubbles.ts";

const SWELL_STEPS = 3;
const BURST_STEPS = 16;
const GRAVITY = 0.045;
const HOP_SPEED = 0.16;

/** A bubble that the rules have taken off the board, and that still has to pop or fall. Times are in steps. */
export interface Debris extends Point {
  ammo: Ammo;
  /** It hangs where it was until then. */
  leavesAt: number;
  burstsAt: number;
  /** For one that falls, how far it drifts sideways on the way. */
  drift?: number;
}

export const popping = (place: Point, ammo: Ammo, at: number): Debris => ({
  ...place,
  ammo,
  leavesAt: at,
  burstsAt: at + SWELL_STEPS,
});

/** It hops, falls, and bursts at `floor`. */
export function falling(place: Point, ammo: Ammo, at: number, floor: Point): Debris {
  const steps = (HOP_SPEED + Math.sqrt(HOP_SPEED ** 2 + 2 * GRAVITY * (floor.y - place.y))) / GRAVITY;
  return { ...place, ammo, leavesAt: at, burstsAt: at + steps, drift: floor.x - place.x };
}

/** A pop out of thin air. */
export const firework = (place: Point, ammo: Ammo, at: number): Debris => ({
  ...place,
  ammo,
  leavesAt: Number.POSITIVE_INFINITY,
  burstsAt: at,
});

export const isGone = (debris: Debris, time: number): boolean => time >= debris.burstsAt + BURST_STEPS;

export function drawDebris(painter: Painter, debris: Debris, time: number): void {
  const { ammo, leavesAt, burstsAt, drift } = debris;
  const steps = Math.max(0, Math.min(time, burstsAt) - leavesAt);
  let { x, y } = debris;
  if (drift !== undefined) {
    x += (drift * steps) / (burstsAt - leavesAt);
    y += ((GRAVITY * steps) / 2 - HOP_SPEED) * steps;
  }
  if (time >= burstsAt) {
    if (!isGone(debris, time)) painter.draw(burstSprite(ammo, (time - burstsAt) / BURST_STEPS), x, y);
  } else if (leavesAt < burstsAt) {
    painter.draw(scaledBubble(ammo, drift === undefined ? 1 + 0.07 * steps : 1), x, y);
  }
}
