import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inputFor, NO_INPUT } from "../actions.ts";
import { expeditionRules as rules } from "../books.ts";
import { cellAt, DOWN, emptyGround, fillBlock, isClaimed, isSolid, LAND, OPEN, stepsBetween, UP } from "../grid.ts";
import { cellUnder } from "../pterodactyl.ts";
import { MAP_IDS } from "./maps.ts";
import { waspAt } from "./wildlife.ts";

const start = (map, seed = "test") => rules.start({ version: 1, seed, options: { mode: "expedition", map } });
const hovering = (column, row = 5) => ({ x: column + 0.5, y: row + 0.5, speedX: 0, speedY: 0 });

/** A bare field of 94 by 62 cells with a target of 60%, and pterodactyls that hover over these columns. */
function field(columns = [3], things = {}) {
  const state = start("meadow");
  Object.assign(state.arena, { ground: emptyGround(), openAtStart: 94 * 62 });
  state.arena.pterodactyls = columns.map((column) => hovering(column));
  Object.assign(state.expedition, things);
  return state;
}

function hold(state, input, ticks, until = () => false) {
  const events = [];
  rules.act(state, input, events);
  for (let tick = 0; tick < ticks && !rules.isOver(state) && !until(events); tick++) rules.tick(state, events);
  return events;
}

const wait = (state, ticks) => hold(state, NO_INPUT, ticks);
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

/** Fences from the bottom wall to the top, or until a hit. */
function cutAt(state, column) {
  state.arena.player.cell = cellAt(column, 63);
  const events = hold(state, inputFor(UP), 400, (seen) =>
    seen.some(({ type }) => type === "claimed" || type === "hit"),
  );
  rules.act(state, NO_INPUT, []);
  return events;
}

describe("stars", () => {
  test.each([
    [39, 0],
    [38, 1],
    [16, 1],
    [15, 2],
    [6, 2],
    [5, 3],
  ])("one claim up to column %i wins %i", (column, stars) => {
    const state = field();
    cutAt(state, column);
    expect(state.expedition.stars).toBe(stars);
    expect(state.phase).toBe(stars === 3 ? "cleared" : "playing");
  });

  test("the first starts a clock, the second adds to it, and its end is a win", () => {
    const state = field();
    cutAt(state, 30);
    expect(state.ticksLeft).toBe(1499);
    cutAt(state, 12);
    expect(state.ticksLeft).toBeGreaterThan(2800);
    wait(state, 3300);
    expect(rules.status(state).ending).toEqual({ id: "explored", won: true, count: 88 });
  });

  test.each([
    [30, { id: "explored", won: true, count: 69 }],
    [80, { id: "pterodactyl", won: false }],
  ])("the last life lost after a claim up to column %i", (column, ending) => {
    const state = field();
    cutAt(state, column);
    state.lives = 1;
    cutAt(state, 3);
    wait(state, 300);
    expect(rules.status(state).ending).toEqual(ending);
  });
});

describe("parting pterodactyls", () => {
  const pointsOf = (events) => ofType(events, "claimed")[0].points;

  test("doubles that claim and the later ones, and leaves both sides open", () => {
    const state = field([20, 70]);
    const forFence = state.tuning.claimPoints(62);
    expect(pointsOf(cutAt(state, 48))).toBe(2 * forFence);
    expect(pointsOf(cutAt(state, 94))).toBe(2 * forFence);
    expect(state.arena.claimed).toBe(124);
  });

  test("catches one in a small pen, and keeps the multiplier", () => {
    const state = field([3, 40, 70]);
    expect(ofType(cutAt(state, 6), "caught")).toMatchObject([{ foe: "pterodactyl", points: 10_000 }]);
    expect(state.arena.claimed).toBe(6 * 62);
    cutAt(state, 50);
    expect([state.multiplier, state.arena.pterodactyls.length]).toEqual([3, 2]);
  });
});

describe("crates", () => {
  function opened(power) {
    const state = field([3], { crates: [80, 20].map((column) => ({ cell: cellAt(column, 30), power })) });
    expect(ofType(cutAt(state, 70), "crateOpened")).toHaveLength(1);
    return state;
  }

  test("speed makes a fence 1.6 times as fast, for ten seconds", () => {
    const state = opened("speed");
    state.arena.player.cell = cellAt(50, 0);
    hold(state, inputFor(DOWN), 60);
    expect(state.arena.fence.cells.length).toBeCloseTo(40, -0.5);
    wait(state, 540);
    expect(state.tuning.playerSpeed).toBe(25);
  });

  test("a freeze stops enemies for four seconds", () => {
    const state = opened("freeze");
    const [pterodactyl] = state.arena.pterodactyls;
    pterodactyl.speedX = 0.5;
    wait(state, 240);
    expect(pterodactyl.x).toBe(3.5);
    wait(state, 1);
    expect(pterodactyl.x).toBe(4);
  });

  test("a shield takes one hit", () => {
    const state = opened("shield");
    const lives = [1, 2].map(() => {
      cutAt(state, 3);
      wait(state, 40);
      return state.lives;
    });
    expect(lives).toEqual([3, 2]);
  });
});

test("a wasp leaves a player on the wall alone, stings one who stalls, and goes home", () => {
  const wasp = waspAt(cellAt(55, 50));
  const state = field([3], { wasps: [wasp] });
  wait(state, 100);
  expect(wasp.cell).toBe(wasp.nest);
  hold(state, inputFor(UP), 10);
  expect(ofType(wait(state, 100), "hit")).toMatchObject([{ by: "wasp" }]);
  wait(state, 300);
  expect(wasp.cell).toBe(wasp.nest);
});

test("a spitter breaks a fence across its line, but not behind a wall, and can be caught", () => {
  const spitting = () => field([3], { spitters: [{ cell: cellAt(60, 55), waitTicks: 30 }] });
  expect(ofType(cutAt(spitting(), 48), "hit")).toMatchObject([{ by: "spitter" }]);
  const walled = spitting();
  fillBlock(walled.arena.ground, LAND, cellAt(54, 54), 1, 3);
  expect(ofType(cutAt(walled, 48), "caught")).toMatchObject([{ foe: "spitter" }]);
});

describe("bosses", () => {
  function untilAttack(map) {
    const state = start(map);
    state.arena.crawlers = [];
    hold(state, NO_INPUT, 999, (events) => ofType(events, "signalled").length > 0);
    const place = cellUnder(state.arena.pterodactyls[0]);
    expect(wait(state, 89)).toEqual([]);
    expect(cellUnder(state.arena.pterodactyls[0])).toBe(place);
    return state;
  }

  test("the triceratops charges at the player, and then lies still", () => {
    const state = untilAttack("stampede");
    const gap = () => stepsBetween(cellUnder(state.arena.pterodactyls[0]), state.arena.player.cell);
    const before = gap();
    expect(ofType(wait(state, 70), "bossCrashed")).toHaveLength(1);
    expect(gap()).toBeLessThan(before);
    expect(state.arena.pterodactyls[0]).toMatchObject({ speedX: 0, speedY: 0 });
  });

  test("the queen hatches three wasps at most", () => {
    const state = untilAttack("hive");
    wait(state, 3000);
    expect(state.expedition.wasps).toHaveLength(3);
  });

  test("the kraken shoots all round", () => {
    const state = untilAttack("deep");
    wait(state, 1);
    expect(state.expedition.shots).toHaveLength(8);
  });

  test("the dragon burns away land that is near it", () => {
    const state = untilAttack("lair");
    const middle = cellUnder(state.arena.pterodactyls[0]);
    const way = middle < cellAt(0, 32) ? 1 : -1;
    const cells = [9, 10].map((rows) => middle + cellAt(0, way * rows));
    for (const cell of cells) state.arena.ground[cell] = LAND;
    wait(state, 1);
    expect(cells.map((cell) => state.arena.ground[cell])).toEqual([OPEN, LAND]);
  });

  test.each(["stampede", "hive", "deep", "lair"])("no attack on %s reaches solid ground", (map) => {
    const state = untilAttack(map);
    expect(ofType(wait(state, 4000), "bossAttacked").length).toBeGreaterThan(5);
    expect(state.lives).toBe(3);
  });

  test.each([
    [11, 0],
    [10, 2],
  ])("a pen up to column %i wins %i stars", (column, stars) => {
    const state = start("stampede");
    Object.assign(state.arena, { ground: emptyGround(), openAtStart: 94 * 62 });
    Object.assign(state.arena.pterodactyls[0], hovering(4));
    cutAt(state, column);
    expect(state.expedition.stars).toBe(stars);
  });
});

test("whatever is held on any map, the count of land is true and no flyer is buried", () => {
  const holds = fc.array(fc.tuple(fc.nat(9), fc.integer({ min: 1, max: 90 })), { minLength: 40, maxLength: 60 });
  fc.assert(
    fc.property(fc.constantFrom(...MAP_IDS), fc.string(), holds, (map, seed, inputs) => {
      const state = start(map, seed);
      state.lives = 99;
      for (const [input, ticks] of inputs) hold(state, input, ticks);
      const { ground, claimed, pterodactyls } = state.arena;
      expect(ground.filter(isClaimed)).toHaveLength(claimed);
      expect(pterodactyls.length).toBeGreaterThan(0);
      expect(pterodactyls.filter((flyer) => isSolid(ground[cellUnder(flyer)]))).toEqual([]);
    }),
    { numRuns: 40 },
  );
});
