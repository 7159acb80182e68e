import { expect, test } from "vitest";
import { playWith } from "../../../core/bot.ts";
import { isOver, startPlay, tick } from "../../../core/play.ts";
import { racers } from "../bot/racers.ts";
import { sprintRules } from "./books.ts";
import { newEnemies } from "./enemies.ts";
import { TWISTS } from "./sprint-tuning.ts";

const sprint = (twist, seed = "s") => startPlay(sprintRules, { seed, options: { mode: "sprint", twist } });

test("a Sprint ends after exactly three minutes, and counts down its last five seconds", () => {
  const play = sprint("flock");
  const events = [];
  while (!isOver(play)) tick(play, events);
  expect([play.run.ticks, sprintRules.status(play.state).ending]).toEqual([10_800, { id: "time", won: true }]);
  expect(events.filter(({ type }) => type === "clockTicked").map(({ seconds }) => seconds)).toEqual([5, 4, 3, 2, 1, 0]);
});

test("a twist introduces the enemies that it has, and no others", () => {
  const { tuning } = sprint("molehills").state;
  expect([1, 2, 3].map((level) => newEnemies(tuning, level, 1))).toEqual([["pterodactyl", "mole"], [], ["fuse"]]);
});

test("over the week's twists, each racer outscores the one below", () => {
  const [easy, medium, hard] = Object.values(racers).map((createRacer) =>
    TWISTS.reduce((total, twist) => {
      const play = sprint(twist, `race ${twist}`);
      playWith(play, createRacer(play.run.seed));
      return total + play.state.score;
    }, 0),
  );
  expect([medium > 1.2 * easy, hard > 1.2 * medium]).toEqual([true, true]);
});
