import { range } from "../../../core/numbers.ts";
import { type Board, MAX_SIDE } from "../rules/board.ts";
import { countInColumn, describeColumn, KINDS, SAVED, SPARED, TRAIT_PARTS, TRAIT_ROWS, TRAITS } from "./traits.ts";

/** The width of both layers: the one for each bubble, and the one for its column. */
export const UNITS = 16;

/** What the network says of a column. */
export const GATHERED = 0; // how many of its saved bubbles will be in the huge pop
export const LINK = 1; // the chance that the huge pop carries on into the next column
export const SPARED_GATHERED = 2; // the same two for the spared colour's large pop
export const SPARED_LINK = 3;
export const CLEARING = 4; // its part in the odds of clearing the board
export const POINTS = 5; // its part in all other points
export const RATINGS = 6;

/** Plain numbers, as trained. */
export interface Weights {
  /** `UNITS` for each value of each part of each trait, for each kind of colour. */
  bubble: ArrayLike<number>;
  /** For each unit, `UNITS` weights and a bias. */
  column: ArrayLike<number>;
  /** For each rating, `UNITS` weights and a bias. */
  rating: ArrayLike<number>;
  /** Clearing odds and points for each grade of a colour's count, for each kind of colour. */
  count: ArrayLike<number>;
}

/** Weights laid out for speed. */
export interface Network {
  /** Each word holds two units, as 16-bit fixed-point numbers that are added and clipped together. */
  table: Int32Array;
  column: Float64Array;
  rating: Float64Array;
  count: Float64Array;
}

const PAIRS = UNITS / 2;
const FIXED_POINT = 128;
/** Added to both halves of a word, it keeps each above zero, and is still set in those that are not negative. */
const SIGN_BITS = 0x40004000;

/** For each row of the table, the rows of `Weights.bubble` that add up to it. */
export function partsOfRows(): number[][] {
  let next = 0;
  return range(KINDS)
    .flatMap(() => TRAIT_PARTS)
    .flatMap((sizes) => {
      let rows: number[][] = [[]];
      for (const size of sizes) {
        rows = rows.flatMap((parts) => range(size).map((value) => [...parts, next + value]));
        next += size;
      }
      return range(TRAIT_ROWS).map((row) => rows[row] ?? []);
    });
}

export function createNetwork({ bubble, column, rating, count }: Weights): Network {
  const rows = partsOfRows();
  const table = new Int32Array(rows.length * PAIRS);
  rows.forEach((parts, row) => {
    for (let unit = 0; unit < UNITS; unit++) {
      let sum = 0;
      for (const part of parts) sum += bubble[part * UNITS + unit];
      table[row * PAIRS + (unit >> 1)] += Math.round(sum * FIXED_POINT) << (16 * (unit & 1));
    }
  });
  return {
    table,
    column: Float64Array.from(column),
    rating: Float64Array.from(rating),
    count: Float64Array.from(count),
  };
}

/** Turns odds into a chance between 0 and 1. */
export const squash = (odds: number): number => 0.5 + (0.5 * odds) / Math.sqrt(1 + odds * odds);

/** One unit's weighted sum of the layer before it. Four running sums keep the processor's adders busy. */
export function weigh(weights: Float64Array, unit: number, inputs: Float64Array): number {
  const at = unit * (UNITS + 1);
  let sum = weights[at + UNITS];
  for (let i = 0; i < UNITS; i += 4) {
    sum +=
      weights[at + i] * inputs[i] +
      weights[at + i + 1] * inputs[i + 1] +
      (weights[at + i + 2] * inputs[i + 2] + weights[at + i + 3] * inputs[i + 3]);
  }
  return sum;
}

const traits = new Uint16Array(MAX_SIDE * TRAITS);
const pairSums = new Int32Array(PAIRS);
const pooled = new Float64Array(UNITS);
const hidden = new Float64Array(UNITS);

/** Sums the first layer over the bubbles of a column, into `pooled`. */
function poolBubbles(table: Int32Array, traitCount: number): void {
  for (let at = 0; at < traitCount; at += TRAITS) {
    const a = traits[at] * PAIRS;
    const b = traits[at + 1] * PAIRS;
    const c = traits[at + 2] * PAIRS;
    const d = traits[at + 3] * PAIRS;
    const e = traits[at + 4] * PAIRS;
    const f = traits[at + 5] * PAIRS;
    for (let i = 0; i < PAIRS; i++) {
      const sums =
        (SIGN_BITS + table[a + i] + table[b + i] + table[c + i] + table[d + i] + table[e + i] + table[f + i]) | 0;
      const positive = sums & SIGN_BITS;
      pairSums[i] += sums & (positive - (positive >> 14));
    }
  }
  for (let i = 0; i < PAIRS; i++) {
    pooled[2 * i] = (pairSums[i] & 0xffff) / FIXED_POINT;
    pooled[2 * i + 1] = (pairSums[i] >>> 16) / FIXED_POINT;
    pairSums[i] = 0;
  }
}

/** Writes the ratings of column `x`, which depend on it and its two neighbours alone. */
export function rateColumn(network: Network, board: Board, x: number, ratings: Float32Array, at: number): void {
  poolBubbles(network.table, describeColumn(board, x, traits));
  for (let unit = 0; unit < UNITS; unit++) {
    const sum = weigh(network.column, unit, pooled);
    hidden[unit] = (sum + Math.abs(sum)) / 2;
  }
  for (let rating = 0; rating < RATINGS; rating++) {
    const sum = weigh(network.rating, rating, hidden);
    ratings[at + rating] = rating < CLEARING ? squash(sum) : sum;
  }
  ratings[at + GATHERED] *= countInColumn(board, x, SAVED);
  ratings[at + SPARED_GATHERED] *= countInColumn(board, x, SPARED);
}
