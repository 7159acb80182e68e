import type { Action } from "../../../core/rules.ts";

/** Tenths of a degree to the right of straight up. */
export type Aim = number;

/** 0.15 rad short of horizontal. */
export const MAX_AIM = 814;
export const AIMS_PER_DEGREE = 10;

export const SWAP: Action = 0;
export const shotAt = (aim: Aim): Action => aim + MAX_AIM + 1;
export const aimOf = (action: Action): Aim => action - MAX_AIM - 1;
export const isShot = (action: Action): boolean => Number.isInteger(action) && Math.abs(aimOf(action)) <= MAX_AIM;

const STEP_SINE = 0.0017453283658983088;
const STEP_COSINE = 0.9999984769132877;

// Engines disagree on Math.sin, so the table is made by turning one step at a time.
const sines = new Float64Array(MAX_AIM + 1);
const cosines = new Float64Array(MAX_AIM + 1).fill(1);
for (let aim = 1; aim <= MAX_AIM; aim++) {
  sines[aim] = sines[aim - 1] * STEP_COSINE + cosines[aim - 1] * STEP_SINE;
  cosines[aim] = cosines[aim - 1] * STEP_COSINE - sines[aim - 1] * STEP_SINE;
}

/** How far a bubble moves to the right, and upward, for each radius that it flies. */
export const rightwardOf = (aim: Aim): number => (aim < 0 ? -sines[-aim] : sines[aim]);
export const upwardOf = (aim: Aim): number => cosines[Math.abs(aim)];
