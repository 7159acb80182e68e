import { type Board, MAX_SIDE } from "../../src/games/drop/rules/board.ts";
import { RATINGS, UNITS, weigh } from "../../src/games/drop/solver/network.ts";
import { describeColumn, TRAITS } from "../../src/games/drop/solver/traits.ts";
import type { Layers } from "./layers.ts";

/** All that the network worked out for one column, kept for the way back. */
export interface Column {
  traitCount: number;
  readonly traits: Uint16Array;
  /** 1 for each unit of each bubble that is above zero. */
  readonly isOn: Float64Array;
  readonly pooled: Float64Array;
  readonly hidden: Float64Array;
  /** Not yet squashed. */
  readonly ratings: Float64Array;
  readonly ratingSlopes: Float64Array;
}

export const createColumn = (): Column => ({
  traitCount: 0,
  traits: new Uint16Array(MAX_SIDE * TRAITS),
  isOn: new Float64Array(MAX_SIDE * UNITS),
  pooled: new Float64Array(UNITS),
  hidden: new Float64Array(UNITS),
  ratings: new Float64Array(RATINGS),
  ratingSlopes: new Float64Array(RATINGS),
});

/** `table` is the bubble layer with its parts added up: `UNITS` numbers for each row. */
export function runColumn(weights: Layers, table: Float64Array, board: Board, x: number, column: Column): void {
  const { traits, isOn, pooled, hidden, ratings } = column;
  column.traitCount = describeColumn(board, x, traits);
  for (let unit = 0; unit < UNITS; unit++) pooled[unit] = 0;
  for (let at = 0, on = 0; at < column.traitCount; at += TRAITS) {
    const a = traits[at] * UNITS;
    const b = traits[at + 1] * UNITS;
    const c = traits[at + 2] * UNITS;
    const d = traits[at + 3] * UNITS;
    const e = traits[at + 4] * UNITS;
    const f = traits[at + 5] * UNITS;
    for (let i = 0; i < UNITS; i++, on++) {
      const sum = table[a + i] + table[b + i] + table[c + i] + table[d + i] + table[e + i] + table[f + i];
      isOn[on] = +(sum > 0);
      pooled[i] += sum * isOn[on];
    }
  }
  for (let unit = 0; unit < UNITS; unit++) hidden[unit] = Math.max(0, weigh(weights.column, unit, pooled));
  for (let rating = 0; rating < RATINGS; rating++) ratings[rating] = weigh(weights.rating, rating, hidden);
}

/** Adds a layer's gradient, given the slopes of its outputs, and writes the slopes of its inputs. */
function unweigh(
  weights: Float64Array,
  gradient: Float64Array,
  inputs: Float64Array,
  slopes: Float64Array,
  inputSlopes: Float64Array,
): void {
  for (let input = 0; input < UNITS; input++) inputSlopes[input] = 0;
  for (let unit = 0; unit < slopes.length; unit++) {
    const slope = slopes[unit];
    if (slope === 0) continue;
    const at = unit * (UNITS + 1);
    gradient[at + UNITS] += slope;
    for (let input = 0; input < UNITS; input++) {
      gradient[at + input] += slope * inputs[input];
      inputSlopes[input] += slope * weights[at + input];
    }
  }
  for (let input = 0; input < UNITS; input++) inputSlopes[input] *= +(inputs[input] > 0);
}

const hiddenSlopes = new Float64Array(UNITS);
const pooledSlopes = new Float64Array(UNITS);

/** Passes the column's `ratingSlopes` back through the network. */
export function unrunColumn(weights: Layers, gradient: Layers, tableSlopes: Float64Array, column: Column): void {
  const { traits, isOn } = column;
  unweigh(weights.rating, gradient.rating, column.hidden, column.ratingSlopes, hiddenSlopes);
  unweigh(weights.column, gradient.column, column.pooled, hiddenSlopes, pooledSlopes);
  for (let at = 0, on = 0; at < column.traitCount; at += TRAITS) {
    const a = traits[at] * UNITS;
    const b = traits[at + 1] * UNITS;
    const c = traits[at + 2] * UNITS;
    const d = traits[at + 3] * UNITS;
    const e = traits[at + 4] * UNITS;
    const f = traits[at + 5] * UNITS;
    for (let i = 0; i < UNITS; i++, on++) {
      const slope = pooledSlopes[i] * isOn[on];
      tableSlopes[a + i] += slope;
      tableSlopes[b + i] += slope;
      tableSlopes[c + i] += slope;
      tableSlopes[d + i] += slope;
      tableSlopes[e + i] += slope;
      tableSlopes[f + i] += slope;
    }
  }
}
