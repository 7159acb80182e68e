import { CERTAIN } from "./range-coder.ts";

/**
 * What a model has seen in one context, as one whole number: how far the bits leaned towards 1, above how many there
 * were. 0 has seen nothing, so a new `Int32Array` is a table of empty tallies.
 */
export type Tally = number;

const COUNT_BITS = 6;
export const MAX_COUNT = (1 << COUNT_BITS) - 1;
/** A lean runs from minus to plus this, which stops just short of certainty. */
const MAX_LEAN = (CERTAIN / 2 - 1) << 4;
/** The share of the way, in 16,384ths, that the next bit moves a lean: an average at first, then a moving one. */
const STEPS = Int32Array.from({ length: MAX_COUNT + 1 }, (_, count) => 16_384 / (count + 1.4));

export const countOf = (tally: Tally): number => tally & MAX_COUNT;

export const chanceOf = (tally: Tally): number => (tally >> (COUNT_BITS + 4)) + CERTAIN / 2;

export function withBit(tally: Tally, bit: number): Tally {
  const count = countOf(tally);
  const lean = tally >> COUNT_BITS;
  const step = (((2 * bit - 1) * MAX_LEAN - lean) * STEPS[count]) >> 14;
  return tally + (step << COUNT_BITS) + (count < MAX_COUNT ? 1 : 0);
}
