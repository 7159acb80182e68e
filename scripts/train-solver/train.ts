import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { range } from "../../src/core/numbers.ts";
import { randomStream } from "../../src/core/random.ts";
import { compileForNode } from "../build/for-node.ts";
import { firstWeights, type Layers, layersOf } from "./layers.ts";
import { GAMES_A_ROUND, type Learnt, type Round } from "./learner.ts";

/** Fixed, so that a seed gives the same weights on any number of cores. */
const LEARNERS = 2;
const ROUNDS_A_REPORT = 250;

const meanOf = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number) / numbers.length;

/** Each learner has a thread of its own. They begin each round from the mean of their weights. */
export async function train(games: number, seed: string): Promise<Layers> {
  const { code } = await compileForNode(fileURLToPath(new URL("./learner.worker.ts", import.meta.url)));
  const script = new URL(`data:text/javascript,${encodeURIComponent(code)}`);
  const learners = range(LEARNERS).map(
    (learner) => new Worker(script, { workerData: `${seed} ${learner}`, execArgv: [] }),
  );
  const rounds = Math.ceil(games / (LEARNERS * GAMES_A_ROUND));
  const scores: number[] = [];
  let weights = firstWeights(randomStream(seed, "weights"));
  for (let done = 0; done < rounds; done++) {
    const round: Round = { weights, progress: done / rounds };
    for (const learner of learners) learner.postMessage(round);
    const learnt = await Promise.all(
      learners.map(async (learner): Promise<Learnt> => (await once(learner, "message"))[0]),
    );
    weights = layersOf((layer, at) => meanOf(learnt.map((each) => each.weights[layer][at])));
    scores.push(meanOf(learnt.map(({ meanScore }) => meanScore)));
    if (scores.length < ROUNDS_A_REPORT) continue;
    console.log(
      `${(done + 1) * LEARNERS * GAMES_A_ROUND} games: the latest averaged ${Math.round(meanOf(scores.splice(0)))}`,
    );
  }
  for (const learner of learners) await learner.terminate();
  return weights;
}
