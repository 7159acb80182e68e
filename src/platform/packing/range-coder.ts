/** A chance is a whole number of parts in 4,096, from 1 to 4,095. */
export const CHANCE_BITS = 12;
export const CERTAIN = 1 << CHANCE_BITS;

/** Engines keep whole numbers below 2^30 out of the heap. */
export const FULL_RANGE = 2 ** 30 - 1;
/** A narrower range is widened by a byte. */
export const LEAST_RANGE = 2 ** 22;
export const RANGE_BYTES = 4;

/**
 * Writes or reads one bit, in less room the better its chance was foreseen, and returns it. A reader ignores the
 * `bit` that it is given, so a model that goes by what is returned is written once, for both directions.
 */
export type Coder = (chanceOfOne: number, bit: number) => number;

/** For what both ends know already, and a model can learn from. */
export const ONLY_LEARN: Coder = (_chanceOfOne, bit) => bit;

export function createReader(base64: string): Coder {
  const bytes = atob(base64);
  let range = FULL_RANGE;
  let offset = 0;
  let read = 0;
  while (read < RANGE_BYTES) offset = (offset << 8) | bytes.charCodeAt(read++);

  return (chanceOfOne) => {
    const split = (range >> CHANCE_BITS) * chanceOfOne;
    // All ones if the bit is 1. A branch here could not be predicted, and would take most of the time.
    const ifOne = (offset - split) >> 31;
    offset -= split & ~ifOne;
    range = (split & ifOne) | ((range - split) & ~ifOne);
    while (range < LEAST_RANGE) {
      range <<= 8;
      offset = (offset << 8) | bytes.charCodeAt(read++);
    }
    return ifOne & 1;
  };
}
