import type { Bot } from "../../../core/bot.ts";
import { randomFraction, randomStream } from "../../../core/random.ts";
import { actionsFor } from "../rules/actions.ts";
import type { Steerable } from "../rules/state.ts";

export interface Skill {
  reactionTicks: number;
  /** The most that its aim is off, in field pixels. */
  aimError: number;
}

/**
 * Holds the trigger, takes one look at the field each `reactionTicks`, and acts on it that much later, unsteadily.
 * `look` says where to go next, given where the shooter is going now.
 */
export function createHand<State extends Steerable & { ticks: number }>(
  seed: string,
  { reactionTicks, aimError }: Skill,
  look: (state: State, headingX: number) => number | undefined,
): Bot<State> {
  const random = randomStream(seed, "bot");
  let seenX: number | undefined;
  let aimX: number | undefined;

  return (state) => {
    if (state.ticks % reactionTicks === 0) {
      const error = (randomFraction(random) - randomFraction(random)) * aimError;
      aimX = seenX === undefined ? undefined : seenX + error;
      seenX = look(state, aimX ?? state.shooter.x);
    }
    return actionsFor(state, { x: aimX, firing: true });
  };
}
