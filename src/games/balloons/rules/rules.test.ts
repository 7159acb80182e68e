import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { actionsFor, headFor, PULL_TRIGGER, RELEASE_TRIGGER, STOP, selectGear } from "./actions.ts";
import { fallSpeed, spawnIntervalMs } from "./pace.ts";
import { rules } from "./rules.ts";
import { streakBonus } from "./scoring.ts";

const start = (difficulty = "medium", seed = "test") => rules.start({ version: 1, options: { difficulty }, seed });

/** A game in which nothing arrives or sways unless the test puts it there. */
function quiet(difficulty = "medium") {
  const state = start(difficulty);
  const tuning = { ...state.tuning, sway: { ...state.tuning.sway, reach: 0 } };
  return { ...state, tuning, sinceBalloonMs: -1e9, nextGiftTick: 1e9, nextMilestone: 1e9 };
}

function run(state, ticks = 1) {
  const events = [];
  for (let left = ticks; left > 0; left--) rules.tick(state, events);
  return events;
}

const act = (state, action) => rules.act(state, action, []);
const ofType = (events, type) => events.filter((event) => event.type === type);

function place(state, x, y, size = "small") {
  const { radius } = state.tuning.sizes[size];
  const balloon = { x, y, lastX: x, lastY: y, id: 0, size, radius, laneX: x, swayPhase: 0, inDanger: false };
  state.balloons.push(balloon);
  return balloon;
}

function addBullet(state, x, y) {
  state.bullets.push({ x, y, lastX: x, lastY: y, sidewaysPerTick: 0, pierces: false });
}

/** Pops one balloon, and returns the points that it gave. */
function popOne(state, size = "small") {
  const before = state.score;
  place(state, 100, 300, size);
  addBullet(state, 100, 300);
  run(state);
  return state.score - before;
}

function letEscape(state) {
  place(state, 100, 705);
  return ofType(run(state), "escape")[0].cost;
}

function give(state, power) {
  const { x, y } = state.shooter;
  state.gifts.push({ x, y, lastX: x, lastY: y, power });
  return run(state);
}

const times = (count, action) => Array.from({ length: count }, action);

describe("points", () => {
  const table = [
    ["easy", "small", 3, 5, 6],
    ["easy", "medium", 2, 3, 4],
    ["easy", "large", 1, 2, 2],
    ["medium", "small", 5, 8, 10],
    ["medium", "medium", 3, 5, 6],
    ["medium", "large", 2, 3, 4],
    ["hard", "small", 8, 12, 16],
    ["hard", "medium", 5, 8, 10],
    ["hard", "large", 3, 5, 6],
  ];

  test.each(table)("%s, %s: %i for pops 1 to 4, %i for 5 to 9, then %i", (difficulty, size, low, middle, high) => {
    const state = quiet(difficulty);
    expect(times(12, () => popOne(state, size))).toEqual([
      ...Array(4).fill(low),
      ...Array(5).fill(middle),
      ...Array(3).fill(high),
    ]);
  });

  test("small, on Medium, under Double Score, in a combo of 10 is 18", () => {
    const state = quiet();
    times(9, () => popOne(state));
    give(state, "double");
    expect(popOne(state)).toBe(18);
  });

  test("every escape ends the combo, whatever it costs, and the best combo is kept", () => {
    const state = quiet();
    give(state, "shield");
    for (const cost of ["shield", "life", "nothing"]) {
      times(6, () => popOne(state));
      expect(letEscape(state)).toBe(cost);
      expect(state.combo).toBe(0);
    }
    expect(state.bestCombo).toBe(6);
  });

  test("milestones give a life at 100, 250, 500 and each doubling, up to 9 lives", () => {
    const state = { ...quiet("easy"), nextMilestone: start().nextMilestone, lives: 4 };
    const gains = [];
    while (state.score < 9000) {
      const before = state.lives;
      popOne(state, "large");
      if (state.lives > before) gains.push(state.score);
    }
    expect(gains).toEqual([100, 250, 500, 1000, 2000]);
    expect(state.lives).toBe(9);
  });

  test("a streak adds 1% a day from its second day, up to 7%", () => {
    expect([0, 1, 2, 3, 7, 8, 400].map((days) => streakBonus(1000, days))).toEqual([0, 0, 20, 30, 70, 70, 70]);
    expect([24, 25].map((score) => streakBonus(score, 2))).toEqual([0, 1]);
  });
});

describe("lives", () => {
  test.each([
    ["easy", 5],
    ["medium", 3],
    ["hard", 2],
  ])("%s ends after %i escapes", (difficulty, lives) => {
    const state = quiet(difficulty);
    for (let left = lives; left > 0; left--) {
      run(state, 90);
      expect(rules.status(state)).toEqual({ score: 0, level: 1, lives: left, ending: undefined });
      letEscape(state);
    }
    expect(rules.isOver(state)).toBe(true);
    expect(rules.status(state).ending).toEqual({ id: "outOfLives", won: false });
  });

  test.each([
    [89, "nothing"],
    [90, "life"],
  ])("an escape %i ticks after a lost life costs %s", (ticks, cost) => {
    const state = quiet();
    letEscape(state);
    run(state, ticks - 1);
    expect(letEscape(state)).toBe(cost);
  });

  test("the safe period is used before a Shield, and a Shield starts none", () => {
    const state = quiet();
    letEscape(state);
    give(state, "shield");
    expect([letEscape(state), state.shields]).toEqual(["nothing", 1]);
    run(state, 90);
    expect([letEscape(state), state.shields, state.lives]).toEqual(["shield", 0, 2]);
    expect([letEscape(state), state.lives]).toEqual(["life", 1]);
  });

  test("a balloon warns once as it nears the ground", () => {
    const state = quiet();
    place(state, 100, 500);
    expect(run(state, 200).map(({ type }) => type)).toEqual(["danger", "escape"]);
  });
});

describe("pace", () => {
  const at = (difficulty, score) => ({ ...start(difficulty), score });

  test.each([
    ["easy", 0, 1, 1800],
    ["medium", 0, 1, 1200],
    ["medium", 29, 1, 1200],
    ["medium", 30, 2, 1160],
    ["medium", 599, 20, 440],
    ["medium", 600, 21, 400],
    ["medium", 5000, 167, 400],
    ["hard", 0, 1, 700],
    ["hard", 239, 8, 420],
    ["hard", 240, 9, 400],
    ["hard", 270, 10, 400],
  ])("%s at %i points is level %i, with a balloon every %i ms", (difficulty, score, level, intervalMs) => {
    const state = at(difficulty, score);
    expect(rules.status(state).level).toBe(level);
    expect(spawnIntervalMs(state)).toBe(intervalMs);

    const arrivals = [];
    while (arrivals.length <= 51) {
      run(state);
      if (state.balloons.pop()) arrivals.push(state.ticks);
    }
    expect(Math.abs(((arrivals[51] - arrivals[1]) * 1000) / 60 / 50 - intervalMs)).toBeLessThan(0.5);
  });

  /** The interval at a fixed score, after each of a line of pops (true) and escapes. */
  function intervalsAfter(difficulty, score, outcomes) {
    const state = { ...quiet(difficulty), lives: 1000 };
    return outcomes.map((popped) => {
      if (popped) popOne(state);
      else letEscape(state);
      return spawnIntervalMs({ ...state, score });
    });
  }

  const repeating = (pops) => times(200, (_, index) => (index * pops) % 20 < pops);

  test("popping everything gradually shortens the interval by 300 ms, and no more", () => {
    const intervals = intervalsAfter("medium", 0, repeating(20));
    expect(intervals.slice(3, 7)).toEqual([1200, 1190, 1180, 1170]);
    expect([Math.min(...intervals), intervals.at(-1)]).toEqual([900, 900]);
  });

  test("missing everything gradually lengthens it by 400 ms, and no more", () => {
    const intervals = intervalsAfter("medium", 0, repeating(0));
    expect(intervals.slice(3, 7)).toEqual([1200, 1250, 1300, 1350]);
    expect([Math.max(...intervals), intervals.at(-1)]).toEqual([1600, 1600]);
  });

  test.each([
    [18, 900],
    [17, 1200],
    [8, 1200],
    [7, 1600],
  ])("%i pops in every 20 settle at %i ms", (pops, intervalMs) => {
    expect(intervalsAfter("medium", 0, repeating(pops)).at(-1)).toBe(intervalMs);
  });

  test("only the last 20 balloons count", () => {
    const intervals = intervalsAfter("medium", 0, [...repeating(20), false, false, false]);
    expect(intervals.slice(-3)).toEqual([900, 900, 910]);
  });

  test("the interval is never under 300 ms", () => {
    expect(Math.min(...intervalsAfter("hard", 240, repeating(20)))).toBe(300);
  });

  test("balloons fall faster with time played, and not with score", () => {
    expect(["easy", "medium", "hard"].map((difficulty) => fallSpeed(at(difficulty, 9000)))).toEqual([60, 80, 105]);
    expect(fallSpeed({ ...start(), ticks: 3600 })).toBe(135);
  });

  test("sizes are equally likely, and no balloon sways out of the field", () => {
    const state = at("hard", 240);
    const counts = { 15: 0, 22: 0, 30: 0 };
    while (state.balloonsSent < 3000) {
      run(state);
      const balloon = state.balloons.pop();
      if (!balloon) continue;
      counts[balloon.radius]++;
      expect(Math.abs(balloon.laneX - 240) + balloon.radius + state.tuning.sway.reach).toBeLessThanOrEqual(240);
    }
    for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(90);
  });
});

describe("shooting", () => {
  function hits(size, offset, height, ticksPlayed = 0) {
    const state = { ...quiet("hard"), ticks: ticksPlayed };
    place(state, 200, height, size);
    addBullet(state, 200 + offset, 688);
    return ofType(run(state, 60), "pop").length === 1;
  }

  test.each([
    ["small", 20],
    ["medium", 27],
    ["large", 35],
  ])("a bullet hits a %s balloon from under %i px away, however fast they pass", (size, reach) => {
    fc.assert(
      fc.property(fc.double({ min: 50, max: 500, noNaN: true }), fc.nat(30_000), (height, ticksPlayed) => {
        expect(hits(size, reach - 0.01, height, ticksPlayed)).toBe(true);
        expect(hits(size, reach, height, ticksPlayed)).toBe(false);
      }),
    );
  });

  test("a bullet pops one balloon, and none that is out of sight", () => {
    const state = quiet();
    for (const y of [400, 400]) place(state, 100, y);
    addBullet(state, 100, 420);
    const hidden = place(state, 300, -18);
    addBullet(state, 300, 18);
    run(state, 2);
    expect(state.pops).toBe(1);
    expect(state.balloons).toContain(hidden);
    expect(state.bullets).toEqual([]);
  });

  test("a held trigger fires four times a second, and tapping is no faster", () => {
    const held = quiet();
    act(held, PULL_TRIGGER);
    expect(ofType(run(held, 120), "shot")).toHaveLength(8);

    const tapped = quiet();
    const events = times(120, () => {
      act(tapped, PULL_TRIGGER);
      act(tapped, RELEASE_TRIGGER);
      return run(tapped);
    });
    expect(ofType(events.flat(), "shot")).toHaveLength(8);
  });

  test("a tap during the reload fires once it is over", () => {
    const state = quiet();
    const events = [3, 60].flatMap((ticks) => {
      act(state, PULL_TRIGGER);
      act(state, RELEASE_TRIGGER);
      return run(state, ticks);
    });
    expect(ofType(events, "shot")).toHaveLength(2);
  });

  test.each([240, 360, 480, 600, 720].map((speed, gear) => [gear, speed]))(
    "in gear %i the shooter moves %i px a second, and stops at the wall",
    (gear, speed) => {
      const state = quiet();
      act(state, selectGear(gear));
      act(state, headFor(0));
      run(state, 15);
      expect(state.shooter.x).toBe(240 - speed / 4);
      run(state, 60);
      expect(state.shooter.x).toBe(24);
    },
  );
});

describe("power-ups", () => {
  test("one comes about every 10 s, chosen by weight out of 22", () => {
    const weights = { rapid: 3, tri: 3, freeze: 3, double: 3, laser: 3, shield: 3, life: 2, bomb: 2 };
    expect(start().tuning.powers.weights).toEqual(weights);

    const state = quiet();
    state.nextGiftTick = 0;
    const counts = {};
    for (let sent = 0; sent < 22_000; sent++) {
      state.ticks = state.nextGiftTick;
      run(state);
      const { power } = state.gifts.pop();
      counts[power] = (counts[power] ?? 0) + 1;
    }
    for (const [power, weight] of Object.entries(weights)) expect(counts[power] / 1000).toBeCloseTo(weight, 0.5);
    expect(state.ticks / 60 / 22_000).toBeCloseTo(10, 1);
  });

  test("it is caught by the shooter, and lost beside it", () => {
    const state = quiet();
    for (const x of [240, 300]) state.gifts.push({ x, y: 0, lastX: x, lastY: 0, power: "life" });
    expect(ofType(run(state, 400), "catch").map(({ gift }) => gift.x)).toEqual([240]);
    expect(state.gifts).toEqual([]);
  });

  describe.each([
    ["easy", 20],
    ["medium", 12],
    ["hard", 7],
  ])("on %s", (difficulty, seconds) => {
    test.each(["rapid", "tri", "freeze", "double", "laser"])(`%s lasts ${seconds} s`, (power) => {
      const state = quiet(difficulty);
      give(state, power);
      expect(run(state, seconds * 60 - 1)).toEqual([]);
      expect(run(state)).toEqual([{ type: "expire", power }]);
      expect(state.powerTicks[power]).toBe(0);
    });
  });

  test("different ones run together, and the same one restarts its timer", () => {
    const state = quiet();
    give(state, "tri");
    give(state, "laser");
    run(state, 99);
    give(state, "tri");
    expect(state.powerTicks).toMatchObject({ tri: 720, laser: 620 });
  });

  test("Rapid Fire shoots ten times a second", () => {
    const state = quiet();
    give(state, "rapid");
    act(state, PULL_TRIGGER);
    expect(ofType(run(state, 120), "shot")).toHaveLength(20);
  });

  test("Tri-Shot fans out three bullets", () => {
    const state = quiet();
    give(state, "tri");
    act(state, PULL_TRIGGER);
    run(state, 10);
    expect(state.bullets.map(({ x }) => Math.sign(x - 240))).toEqual([0, -1, 1]);
  });

  test("Freeze slows balloons to 40%", () => {
    const [frozen, free] = ["freeze", "shield"].map((power) => {
      const state = quiet();
      give(state, power);
      const balloon = place(state, 100, 0);
      run(state, 60);
      return balloon.y;
    });
    expect(frozen / free).toBeCloseTo(0.4, 9);
  });

  test("Double Score doubles points until it runs out", () => {
    const state = quiet("easy");
    give(state, "double");
    expect(popOne(state)).toBe(6);
    run(state, 1200);
    expect(popOne(state)).toBe(3);
  });

  test("a Laser shot pops every balloon in its path", () => {
    const state = quiet();
    give(state, "laser");
    for (const y of [500, 500, 300, 100]) place(state, 240, y);
    const aside = place(state, 100, 300);
    act(state, PULL_TRIGGER);
    act(state, RELEASE_TRIGGER);
    run(state, 60);
    expect(state.balloons).toEqual([aside]);
  });

  test("Shields stack to three", () => {
    const state = quiet();
    times(4, () => give(state, "shield"));
    expect(times(4, () => letEscape(state))).toEqual(["shield", "shield", "shield", "life"]);
  });

  test("Extra Life adds one, up to nine", () => {
    const state = quiet("easy");
    expect(times(5, () => give(state, "life") && state.lives)).toEqual([6, 7, 8, 9, 9]);
  });

  test("a Bomb pops and scores every balloon on screen, each adding to the combo", () => {
    const state = quiet();
    times(6, (_, index) => place(state, 100, 100 * index));
    const hidden = place(state, 100, -40);
    expect(ofType(give(state, "bomb"), "pop").map(({ points }) => points)).toEqual([5, 5, 5, 5, 8, 8]);
    expect([state.score, state.combo, state.balloons]).toEqual([36, 6, [hidden]]);
  });
});

describe("actions and options", () => {
  test("a number that is no action, or that would change nothing, is refused", () => {
    const state = start();
    for (const action of [-1, 81, 2 ** 28, 1.5, Number.NaN, STOP, RELEASE_TRIGGER, selectGear(2), headFor(240)]) {
      expect(act(state, action)).toBe(false);
    }
    expect(state).toEqual(start());
  });

  test("leaving out needless targets does not change where the shooter goes", () => {
    const wishes = fc.array(fc.option(fc.integer({ min: -50, max: 530 }), { nil: undefined }), { size: "medium" });
    fc.assert(
      fc.property(wishes, (xs) => {
        const [sparing, eager] = [quiet(), quiet()];
        for (const x of xs.flatMap((wished) => [wished, wished, wished])) {
          for (const action of actionsFor(sparing, { x, firing: false })) expect(act(sparing, action)).toBe(true);
          act(eager, x === undefined ? STOP : headFor(x));
          run(sparing);
          run(eager);
          expect(sparing.shooter.x).toBe(eager.shooter.x);
        }
      }),
    );
  });

  test("options are a difficulty and nothing else", () => {
    expect(v.parse(rules.options, { difficulty: "hard", extra: 1 })).toEqual({ difficulty: "hard" });
    for (const bad of [{}, null, { difficulty: "constructor" }]) expect(v.is(rules.options, bad)).toBe(false);
  });
});
