import { clamp } from "../../../core/numbers.ts";
import { type Random, randomFraction } from "../../../core/random.ts";
import type { Action } from "../../../core/rules.ts";
import { AIMS_PER_DEGREE, type Aim, MAX_AIM, shotAt } from "../rules/aim.ts";

/** Close to a normal distribution with a standard deviation of 1. */
const wobble = (random: Random): number =>
  2 * (randomFraction(random) + randomFraction(random) + randomFraction(random)) - 3;

/** A shot that misses its aim with a standard deviation of `noiseDegrees`. */
export const shakyShot = (random: Random, aim: Aim, noiseDegrees: number): Action =>
  shotAt(clamp(Math.round(aim + wobble(random) * noiseDegrees * AIMS_PER_DEGREE), -MAX_AIM, MAX_AIM));
