import { expect, test } from "vitest";
import { expeditionRules } from "../rules/books.ts";
import { isInDanger } from "./danger.ts";

test.each([
  ["a fresh start", false, () => {}],
  ["the last life", true, (state) => (state.lives = 1)],
  ["eleven seconds left", false, (state) => (state.ticksLeft = 660)],
  ["ten seconds left", true, (state) => (state.ticksLeft = 600)],
  ["an open fence", false, (state) => (state.arena.fence = { burnt: 0 })],
  ["a burning fence", true, (state) => (state.arena.fence = { burnt: 1 })],
  ["a boss's signal", true, (state) => (state.expedition.boss.doing = "signalling")],
])("%s is danger: %s", (_, expected, arrange) => {
  const state = expeditionRules.start({ version: 1, seed: "", options: { mode: "expedition", map: "hive" } });
  arrange(state);
  expect(isInDanger(state)).toBe(expected);
});
