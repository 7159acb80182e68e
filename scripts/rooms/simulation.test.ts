import { describe, expect, test } from "vitest";
import { standingIn } from "../../src/core/match/match-play.ts";
import { ticksOf } from "../../src/core/match/round.ts";
import { towerRace, towers } from "../../src/core/match/toy-games.ts";
import { range } from "../../src/core/numbers.ts";
import { randomBelow, randomStream } from "../../src/core/random.ts";
import { ticksIn } from "../../src/core/rules.ts";
import { racers } from "../../src/games/blitz/bot/racers.ts";
import { versusRules } from "../../src/games/blitz/rules/books.ts";
import { agree, contestFor, forfeitsIn, simulate, simulateRough } from "./simulation.ts";

/** Acts about once a second. */
function thrower(seed) {
  const dice = randomStream(seed, "throws");
  return () => (randomBelow(dice, 60) === 0 ? [randomBelow(dice, 3)] : []);
}
const toy = (rules, height) => contestFor(rules, { height }, { easy: thrower, medium: thrower, hard: thrower });
const SHORT_VERSUS = toy(towers, -20);
const LONG_VERSUS = toy(towers, -220);
const RACE = toy(towerRace, 15);

function expectEnd(plays, forfeits) {
  expect(agree(plays)).toBe(true);
  expect(forfeitsIn(plays[0])).toEqual(forfeits);
}
const expectFairEnd = (plays) =>
  expectEnd(
    plays,
    plays[0].setup.seats.map(() => undefined),
  );

describe("on bad lines no two devices disagree, and nobody honest forfeits", () => {
  test.each(range(40))("versus %i", (seed) => expectFairEnd(simulateRough(SHORT_VERSUS, `${seed}`).finish()));
  test.each(range(10))("race %i", (seed) => expectFairEnd(simulateRough(RACE, `${seed}`).finish()));
  test("Bubble Blitz", () =>
    expectFairEnd(simulateRough(contestFor(versusRules, { mode: "versus" }, racers), "a").finish()));
});

describe("the match goes on, bots included", () => {
  test.each([
    ["a connection that drops for 25 s", ({ devices }) => devices[0].wire.cut(25_000)],
    ["a reload", ({ devices }) => devices[0].reload()],
    ["10 s in another app", ({ devices }) => devices[0].sleep(10_000)],
    ["a restarted relay", ({ network }) => network.restart()],
  ])("after %s", (_name, mishap) => {
    const simulation = simulate(LONG_VERSUS, "mishap", 2, 1);
    simulation.after(10_000, () => mishap(simulation));
    const plays = simulation.finish();
    expectFairEnd(plays);
    for (const runner of plays[0].round.runners) expect(ticksOf(runner)).toBeGreaterThan(ticksIn(45));
  });

  test("after the opener leaves", () => {
    const { devices, after, finish } = simulate(LONG_VERSUS, "leaving", 3, 1);
    after(10_000, () => devices[0].visit.say({ type: "leave" }));
    const plays = finish(devices.slice(1));
    expectEnd(plays, ["left", undefined, undefined, undefined]);
    expect(ticksOf(plays[0].round.runners[3])).toBeGreaterThan(ticksIn(45));
  });
});

const changingParts = (change) => (device) => {
  device.wire.tamper = (request) => (request.parts ? { ...request, parts: request.parts.map(change) } : request);
};

/** It plays as if the others stood still. */
function ignoreOthers(device) {
  device.bend = (match) => ({
    ...match,
    logged: (round, seat) => (seat === match.seat || match.isOver.value ? match.logged(round, seat) : undefined),
  });
  device.reload();
}

function ignoreAndReadLate(device) {
  ignoreOthers(device);
  device.wire.tamper = (request) => (request.parts ? { ...request, heard: Math.max(1, request.heard - 25) } : request);
}

describe("a seat forfeits, and everybody is told,", () => {
  test.each([
    ["absent", "cut off", (device) => device.wire.cut(31_000)],
    ["absent", "asleep", (device) => device.sleep(31_000)],
    ["behind", "standing still", changingParts(([seat, round]) => [seat, round, 0, [], [], [], []])],
    ["ahead", "3 s early", changingParts((part) => part.with(2, part[2] + ticksIn(3)))],
    [
      "illegal",
      "breaking a rule",
      changingParts((part) =>
        part.with(
          3,
          part[3].map(() => 99),
        ),
      ),
    ],
    ["ignored", "taking nothing", ignoreOthers],
    ["ignored", "taking nothing, and claiming a slow line", ignoreAndReadLate],
  ])("as %s: %s", (reason, _name, misbehave) => {
    const { devices, after, finish } = simulate(LONG_VERSUS, "forfeit", 2);
    after(5000, () => misbehave(devices[1]));
    const plays = finish();
    expectEnd(plays, [undefined, reason]);
    expect(standingIn(plays[0]).winner).toBe(0);
  });

  test.each(range(10))("for nonsense in any field of its moves, in Bubble Blitz: %i", (seed) => {
    const dice = randomStream(`${seed}`, "nonsense");
    const any = (limit) => randomBelow(dice, limit);
    const some = (limit) => range(3).map(() => any(limit));
    const { devices, after, finish } = simulate(contestFor(versusRules, { mode: "versus" }, racers), `${seed}`, 2);
    const spoil = changingParts(([seat, round, ticks]) => [
      ...[seat, round, ticks, some([20, 5000, 2 ** 31 - 1][seed % 3])],
      ...[seed % 2 ? some(ticks + 1) : [ticks, ticks, ticks], some(8), some(8)],
    ]);
    after(4000, () => spoil(devices[1]));
    const plays = finish();
    expect(agree(plays)).toBe(true);
    expect(forfeitsIn(plays[0])).toEqual([undefined, expect.any(String)]);
  });

  test("when it is the last one in a race, and the others only wait", () => {
    const { devices, after, finish } = simulate(toy(towerRace, 28), "waiting", 2);
    after(1000, () => devices[1].sleep(60_000));
    expectEnd(finish(), [undefined, "absent"]);
  });
});
