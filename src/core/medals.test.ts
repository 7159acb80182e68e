import fc from "fast-check";
import { expect, test } from "vitest";
import { medalFor, nextMedal, targetsFrom } from "./medals.ts";

const scores = (length) => fc.array(fc.oneof(fc.nat(6), fc.nat(3_000_000)), { minLength: length, maxLength: length });

test("targets rise strictly and can be reached, however the bots did", () => {
  fc.assert(
    fc.property(scores(9), scores(6), (casual, skilled) => {
      const { bronze, silver, gold } = targetsFrom(casual, skilled);
      expect([bronze > 0, silver > bronze, gold > silver]).toEqual([true, true, true]);
      expect(gold).toBeLessThanOrEqual(Math.max(3, ...casual, ...skilled));
    }),
  );
});

test("targets are the bots' scores, rounded down", () => {
  const casual = [3956, 3166, 3554, 4472, 4802, 5336, 4000, 4100, 4200];
  expect(targetsFrom(casual, [5168, 7206, 6015, 7674, 7788, 9000])).toEqual({ bronze: 3550, silver: 6010, gold: 7780 });
});

test.each([
  [9, [], undefined, "bronze"],
  [10, [], "bronze", "silver"],
  [29, [], "silver", "gold"],
  [30, [], "gold", undefined],
  [30, ["slow"], "bronze", undefined],
  [9, ["hint"], undefined, "bronze"],
])("%i with help %j earns %s, and %s is next", (score, help, medal, next) => {
  const targets = { bronze: 10, silver: 20, gold: 30 };
  expect([medalFor(targets, score, help), nextMedal(targets, score, help)]).toEqual([medal, next]);
});
