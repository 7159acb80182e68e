import { describe, expect, test } from "vitest";
import { playWith } from "../../../core/bot.ts";
import { STRENGTHS } from "../../../core/paced-bot.ts";
import { startPlay, tick } from "../../../core/play.ts";
import { racers } from "../bot/racers.ts";
import { isOnScreen } from "./balloons.ts";
import { isInDanger } from "./danger.ts";
import { sprintRules } from "./sprint.ts";
import { TWISTS } from "./sprint-tuning.ts";

const start = (twist, seed = "sprint") => startPlay(sprintRules, { seed, options: { mode: "sprint", twist } });

function played(twist, bot, seed) {
  const play = start(twist, seed);
  playWith(play, bot);
  return play;
}

describe.each([undefined, ...TWISTS])("with the twist %s", (twist) => {
  test("the sky is busy before the first tick", () => {
    expect(start(twist).state.balloons.filter(isOnScreen).length).toBeGreaterThanOrEqual(4);
  });

  test("it lasts 90 s and sends the same balloons, played well or not at all", () => {
    const [idle, busy] = [() => [], racers.hard("sprint")].map((bot) => played(twist, bot));
    expect([idle.run.ticks, busy.run.ticks]).toEqual([5400, 5400]);
    expect(idle.state.balloonsSent).toBe(busy.state.balloonsSent);
    expect(sprintRules.status(busy.state)).toEqual({ score: busy.state.score, ending: { id: "timeUp", won: true } });
  });

  test("each racer outscores the one below", () => {
    const [easy, medium, hard] = STRENGTHS.map((strength) =>
      ["a", "b", "c"].reduce((sum, seed) => sum + played(twist, racers[strength](seed), seed).state.score, 0),
    );
    expect(medium).toBeGreaterThan(easy);
    expect(hard).toBeGreaterThan(medium);
  });
});

test("a landing ends the combo unless a shield is spent, and never costs a life", () => {
  const play = start();
  Object.assign(play.state, { combo: 7, shields: 1 });
  const landings = [];
  while (landings.length < 2) {
    const events = [];
    tick(play, events);
    for (const { type, cost } of events) if (type === "escape") landings.push([cost, play.state.combo]);
  }
  expect(landings).toEqual([
    ["shield", 7],
    ["nothing", 0],
  ]);
});

test("the last ten seconds are counted down, and are the danger", () => {
  const play = start();
  const events = [];
  let dangerTicks = 0;
  while (tick(play, events)) dangerTicks += Number(isInDanger(play.state));
  expect(events.flatMap(({ seconds }) => seconds ?? [])).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
  expect(dangerTicks).toBe(601);
});
