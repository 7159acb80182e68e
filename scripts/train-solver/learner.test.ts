import { expect, test } from "vitest";
import { randomStream } from "../../src/core/random.ts";
import { firstWeights } from "./layers.ts";
import { createLearner } from "./learner.ts";

const firstRound = (seed) =>
  createLearner(seed)({ weights: firstWeights(randomStream("test", "weights")), progress: 0 });

test("a seed decides what is learnt", () => {
  const [first, again, other] = ["a", "a", "b"].map((seed) => firstRound(seed).weights.column);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});
