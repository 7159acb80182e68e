import { stepsBetween } from "./grid.ts";
import type { Walker } from "./state.ts";

/** Counts down one tick, and says whether the next step is due. Standing still saves up no steps. */
export function stepIsDue(walker: Walker): boolean {
  walker.waitTicks = walker.waitTicks > 0 ? walker.waitTicks - 1 : 0;
  return walker.waitTicks <= 0;
}

/** Side by side counts as touching, so two walkers can never swap cells unharmed. */
export const touching = (a: Walker, b: Walker): boolean => stepsBetween(a.cell, b.cell) <= 1;
