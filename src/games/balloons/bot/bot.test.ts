import fc from "fast-check";
import { expect, test } from "vitest";
import { playWith } from "../../../core/bot.ts";
import { range } from "../../../core/numbers.ts";
import { act, isOver, startPlay, tick } from "../../../core/play.ts";
import { replay } from "../../../core/replay.ts";
import { decodeRun, encodeRun, fitToRules } from "../../../core/run-codec.ts";
import { rules } from "../rules/rules.ts";
import { DIFFICULTIES } from "../rules/tuning.ts";
import { createBot } from "./bot.ts";

const HALF_AN_HOUR = 108_000;

function botGame(difficulty, seed, reactionMs = 250, limit = HALF_AN_HOUR) {
  const play = startPlay(rules, { seed, options: { difficulty } });
  playWith(play, createBot(seed, reactionMs), limit);
  return play;
}

test.each([
  ["easy", 5],
  ["medium", 3],
  ["hard", 1],
])("on %s the bot lasts a median of %i minutes, give or take a third", (difficulty, minutes) => {
  const games = range(31).map((game) => botGame(difficulty, `median-${game}`));
  expect(games.every(isOver)).toBe(true);
  const median = games.map(({ run }) => run.ticks / 3600).sort((a, b) => a - b)[15];
  expect(Math.abs(median / minutes - 1)).toBeLessThan(1 / 3);
});

test.each(DIFFICULTIES)("on %s the game ends even for a bot that reacts at once", (difficulty) => {
  expect(isOver(botGame(difficulty, "quick", 0))).toBe(true);
});

test("one seed deals the same balloons and power-ups, however it is played", () => {
  const [keen, idle] = [createBot("deal"), () => []].map((bot) => {
    const play = startPlay(rules, { seed: "deal", options: { difficulty: "easy" } });
    const [balloons, gifts] = [new Set(), new Set()];
    const watching = (state) => {
      state.lives = 9;
      for (const balloon of state.balloons) balloons.add(balloon);
      for (const gift of state.gifts) gifts.add(gift);
      return bot(state);
    };
    playWith(play, watching, 6000);
    return [
      ...[...balloons].slice(0, 30).map(({ size, laneX }) => [size, laneX]),
      [...gifts].map(({ power }) => power),
    ];
  });
  expect(keen).toHaveLength(31);
  expect(keen).toEqual(idle);
});

test("random play stays inside the rules, and replays to the same state from its bytes", () => {
  const moves = fc.array(fc.tuple(fc.nat(90), fc.nat(60)), { minLength: 50, maxLength: 200 });
  fc.assert(
    fc.property(fc.string(), fc.constantFrom(...DIFFICULTIES), moves, (seed, difficulty, line) => {
      const play = startPlay(rules, { seed, options: { difficulty } });
      for (const [action, ticks] of line) {
        act(play, action);
        for (let left = ticks; left > 0; left--) tick(play);
        const { shooter, lives } = play.state;
        expect(shooter.x >= 24 && shooter.x <= 456 && lives >= 0 && lives <= 9).toBe(true);
      }
      expect(replay(rules, fitToRules([rules], decodeRun(encodeRun(play.run))).run).state).toEqual(play.state);
    }),
    { numRuns: 40 },
  );
});
