import type { Bot } from "../../../core/bot.ts";
import { ticksIn } from "../../../core/rules.ts";
import type { Mover, State } from "../rules/state.ts";
import { createHand } from "./hand.ts";

/** About what letting go of a key 60 ms early or late does at the usual shooter speed. */
const AIM_ERROR = 30;
/** It leaves the balloons for a power-up that has less than this far to fall. */
const CATCH_HEIGHT = 150;

function mostUrgent({ balloons, gifts, shooter }: State): Mover | undefined {
  return gifts.find(({ y }) => shooter.y - y < CATCH_HEIGHT) ?? balloons.find(({ y }) => y > 0 && y < shooter.y);
}

/** Goes for the lowest balloon, or for a power-up that is about to land. */
export function createBot(seed: string, reactionMs = 250): Bot<State> {
  const skill = { reactionTicks: Math.max(1, ticksIn(reactionMs / 1000)), aimError: AIM_ERROR };
  return createHand<State>(seed, skill, (state) => mostUrgent(state)?.x);
}
