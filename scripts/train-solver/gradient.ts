import { range } from "../../src/core/numbers.ts";
import {
  type Board,
  CLEAR_BONUS,
  colourCounts,
  columnStart,
  countBits,
  MAX_SIDE,
} from "../../src/games/drop/rules/board.ts";
import { countWeightAt, POINTS_UNIT } from "../../src/games/drop/solver/forecast.ts";
import {
  CLEARING,
  GATHERED,
  LINK,
  POINTS,
  partsOfRows,
  RATINGS,
  squash,
  UNITS,
  type Weights,
  weigh,
} from "../../src/games/drop/solver/network.ts";
import { describeColumn, SAVED, TRAITS } from "../../src/games/drop/solver/traits.ts";

export type Layers = Record<keyof Weights, Float64Array>;

/** Everything that the network worked out for one column, kept for the way back. */
interface Column {
  bubbles: { parts: number[]; sums: Float64Array }[];
  pooled: Float64Array;
  hidden: Float64Array;
  ratings: number[];
  saved: number;
}

const PARTS = partsOfRows();
const traits = new Uint16Array(MAX_SIDE * TRAITS);

const squashSlope = (odds: number): number => 0.5 / (1 + odds * odds) ** 1.5;

function runColumn(weights: Layers, board: Board, x: number): Column {
  const pooled = new Float64Array(UNITS);
  const bubbles = range(describeColumn(board, x, traits) / TRAITS).map((bubble) => {
    const parts: number[] = [];
    for (let trait = 0; trait < TRAITS; trait++) parts.push(...PARTS[traits[bubble * TRAITS + trait]]);
    const sums = new Float64Array(UNITS);
    for (let unit = 0; unit < UNITS; unit++) {
      for (const part of parts) sums[unit] += weights.bubble[part * UNITS + unit];
      pooled[unit] += Math.max(0, sums[unit]);
    }
    return { parts, sums };
  });
  const hidden = pooled.map((_, unit) => Math.max(0, weigh(weights.column, unit, pooled)));
  const ratings = range(RATINGS).map((rating) => weigh(weights.rating, rating, hidden));
  return { bubbles, pooled, hidden, ratings, saved: countBits(board.words[columnStart(board, x) + SAVED]) };
}

/** Adds a layer's gradient, given the slopes of its outputs, and returns the slopes of its inputs. */
function unweigh(
  weights: Float64Array,
  gradient: Float64Array,
  inputs: Float64Array,
  slopes: Float64Array,
): Float64Array {
  const inputSlopes = new Float64Array(UNITS);
  slopes.forEach((slope, unit) => {
    const at = unit * (UNITS + 1);
    gradient[at + UNITS] += slope;
    for (let input = 0; input < UNITS; input++) {
      gradient[at + input] += slope * inputs[input];
      inputSlopes[input] += slope * weights[at + input];
    }
  });
  return inputSlopes;
}

function unrunColumn(weights: Layers, gradient: Layers, column: Column, ratingSlopes: Float64Array): void {
  const hiddenSlopes = unweigh(weights.rating, gradient.rating, column.hidden, ratingSlopes).map((slope, unit) =>
    column.hidden[unit] > 0 ? slope : 0,
  );
  const slopes = unweigh(weights.column, gradient.column, column.pooled, hiddenSlopes);
  for (const { parts, sums } of column.bubbles) {
    for (let unit = 0; unit < UNITS; unit++) {
      if (sums[unit] > 0) for (const part of parts) gradient.bubble[part * UNITS + unit] += slopes[unit];
    }
  }
}

/**
 * The solver's forecast for a board, worked out without its cache or its fixed-point numbers.
 * `addGradient` adds how the forecast changes with each weight, times `factor`.
 */
export function differentiate(
  weights: Layers,
  board: Board,
): { forecast: number; addGradient(gradient: Layers, factor: number): void } {
  const columns = range(board.width)
    .map((x) => runColumn(weights, board, x))
    .filter(({ bubbles }) => bubbles.length > 0);
  const countWeights = colourCounts(board)
    .slice(1, board.colours + 1)
    .map((count, index) => countWeightAt(index + 1, count));
  let [pairs, reach, clearing, points] = [0, 0, 0, 0];
  for (const at of countWeights) {
    clearing += weights.count[at];
    points += weights.count[at + 1];
  }
  const chain = columns.map((column) => {
    const step = {
      column,
      reach,
      gathered: column.saved * squash(column.ratings[GATHERED]),
      link: squash(column.ratings[LINK]),
    };
    pairs += step.gathered * (step.gathered + 2 * reach);
    reach = (reach + step.gathered) * step.link;
    clearing += column.ratings[CLEARING];
    points += column.ratings[POINTS];
    return step;
  });

  function addGradient(gradient: Layers, factor: number): void {
    const slopes = new Float64Array(RATINGS);
    slopes[CLEARING] = factor * CLEAR_BONUS * squashSlope(clearing);
    slopes[POINTS] = factor * POINTS_UNIT;
    for (const at of countWeights) {
      gradient.count[at] += slopes[CLEARING];
      gradient.count[at + 1] += slopes[POINTS];
    }
    let reachSlope = 0;
    for (const { column, reach, gathered, link } of chain.toReversed()) {
      const gatheredSlope = 2 * factor * (gathered + reach) + reachSlope * link;
      slopes[GATHERED] = gatheredSlope * column.saved * squashSlope(column.ratings[GATHERED]);
      slopes[LINK] = reachSlope * (reach + gathered) * squashSlope(column.ratings[LINK]);
      unrunColumn(weights, gradient, column, slopes);
      reachSlope = reachSlope * link + 2 * factor * gathered;
    }
  }

  return { forecast: pairs + CLEAR_BONUS * squash(clearing) + POINTS_UNIT * points, addGradient };
}
