import { type Random, randomFraction } from "../../src/core/random.ts";
import { COUNT_WEIGHTS } from "../../src/games/drop/solver/forecast.ts";
import { CLEARING, partsOfRows, RATINGS, UNITS, type Weights } from "../../src/games/drop/solver/network.ts";

export type Layer = keyof Weights;
/** A number for each weight: the weight itself, its slope, or what the optimiser remembers of it. */
export type Layers = Record<Layer, Float64Array>;

const SIZES: Readonly<Record<Layer, number>> = {
  bubble: (Math.max(...partsOfRows().flat()) + 1) * UNITS,
  column: UNITS * (UNITS + 1),
  rating: RATINGS * (UNITS + 1),
  count: COUNT_WEIGHTS,
};
export const LAYERS = Object.keys(SIZES) as Layer[];

export const layersOf = (value: (layer: Layer, at: number) => number): Layers =>
  Object.fromEntries(
    LAYERS.map((layer) => [layer, new Float64Array(SIZES[layer]).map((_, at) => value(layer, at))]),
  ) as Layers;

const FIRST_SPREAD: Readonly<Record<Layer, number>> = { bubble: 0.25, column: 0.11, rating: 0.05, count: 0 };
/** At first it expects to gather most of both colours, and so finds out what saving them is worth. */
const FIRST_ODDS_OF_GATHERING = 1.25;

export function firstWeights(random: Random): Layers {
  const weights = layersOf((layer) => FIRST_SPREAD[layer] * (2 * randomFraction(random) - 1));
  for (let rating = 0; rating < CLEARING; rating++)
    weights.rating[rating * (UNITS + 1) + UNITS] = FIRST_ODDS_OF_GATHERING;
  return weights;
}
