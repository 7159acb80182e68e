import {
  CHANCE_BITS,
  type Coder,
  FULL_RANGE,
  LEAST_RANGE,
  RANGE_BYTES,
} from "../../../src/platform/packing/range-coder.ts";

/** Gives `write` a coder, and returns what it wrote in base64, for `createReader`. */
export function written(write: (code: Coder) => void): string {
  // The low end of the range, as one long number.
  const bytes: number[] = Array(RANGE_BYTES).fill(0);
  let range = FULL_RANGE;

  write((chanceOfOne, bit) => {
    const split = (range >> CHANCE_BITS) * chanceOfOne;
    for (let carry = bit ? 0 : split, at = bytes.length - 1; carry > 0; carry >>= 8, at--) {
      carry += bytes[at];
      bytes[at] = carry & 255;
    }
    for (range = bit ? split : range - split; range < LEAST_RANGE; range <<= 8) bytes.push(0);
    return bit;
  });
  return Buffer.from(bytes).toString("base64");
}
