import type { Mover } from "../rules/state.ts";
import { FIELD } from "../rules/tuning.ts";

// What a bot can tell about a balloon by looking at it.

/** A pixel of travel counts as this many of a balloon's height. */
const TRAVEL_COST = 1.4;

/** Least for a balloon that is low and near. */
export const costOf = ({ x, y }: Mover, fromX: number): number => FIELD.height - y + TRAVEL_COST * Math.abs(x - fromX);

/** Where it will be if it keeps going as it is. */
export const leadX = ({ x, lastX }: Mover, ticks: number): number => x + (x - lastX) * ticks;

/** How many bullets are flying straight up at it. */
export function shotsUnder({ x, y, radius }: Mover & { radius: number }, bullets: readonly Mover[]): number {
  let count = 0;
  for (const bullet of bullets) {
    if (bullet.y > y && Math.abs(bullet.x - bullet.lastX) < 1 && Math.abs(bullet.x - x) < radius) count++;
  }
  return count;
}
