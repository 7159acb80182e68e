import { clamp, lerp, range } from "../../src/core/numbers.ts";
import { randomItem, randomStream } from "../../src/core/random.ts";
import { createForecaster } from "../../src/games/drop/solver/forecast.ts";
import { createNetwork } from "../../src/games/drop/solver/network.ts";
import { trainingBoard } from "./boards.ts";
import { gradientOf } from "./gradient.ts";
import type { Layers } from "./layers.ts";
import { createOptimiser } from "./optimiser.ts";
import { type Example, playGame } from "./self-play.ts";

export const GAMES_A_ROUND = 10;
/** A narrow beam teaches the basics quickly, and a wider one what a real search can reach. */
const WIDTH = { first: 3, last: 10 };
const EXAMPLES = { kept: 50_000, fromAGame: 384, inABatch: 64 };
/** Forecasts that were too low count for this share, and those too high for the rest: a wide beam is lucky. */
const OPTIMISM = 0.75;
/** No miss counts for more points than this, or the largest boards would drown out the rest. */
const LARGEST_MISS = 300;

export interface Round {
  weights: Layers;
  /** How much of the training is done, from 0 to 1. */
  progress: number;
}

export interface Learnt {
  weights: Layers;
  meanScore: number;
}

const missFactor = (forecast: number, { points }: Example): number =>
  clamp(forecast - points, -LARGEST_MISS, LARGEST_MISS) * (forecast < points ? OPTIMISM : 1 - OPTIMISM);

/** In each round it plays some games, and then fits the weights to positions drawn from all its recent ones. */
export function createLearner(seed: string): (round: Round) => Learnt {
  const boards = randomStream(seed, "boards");
  const draws = randomStream(seed, "examples");
  const descend = createOptimiser();
  const kept: Example[] = [];
  let added = 0;

  return ({ weights, progress }) => {
    const forecaster = createForecaster(createNetwork(weights));
    const width = Math.round(lerp(WIDTH.first, WIDTH.last, progress));
    let total = 0;
    for (let game = 0; game < GAMES_A_ROUND; game++) {
      const { score, examples } = playGame(trainingBoard(boards), width, forecaster);
      for (let draw = 0; draw < Math.min(EXAMPLES.fromAGame, examples.length); draw++)
        kept[added++ % EXAMPLES.kept] = randomItem(draws, examples);
      total += score;
    }
    for (let used = 0; used < GAMES_A_ROUND * EXAMPLES.fromAGame; used += EXAMPLES.inABatch) {
      const batch = range(EXAMPLES.inABatch).map(() => randomItem(draws, kept));
      descend(weights, gradientOf(weights, batch, missFactor), 1 - progress);
    }
    return { weights, meanScore: total / GAMES_A_ROUND };
  };
}
