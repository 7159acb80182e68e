import { ticksIn } from "../../../core/rules.ts";
import type { State } from "../rules/state.ts";

const HURRY_TICKS = ticksIn(10);

/** On the last life or the last seconds, while a fuse burns, or while a boss signals or charges. */
export function isInDanger({ lives, ticksLeft, arena, expedition }: State): boolean {
  const doing = expedition?.boss?.doing;
  const isBurning = (arena.fence?.burnt ?? 0) > 0;
  const isLate = ticksLeft !== undefined && ticksLeft <= HURRY_TICKS;
  return lives === 1 || isLate || isBurning || doing === "signalling" || doing === "charging";
}
