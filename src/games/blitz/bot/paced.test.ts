import { describe, expect, test } from "vitest";
import { RACE_TICKS } from "../../../core/match/round.ts";
import { range } from "../../../core/numbers.ts";
import { STRENGTHS } from "../../../core/paced-bot.ts";
import { act, isOver, startPlay, tick } from "../../../core/play.ts";
import { randomStream } from "../../../core/random.ts";
import { encodeRun } from "../../../core/run-codec.ts";
import { isShot } from "../rules/aim.ts";
import { boardFromRows } from "../rules/board.ts";
import { sprintRules, versusRules } from "../rules/books.ts";
import { TWISTS } from "../rules/options.ts";
import { isBanked } from "../rules/rules.ts";
import { exchange } from "../rules/versus.ts";
import { LADDER } from "./ladder.ts";
import { createPacedBot } from "./paced.ts";
import { racers } from "./racers.ts";

const startDuel = () => startPlay(versusRules, { seed: "paced", options: { mode: "versus" } });

/** Plays for a number of ticks or shots, and returns the events. */
function watch(play, bot, { ticks = RACE_TICKS, shots = Number.POSITIVE_INFINITY } = {}) {
  const events = [];
  for (let left = ticks; left > 0 && play.state.shots < shots && !isOver(play); left--) {
    for (const action of bot(play.state)) expect(act(play, action, events)).toBe(true);
    tick(play, events);
  }
  return events;
}

const shotTicks = ({ actions, actionTicks }) => actionTicks.filter((_, index) => isShot(actions[index]));
const gapsOf = (ticks) => ticks.slice(1).map((at, index) => at - ticks[index]);

describe.each(Object.entries(LADDER))("%s", (id, style) => {
  test("keeps a person's pace, in a run of a few bytes a shot", () => {
    const play = startDuel();
    watch(play, createPacedBot(style, "a"), { shots: 15 });
    const gaps = gapsOf(shotTicks(play.run));
    expect(gaps).toHaveLength(14);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(id === "fizz" ? 30 : 42);
    expect(encodeRun(play.run).length).toBeLessThan(80 + 15 * 6);
  });

  test("cannot see what will be dealt", () => {
    const [known, other] = [startDuel(), startDuel()];
    Object.assign(other.state, {
      seed: "other",
      dealing: randomStream("other", "a"),
      newRows: randomStream("other", "b"),
    });
    for (const play of [known, other]) watch(play, createPacedBot(style, "a"), { shots: 1 });
    expect(other.run.actions).toEqual(known.run.actions);
  });
});

const steady = (id) => createPacedBot({ ...LADDER[id], noiseDegrees: 0, offDay: 0 }, "a");

test("Mossback keeps off the walls, and Carom seeks them", () => {
  const banked = (id) =>
    watch(startDuel(), steady(id), { shots: 20 }).filter(({ path }) => path && isBanked(path)).length;
  expect(banked("mossback")).toBe(0);
  expect(banked("carom")).toBeGreaterThan(10);
});

test("Vesper hangs a bubble where her next shot will drop it", () => {
  const play = startDuel();
  const board = boardFromRows(["3--00----3", "---12----", "---21-----"], 14);
  Object.assign(play.state, { board, loaded: 3, next: 0 });
  const landings = watch(play, steady("vesper"), { shots: 2 }).filter(({ type }) => type === "landed");
  expect(Math.max(...landings.map(({ dropped }) => dropped.length))).toBeGreaterThanOrEqual(4);
});

test("a bot looks again when a row lands while it takes aim", () => {
  const firstShotAt = (bubbles) => {
    const play = startDuel();
    act(play, exchange.arrival(bubbles));
    range(40).map(() => tick(play));
    watch(play, steady("inkwell"), { shots: 1 });
    return shotTicks(play.run)[0];
  };
  expect(firstShotAt(10)).toBeGreaterThan(firstShotAt(1) + 5);
});

function race(strength, twist) {
  const play = startPlay(sprintRules, { seed: "race", options: { mode: "sprint", twist } });
  watch(play, racers[strength]("race"));
  expect(isOver(play)).toBe(true);
  return play.state.score;
}

// Past dailies' medals rest on what the racers score.
test("racers finish every twist within a race, with the scores that they always had", () => {
  expect(
    TWISTS.map((twist) => `${twist} ${STRENGTHS.map((strength) => race(strength, twist))}`),
  ).toMatchInlineSnapshot(`
    [
      "cleanSweep 2866,3604,3874",
      "bankHoliday 9486,10932,13980",
      "chimney 1836,2112,4416",
      "avalanche 1740,3760,4700",
      "fireworks 1458,3642,7392",
      "downpour 4182,5736,9996",
      "bigTop 1638,2904,3108",
    ]
  `);
});
