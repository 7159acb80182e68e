import { describe, expect, test } from "vitest";
import { traceRun } from "../core/golden.ts";
import { range } from "../core/numbers.ts";
import { verifyRun } from "../core/verify.ts";
import { ruleBooks } from "./rule-books.ts";

const goldens = import.meta.glob("./*/rules/golden/golden.ts", { eager: true, import: "golden" });
const fixtures = import.meta.glob("./*/rules/golden/fixtures/runs.json", { eager: true, import: "default" });

describe.each([...new Set(ruleBooks.map(({ game }) => game))])("%s", (game) => {
  const golden = goldens[`./${game}/rules/golden/golden.ts`];
  const pinned = fixtures[`./${game}/rules/golden/fixtures/runs.json`];

  test("each version of each rule book has a run", () => {
    for (const book of ruleBooks.filter((rules) => rules.game === game)) {
      const names = golden.plans.filter(({ rules }) => rules === book).map(({ name }) => name);
      const versions = pinned.filter(({ name }) => names.includes(name)).map(({ version }) => version);
      expect(new Set(versions)).toEqual(new Set(range(book.version).map((index) => index + 1)));
    }
  });

  test("every plan has its run", () => {
    const hasRun = (plan) => pinned.some(({ name, version }) => name === plan.name && version === plan.rules.version);
    expect(golden.plans.filter((plan) => !hasRun(plan)).map(({ name }) => name)).toEqual([]);
  });

  test.each(pinned)("$name, version $version, passes the same states and its landmarks", async (expected) => {
    const { rules, run } = (await verifyRun(ruleBooks, expected.code)).play;
    const { score, hashes, landmarks } = traceRun(golden, rules, run);
    expect({ score, hashes }).toEqual({ score: expected.score, hashes: expected.hashes });

    // A plan describes the newest version. Its older runs reached what it asked for then.
    if (expected.version < rules.version) return;
    const { reaches } = golden.plans.find(({ name }) => name === expected.name);
    expect(reaches.filter((landmark) => !landmarks.has(landmark))).toEqual([]);
  });
});
