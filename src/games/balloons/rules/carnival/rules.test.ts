import { describe, expect, test } from "vitest";
import { playWith } from "../../../../core/bot.ts";
import { range } from "../../../../core/numbers.ts";
import { startPlay } from "../../../../core/play.ts";
import { randomStream } from "../../../../core/random.ts";
import { perTick } from "../../../../core/rules.ts";
import { createCarnivalBot } from "../../bot/carnival-bot.ts";
import { headFor, PULL_TRIGGER, RELEASE_TRIGGER } from "../actions.ts";
import { blowsOf } from "./attacks.ts";
import { addBullet } from "./cannon.ts";
import { FAIRGROUND_IDS } from "./design.ts";
import { addBalloon, sendFlight } from "./flights.ts";
import { warnTicks, wouldHit } from "./ground.ts";
import { goOn } from "./programme.ts";
import { carnivalRules, chooseUpgrade, endlessRules, starsOf } from "./rules.ts";
import { NEWEST_CARNIVAL as tuning, UPGRADES } from "./tuning.ts";

const start = (fairground = "meadow", seed = "test") =>
  carnivalRules.start({ version: 1, seed, options: { fairground } });
const act = (state, action) => carnivalRules.act(state, action, []);

/** In the middle of a wave in which nothing comes unless the test sends it. */
function quiet(...upgrades) {
  const state = Object.assign(start(), { phase: "fight", ticksToFlight: 1e9 });
  state.upgrades.push(...upgrades);
  return state;
}

function run(state, ticks = 1) {
  const events = [];
  for (let left = ticks; left > 0; left--) carnivalRules.tick(state, events);
  return events;
}

const put = (state, kind, laneX, laneY = 300) => addBalloon(state, kind, { laneX, laneY, fall: 1e-6 });
const kindsOf = ({ balloons }) => balloons.map(({ kind }) => kind);

function shoot(state, { x, y }, ticks = 1) {
  addBullet(state, { x, y: y + 12 });
  return run(state, ticks);
}

describe("balloons", () => {
  test("a splitter splits twice", () => {
    const state = quiet();
    shoot(state, put(state, "splitter", 240), 60);
    expect(kindsOf(state)).toEqual(["half", "half"]);
    shoot(state, state.balloons[0], 60);
    expect(kindsOf(state)).toEqual(["half", "quarter", "quarter"]);
    shoot(state, state.balloons[1]);
    expect(kindsOf(state)).toEqual(["half", "quarter"]);
  });

  test("armour takes three hits", () => {
    const state = quiet();
    const armour = put(state, "armour", 240);
    expect(range(3).map(() => shoot(state, armour)[0].type)).toEqual(["hit", "hit", "pop"]);
  });

  test("a bunch all goes with its knot, and costs one life if it lands", () => {
    const [shot, missed] = [quiet(), quiet()];
    for (const state of [shot, missed]) sendFlight(state, ["B", 240, "fall", 1]);
    run(shot, 120);
    shoot(shot, shot.balloons[0], 20);
    run(missed, 1200);
    expect([shot.pops, shot.balloons, missed.lives, missed.balloons]).toEqual([6, [], 2, []]);
  });

  test("gas bursts its neighbours in a chain, armour and all", () => {
    const state = quiet();
    const [first] = [
      ["gas", 60],
      ["gas", 150],
      ["armour", 240],
      ["plain", 330],
    ].map(([kind, x]) => put(state, kind, x));
    shoot(state, first, 30);
    expect([state.pops, kindsOf(state)]).toEqual([3, ["plain"]]);
  });

  test("a bomber's water stuns the cannon, costs no life, and the bomber leaves in the end", () => {
    const state = quiet();
    sendFlight(state, ["W", 0, "fall", 1]);
    for (let left = 600; left > 0 && state.stunTicks === 0; left--) run(state);
    act(state, PULL_TRIGGER);
    act(state, headFor(0));
    run(state, 72);
    expect([state.shots, state.shooter.x]).toEqual([0, 240]);
    act(state, RELEASE_TRIGGER);
    run(state, 1500);
    expect([state.shooter.x, state.lives, state.balloons]).toEqual([24, 3, []]);
  });

  test("a golden balloon crosses once for nothing, or gives a frenzy", () => {
    const [shot, missed] = [quiet(), quiet()];
    for (const state of [shot, missed]) sendFlight(state, ["$", 0, "fall", 1]);
    run(shot, 100);
    shoot(shot, shot.balloons[0]);
    act(shot, PULL_TRIGGER);
    run(shot, 120);
    run(missed, 400);
    expect([shot.shots, missed.lives, missed.balloons]).toEqual([15, 3, []]);
  });

  test("wind is signalled for a second, and then moves balloons and shots", () => {
    const state = quiet();
    Object.assign(state, { side: 1, wave: { ...state.wave, wind: 60 } });
    const balloon = put(state, "plain", 100);
    expect([run(state, 60)[0].type, balloon.x]).toEqual(["gust", 100]);
    addBullet(state, { x: 300, y: 600 });
    run(state, 10);
    expect([balloon.x, Math.round(state.bullets[0].x)]).toEqual([110, 308]);
  });

  test("every flight is made of known letters, and fits between the walls", () => {
    const flights = tuning.fairgrounds.flatMap(({ waves, boss }) => [
      ...waves.flatMap((wave) => wave.flights),
      ...boss.stages.flatMap(({ escort }) => escort),
    ]);
    for (const flight of flights) {
      const state = quiet();
      sendFlight(state, flight);
      expect(flight[0]).toMatch(/^[oSABGW$./]+$/);
      const outside = state.balloons.filter(
        ({ fall, laneX, radius }) => fall > 0 && Math.abs(laneX - 240) > 240 - radius,
      );
      expect(outside, flight[0]).toEqual([]);
    }
  });
});

describe("upgrades", () => {
  /** Holds the trigger in one spot, under balloons at these places. */
  function leftWith(upgrades, places) {
    const state = quiet(...upgrades);
    Object.assign(state.shooter, { x: 120, targetX: 120 });
    state.pops = tuning.upgrades.shrapnel.everyPops - 1;
    for (const [kind, x, y] of places) put(state, kind, x, y);
    act(state, PULL_TRIGGER);
    run(state, 300);
    return state.balloons.length;
  }

  test.each([
    ["twin", [["plain", 152, 300]]],
    ["big", [["plain", 147, 300]]],
    ["homing", [["plain", 148, 300]]],
    ["fan", [["plain", 190, 300]]],
    ["ricochet", [["plain", 240, 300]]],
    ["sidekick", [["plain", 360, 300]]],
    [
      "shrapnel",
      [
        ["plain", 120, 300],
        ["plain", 220, 300],
      ],
    ],
    [
      "rocket",
      [
        ["armour", 120, 500],
        ["armour", 120, 400],
        ["armour", 120, 300],
        ["plain", 175, 320],
      ],
    ],
  ])("%s reaches a balloon that plain shots miss", (upgrade, places) => {
    expect([leftWith([], places), leftWith([upgrade], places)]).toEqual([1, 0]);
  });

  test("they combine: shrapnel and the sidekick's shots pierce too", () => {
    const state = quiet("pierce", "shrapnel", "sidekick");
    state.pops = tuning.upgrades.shrapnel.everyPops - 1;
    const [first] = [100, 150, 200].map((x) => put(state, "plain", x));
    shoot(state, first, 20);
    expect(state.balloons).toEqual([]);
    run(state, tuning.upgrades.sidekick.reloadTicks - 20);
    expect(state.bullets.at(-1)).toMatchObject({ x: 240, pierces: 1 });
  });

  test("quick fires more often", () => {
    const [plain, quick] = [quiet(), quiet("quick")].map((state) => act(state, PULL_TRIGGER) && run(state, 600).length);
    expect(quick).toBeGreaterThan(plain);
  });

  test("frost slows what is near a hit, and nothing else", () => {
    const state = quiet("frost");
    const [hit, near, far] = [100, 160, 400].map((laneX) => addBalloon(state, "plain", { laneX, laneY: 300, fall: 1 }));
    shoot(state, hit, 41);
    expect([near.y, far.y]).toEqual([expect.closeTo(301 + 40 * tuning.upgrades.frost.share), 341]);
  });

  test("the net catches one landing, and bursts what is near the ground", () => {
    const state = Object.assign(quiet("net"), { hasNet: true });
    for (const y of [701, 650]) put(state, "plain", 100, y);
    run(state, 10);
    expect([state.lives, state.balloons]).toEqual([3, []]);
    put(state, "plain", 100, 701);
    run(state);
    expect(state.lives).toBe(2);
  });

  test("an offer is of three that are not yet held, stops the world, and can be taken once", () => {
    const state = start("peaks");
    const first = state.offer;
    act(state, PULL_TRIGGER);
    expect([run(state, 500), act(state, chooseUpgrade(3)), act(state, chooseUpgrade(1))]).toEqual([[], false, true]);
    expect(new Set([...state.offer, first[1]]).size).toBe(4);
    expect([act(state, chooseUpgrade(0)), act(state, chooseUpgrade(0)), state.upgrades.length]).toEqual([
      true,
      false,
      2,
    ]);
  });

  test("someone who has them all gains a life", () => {
    const state = Object.assign(quiet(...UPGRADES), { prizesOwed: 1 });
    goOn(state, []);
    expect([state.lives, state.phase]).toEqual([4, "intro"]);
  });
});

describe("bosses", () => {
  const REACTION_TICKS = 18;
  const STRIDE = perTick(tuning.shooter.speeds[0]);
  const patterns = [
    ...new Set(
      tuning.fairgrounds.flatMap(({ boss }) =>
        boss.stages.flatMap(({ attacks }) => attacks.map(([pattern]) => pattern)),
      ),
    ),
  ];

  /** The columns in which a cannon that starts at `fromX` can be, unhurt, once every blow has landed. */
  function escapesFrom(state, fromX, blows) {
    const columns = range(73).map((column) => 24 + 6 * column);
    let [places, free] = [[fromX], REACTION_TICKS];
    for (const delay of [...new Set(blows.map(({ delayTicks }) => delayTicks))].sort((a, b) => a - b)) {
      const reach = STRIDE * (warnTicks(state) + delay - free);
      const landing = blows.filter(({ delayTicks }) => delayTicks === delay);
      places = columns.filter(
        (x) => places.some((from) => Math.abs(x - from) <= reach) && !landing.some((blow) => wouldHit(state, blow, x)),
      );
      free = warnTicks(state) + delay;
    }
    return places;
  }

  test.each(patterns)(
    "%s threatens the cannon, and leaves a way out from anywhere, at the slowest speed, after 300 ms",
    (pattern) => {
      const [state, random] = [quiet(), randomStream("test", "attacks")];
      for (const x of range(5 * 217).map((place) => 24 + 2 * (place % 217))) {
        const blows = blowsOf(pattern, x, tuning.strike.halfWidth, random);
        expect(blows.some((blow) => wouldHit(state, blow, x))).toBe(true);
        expect(escapesFrom(state, x, blows).length, `from ${x}`).toBeGreaterThan(3);
      }
    },
  );

  test.each(FAIRGROUND_IDS)(
    "in %s, offers follow waves 2 and 4, and no attack begins while the cannon is stunned or another is in the air",
    (fairground) => {
      const play = startPlay(carnivalRules, { seed: "test", options: { fairground } });
      const bot = createCarnivalBot("test");
      const offers = new Set();
      let before = { strikes: [] };
      play.state.lives = 99;
      playWith(play, (state) => {
        if (state.phase === "offer" && state.act > 0) offers.add(state.act);
        const isNewAttack = state.boss && state.strikes.some((strike) => !before.strikes.includes(strike));
        if (isNewAttack) expect([before.strikes.length, state.stunTicks]).toEqual([0, 0]);
        before = { strikes: [...state.strikes] };
        return bot(state);
      });
      expect([[...offers], play.state.phase]).toEqual([[2, 4], "won"]);
    },
  );

  test("a shut weak point, and the body, take no harm", () => {
    const state = Object.assign(start("peaks"), { act: 5, prizesOwed: 0 });
    goOn(state, []);
    run(state, 100);
    const [eye] = state.balloons;
    expect([eye, { x: state.boss.x + 80, y: state.boss.y }].map((place) => shoot(state, place)[0].type)).toEqual([
      "glance",
      "glance",
    ]);
    state.boss.openTicks = 9;
    shoot(state, eye);
    expect(eye.health).toBe(eye.fullHealth - 1);
  });
});

test("stars are for a win, and for lives kept", () => {
  expect([1, 2, 3].map((lives) => starsOf({ ...quiet(), phase: "won", lives }))).toEqual([1, 2, 3]);
  expect(starsOf(quiet())).toBe(0);
});

test("an endless game that nobody plays still ends", () => {
  const play = startPlay(endlessRules, { seed: "test", options: { mode: "endless" } });
  playWith(play, () => [chooseUpgrade(0)], 20_000);
  expect(endlessRules.status(play.state).ending).toMatchObject({ id: "lostInWave" });
});
