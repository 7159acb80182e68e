import { clamp } from "../../../core/numbers.ts";
import { type Direction, mainDirection } from "../rules/grid.ts";

/** How far a finger must go, in CSS pixels, to choose a new direction. */
const TURN_DISTANCE = 14;

/** A finger on the glass. `x` and `y` are the anchor that its turns are measured from. */
export interface Swipe {
  x: number;
  y: number;
  direction: Direction | undefined;
}

/**
 * The anchor keeps up with a finger that goes on in its direction, and closes in sideways just as fast.
 * So a turn takes the same short move however long the swipe was, and the arc of a thumb is no turn.
 */
export function followFinger(swipe: Swipe, x: number, y: number): void {
  if (swipe.direction !== undefined) {
    const onward = Math.max(0, [swipe.y - y, x - swipe.x, y - swipe.y, swipe.x - x][swipe.direction]);
    swipe.x += clamp(x - swipe.x, -onward, onward);
    swipe.y += clamp(y - swipe.y, -onward, onward);
  }
  const [right, down] = [x - swipe.x, y - swipe.y];
  if (Math.max(Math.abs(right), Math.abs(down)) < TURN_DISTANCE) return;
  Object.assign(swipe, { x, y, direction: mainDirection(right, down) });
}
