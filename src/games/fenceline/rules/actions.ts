import type { Action } from "../../../core/rules.ts";
import type { Direction } from "./grid.ts";

/** An action is all that the player now holds: 0 for nothing or 1 to 4 for a direction, plus 5 for slow. */
const SLOW = 5;

export const NO_INPUT: Action = 0;

export const inputFor = (direction: Direction | undefined, slow = false): Action =>
  (direction === undefined ? 0 : direction + 1) + (slow ? SLOW : 0);

export const isInput = (action: Action): boolean => Number.isInteger(action) && action >= 0 && action < 2 * SLOW;

export const directionOf = (input: Action): Direction | undefined =>
  input % SLOW === 0 ? undefined : (((input % SLOW) - 1) as Direction);

export const isSlow = (input: Action): boolean => input >= SLOW;
