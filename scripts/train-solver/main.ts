// Carries on fitting the Bubble Drop solver's weights by self-play on random boards, and rewrites weights.json.
import { writeFileSync } from "node:fs";
import { program } from "commander";
import { range } from "../../src/core/numbers.ts";
import { randomBelow, randomItem, randomStream } from "../../src/core/random.ts";
import { isCleared } from "../../src/games/drop/rules/board.ts";
import type { Weights } from "../../src/games/drop/solver/network.ts";
import { STEPS, WEIGHTS } from "../../src/games/drop/solver/weights.ts";
import { differentiate, type Layers } from "./gradient.ts";
import { type Example, playGame } from "./self-play.ts";

const FILE = new URL("../../src/games/drop/solver/weights.json", import.meta.url);
const LAYERS = Object.keys(STEPS) as (keyof Weights)[];
const EXAMPLES_KEPT = 40_000;
const BATCH = 64;
const BATCHES_A_GAME = 16;
const GAMES_A_REPORT = 100;
/** Forecasts that were too low count for this share, and those too high for the rest: a wide beam is lucky. */
const OPTIMISM = 0.6;
const RATES: Readonly<Record<keyof Weights, number>> = { bubble: 1e-3, column: 3e-4, rating: 1e-4, count: 1e-3 };

const layersOf = (weight: (old: number) => number): Layers =>
  Object.fromEntries(LAYERS.map((layer) => [layer, Float64Array.from(WEIGHTS[layer], weight)])) as Layers;

/** Adam (Kingma and Ba, 2015). */
function createOptimiser(weights: Layers): (gradient: Layers, pace: number) => void {
  const means = layersOf(() => 0);
  const squares = layersOf(() => 0);
  let steps = 0;
  return (gradient, pace) => {
    const warmUp = Math.sqrt(1 - 0.999 ** ++steps);
    for (const layer of LAYERS) {
      gradient[layer].forEach((slope, at) => {
        means[layer][at] += 0.1 * (slope - means[layer][at]);
        squares[layer][at] += 0.001 * (slope * slope - squares[layer][at]);
        weights[layer][at] -=
          (RATES[layer] * pace * warmUp * means[layer][at]) / (Math.sqrt(squares[layer][at]) + 1e-6);
      });
    }
  };
}

function gradientOf(weights: Layers, batch: Example[]): Layers {
  const gradient = layersOf(() => 0);
  for (const { board, points } of batch) {
    const { forecast, addGradient } = differentiate(weights, board);
    addGradient(gradient, (forecast - points) * (forecast < points ? OPTIMISM : 1 - OPTIMISM));
  }
  return gradient;
}

function save(weights: Layers): void {
  const stored = LAYERS.map((layer) => [
    layer,
    Array.from(weights[layer], (weight) => Math.round(weight * STEPS[layer])),
  ]);
  writeFileSync(FILE, JSON.stringify(Object.fromEntries(stored)));
}

function train({ games, seed }: { games: number; seed: string }): void {
  if (!Number.isInteger(games) || games < 1) program.error("--games takes a whole number from 1.");
  const random = randomStream(seed, "training");
  const weights = layersOf((old) => old);
  const descend = createOptimiser(weights);
  const kept: Example[] = [];
  let total = 0;
  for (let game = 1; game <= games; game++) {
    const { score, examples } = playGame(weights, random);
    for (const example of examples.filter(({ board }) => !isCleared(board))) {
      kept[kept.length < EXAMPLES_KEPT ? kept.length : randomBelow(random, EXAMPLES_KEPT)] = example;
    }
    for (let batch = 0; batch < BATCHES_A_GAME; batch++) {
      const drawn = range(BATCH).map(() => randomItem(random, kept));
      descend(gradientOf(weights, drawn), 1 - game / games);
    }
    total += score;
    if (game % GAMES_A_REPORT > 0) continue;
    console.log(`${game} games: the last ${GAMES_A_REPORT} averaged ${Math.round(total / GAMES_A_REPORT)}`);
    total = 0;
  }
  save(weights);
}

program
  .name("npm run train:solver --")
  .option("--games <n>", "how many boards to search", Number, 2000)
  .option("--seed <text>", "decides the boards", "popcade")
  .action(train)
  .parse();
