import { clamp } from "../../../core/numbers.ts";
import { FAR_LEFT, FAR_RIGHT } from "../rules/actions.ts";
import { strideOf } from "../rules/shooter.ts";
import type { Steerable } from "../rules/state.ts";
import { FIELD } from "../rules/tuning.ts";

/** The shooter aims this far ahead of a moving pointer, and then keeps its target for about as long. */
const LEAD_TICKS = 2;
/** How far the pointer may stray from the target. At rest it is just over half a column, which hides a tremor. */
const SLACK = { atRest: 4, most: 12 };
/** In field pixels a tick. A pointer this fast is in the middle of a reach. */
const REACHING_SPEED = 2;
/** The newest movement's share in the pointer's speed. Mice do not report in step with ticks. */
const SMOOTHING = 0.6;

/** Given the pointer's place before each tick, says where to send the shooter. */
export type Follower = (state: Steerable, pointerX: number) => number;

/**
 * Every new target is an action in the run, and a link has little room. So a reach is followed as a held key would be:
 * the shooter sets off for the wall, and is told where to stop only when it is about to get there.
 */
export function createFollower(): Follower {
  let lastX: number | undefined;
  let speed = 0;

  return (state, pointerX) => {
    speed += (pointerX - (lastX ?? pointerX) - speed) * SMOOTHING;
    lastX = pointerX;
    const { x, targetX } = state.shooter;
    const { halfWidth } = state.tuning.shooter;
    const goal = clamp(pointerX + LEAD_TICKS * speed, halfWidth, FIELD.width - halfWidth);
    const gap = goal - x;
    const isFar = Math.abs(gap) >= strideOf(state);
    if (isFar && gap * (targetX - x) > 0) return targetX;
    const slack = Math.min(SLACK.atRest + LEAD_TICKS * Math.abs(speed), SLACK.most);
    if (Math.abs(goal - targetX) <= slack) return targetX;
    if (isFar && Math.sign(gap) * speed > REACHING_SPEED) return gap < 0 ? FAR_LEFT : FAR_RIGHT;
    return goal;
  };
}
