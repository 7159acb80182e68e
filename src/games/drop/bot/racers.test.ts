import { describe, expect, test } from "vitest";
import { range } from "../../../core/numbers.ts";
import { act, isOver, startPlay } from "../../../core/play.ts";
import { ticksIn } from "../../../core/rules.ts";
import { sprintRules } from "../rules/rules.ts";
import { TWISTS } from "../rules/sprints.ts";
import { racers } from "./racers.ts";

function race(strength, twist, seed, replacedAtTick = -1) {
  const play = startPlay(sprintRules, { seed, options: { mode: "sprint", twist } });
  let racer = racers[strength](seed);
  const actedAt = [];
  for (let tick = 0; !isOver(play) && tick < ticksIn(180); tick++) {
    if (tick === replacedAtTick) racer = racers[strength](seed);
    for (const action of racer(play.state)) {
      expect(act(play, action)).toBe(true);
      actedAt.push(tick);
    }
  }
  expect(isOver(play)).toBe(true);
  return { score: play.state.score, actions: play.run.actions, actedAt };
}

describe.each([undefined, ...TWISTS])("with the twist %s", (twist) => {
  test("each racer finishes in three minutes at a person's pace, and the stronger score more", () => {
    const [easy, medium, hard] = ["easy", "medium", "hard"].map((strength) => {
      const races = range(10).map((seed) => race(strength, twist, `race ${seed}`));
      const gaps = races.flatMap(({ actedAt }) => actedAt.map((tick, move) => tick - (actedAt[move - 1] ?? 0)));
      expect(Math.min(...gaps)).toBeGreaterThan(ticksIn(1.5));
      return races.reduce((sum, { score }) => sum + score, 0);
    });
    expect(easy).toBeLessThan(medium);
    expect(medium).toBeLessThan(hard);
  });
});

test("a racer plays one seed alike every time, and a new one can take over", () => {
  expect(race("hard", "streak", "again")).toEqual(race("hard", "streak", "again"));
  expect(race("hard", "streak", "again", 1000).actions.length).toBeGreaterThan(10);
});
