import { clamp } from "../../../core/numbers.ts";
import type { Action } from "../../../core/rules.ts";
import { stepTowards } from "./shooter.ts";
import type { GearEvent, Shooter, Steerable } from "./state.ts";
import { FIELD } from "./tuning.ts";

export const STOP = 0;
export const PULL_TRIGGER = 1;
export const RELEASE_TRIGGER = 2;
const FIRST_GEAR = 3;
const FIRST_COLUMN = 8;

/** The shooter can be sent to any of these columns. Holding a key sends it to the first or the last. */
const COLUMNS = { firstX: 24, gap: 6, count: 73 };

/** All the actions that work the shooter are below this. A mode may have its own from here on. */
export const STEERING_ACTIONS = FIRST_COLUMN + COLUMNS.count;

export const selectGear = (gear: number): Action => FIRST_GEAR + gear;

/** The player counts speeds from 1. */
export const speedNumber = (gear: number): number => gear + 1;

export const headFor = (x: number): Action =>
  FIRST_COLUMN + clamp(Math.round((x - COLUMNS.firstX) / COLUMNS.gap), 0, COLUMNS.count - 1);

export const FAR_LEFT = 0;
export const FAR_RIGHT = FIELD.width;

const targetOf = (shooter: Shooter, action: Action): number =>
  action === STOP ? shooter.x : COLUMNS.firstX + (action - FIRST_COLUMN) * COLUMNS.gap;

type GearEvents = Pick<GearEvent[], "push">;

/** Only a change is legal, so a run holds no action that does nothing. */
export function applyAction({ shooter }: Steerable, action: Action, events: GearEvents): boolean {
  if (!Number.isInteger(action) || action < 0 || action >= STEERING_ACTIONS) return false;
  if (action === PULL_TRIGGER || action === RELEASE_TRIGGER) return setTrigger(shooter, action === PULL_TRIGGER);
  if (action === STOP || action >= FIRST_COLUMN) return setTarget(shooter, targetOf(shooter, action));
  return setGear(shooter, action - FIRST_GEAR, events);
}

function setTrigger(shooter: Shooter, held: boolean): boolean {
  if (held === shooter.triggerHeld) return false;
  shooter.triggerHeld = held;
  shooter.shotOwed ||= held;
  return true;
}

function setTarget(shooter: Shooter, x: number): boolean {
  if (x === shooter.targetX) return false;
  shooter.targetX = x;
  return true;
}

function setGear(shooter: Shooter, gear: number, events: GearEvents): boolean {
  if (gear === shooter.gear) return false;
  shooter.gear = gear;
  events.push({ type: "gear", gear });
  return true;
}

/** What a player wants of the shooter at this moment. */
export interface Wish {
  /** Where to head for; undefined to stand still. */
  x: number | undefined;
  firing: boolean;
}

/**
 * The fewest actions that grant a wish for the coming tick. A new target is left out for as long as
 * the old one moves the shooter the same way, which drops most of a sweep of the mouse from the run.
 */
export function actionsFor(state: Steerable, { x, firing }: Wish): Action[] {
  const { shooter } = state;
  const actions: Action[] = [];
  const steer = x === undefined ? STOP : headFor(x);
  if (stepTowards(state, targetOf(shooter, steer)) !== stepTowards(state, shooter.targetX)) actions.push(steer);
  if (firing !== shooter.triggerHeld) actions.push(firing ? PULL_TRIGGER : RELEASE_TRIGGER);
  return actions;
}
