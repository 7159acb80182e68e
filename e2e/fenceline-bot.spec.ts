import { expect, test } from "@playwright/test";
import { survivalByLevel } from "../src/games/fenceline/bot/survival.ts";

// It needs no browser, but its two million ticks run several times faster here than under Vitest's module loader.
test("the share of 200 bot games that pass each level falls smoothly", () => {
  const passed = survivalByLevel(250);
  expect(passed[0]).toBeGreaterThanOrEqual(85);
  expect(passed[1]).toBeGreaterThanOrEqual(70);
  expect(Math.max(...passed.map((share, index) => (passed[index - 1] ?? 100) - share))).toBeLessThanOrEqual(25);
  expect(passed[9]).toBeLessThan(10);
});
