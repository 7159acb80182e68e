import type { Bot } from "../../../core/bot.ts";
import { randomFraction, randomStream } from "../../../core/random.ts";
import { ticksIn } from "../../../core/rules.ts";
import { actionsFor } from "../rules/actions.ts";
import type { Mover, State } from "../rules/state.ts";

/** About what letting go of a key 60 ms early or late does at the usual shooter speed. */
const AIM_ERROR = 30;
/** It leaves the balloons for a power-up that has less than this far to fall. */
const CATCH_HEIGHT = 150;

function mostUrgent({ balloons, gifts, shooter }: State): Mover | undefined {
  return gifts.find(({ y }) => shooter.y - y < CATCH_HEIGHT) ?? balloons.find(({ y }) => y > 0 && y < shooter.y);
}

/**
 * Holds the trigger and goes for the lowest balloon, or for a power-up that is about to land.
 * It takes one look at the field each `reactionMs`, acts on it that much later, and has an unsteady hand.
 */
export function createBot(seed: string, reactionMs = 250): Bot<State> {
  const random = randomStream(seed, "bot");
  const reactionTicks = Math.max(1, ticksIn(reactionMs / 1000));
  let seenX: number | undefined;
  let aimX: number | undefined;

  return (state) => {
    if (state.ticks % reactionTicks === 0) {
      const error = (randomFraction(random) - randomFraction(random)) * AIM_ERROR;
      aimX = seenX === undefined ? undefined : seenX + error;
      seenX = mostUrgent(state)?.x;
    }
    return actionsFor(state, { x: aimX, firing: true });
  };
}
