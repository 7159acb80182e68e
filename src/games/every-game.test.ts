import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../core/input-error.ts";
import { range } from "../core/numbers.ts";
import { act, isOver, startPlay, tick } from "../core/play.ts";
import { randomBelow, randomItem, randomStream } from "../core/random.ts";
import { lengthOf, replay } from "../core/replay.ts";
import { decodeRun, encodeRun } from "../core/run-codec.ts";
import { packRun } from "../core/share-code.ts";
import { verifyRun } from "../core/verify.ts";
import { explain } from "../platform/text/catalogue.ts";
import "../platform/text/en.ts";
import goldenRuns from "./fixtures/golden-runs.json";
import { ruleBooks } from "./rule-books.ts";

const everyPlan = Object.values(
  import.meta.glob("./*/rules/golden/golden.ts", { eager: true, import: "golden" }),
).flatMap(({ plans }) => plans);
const goldenPlays = await Promise.all(goldenRuns.map(async ({ code }) => (await verifyRun(ruleBooks, code)).play));

test.each(goldenRuns)("$game $mode, version $version, still scores $score", async ({ code, score, level }) => {
  const { rules, state } = (await verifyRun(ruleBooks, code)).play;
  const status = rules.status(state);
  expect([status.score, status.level, rules.isOver(state)]).toEqual([score, level, true]);
});

describe.each(ruleBooks)("$game $mode", (rules) => {
  const plans = everyPlan.filter((plan) => plan.rules === rules);

  test("refuses or takes any number as an action, and replays what it took", () => {
    const step = fc.oneof(fc.nat(20), fc.nat(4000), fc.nat(0xfffffff));
    fc.assert(
      fc.property(
        fc.constantFrom(...plans),
        fc.string(),
        fc.array(step, { size: "large" }),
        ({ options }, seed, steps) => {
          const play = startPlay(rules, { seed, options });
          for (const action of steps) {
            act(play, action);
            for (let ticks = 0; ticks < 10 && !isOver(play); ticks++) tick(play);
          }
          const again = replay(rules, decodeRun(encodeRun(play.run)));
          expect(rules.status(again.state)).toEqual(rules.status(play.state));
          expect(Number.isSafeInteger(rules.status(play.state).score)).toBe(true);
        },
      ),
      { numRuns: 30 },
    );
  });
});

describe("10,000 mutated codes each give a score or a clear error", () => {
  const random = randomStream("mutations", "codes");
  const openings = goldenPlays.map(({ rules, run }) =>
    replay(rules, run, Math.min(lengthOf(rules, run), rules.tick ? 300 : 6)),
  );

  /** Replaces up to two items with up to two others. */
  const mutated = (items, newItem) =>
    items.toSpliced(
      randomBelow(random, items.length),
      randomBelow(random, 3),
      ...range(randomBelow(random, 3)).map(newItem),
    );

  async function outcomesOf(count, makeCode) {
    const outcomes = new Set();
    for (let round = 0; round < count; round++) {
      try {
        const { score } = await verifyRun(ruleBooks, await makeCode());
        outcomes.add(Number.isSafeInteger(score) ? "a score" : score);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        outcomes.add(/^[^\n]+\.$/.test(explain(error)) ? "one line" : explain(error));
      }
    }
    return [...outcomes].sort();
  }

  test("half of them in the text", async () => {
    const codes = await Promise.all(openings.map(({ run }) => packRun(run)));
    const letter = () => String.fromCharCode(32 + randomBelow(random, 95));
    const outcomes = await outcomesOf(5000, () => mutated([...randomItem(random, codes)], letter).join(""));
    expect(outcomes).toEqual(["a score", "one line"]);
  });

  test("half of them in the run's bytes, behind a valid check", async () => {
    const byte = () => (randomBelow(random, 2) ? randomBelow(random, 256) : 48 + randomBelow(random, 10));
    const bytes = () => Uint8Array.from(mutated([...encodeRun(randomItem(random, openings).run)], byte));
    expect(await outcomesOf(5000, () => packRun(decodeRun(bytes())))).toEqual(["a score", "one line"]);
  });
});
