import { describe, expect, it } from "vitest";
import { range } from "../../../core/numbers.ts";
import { endingText } from "../../../platform/text/game-text.ts";
import { text } from "../text/en.ts";
import { inputFor } from "./actions.ts";
import { createArena } from "./arena.ts";
import { rules } from "./books.ts";
import { newEnemies } from "./enemies.ts";
import {
  cellAt,
  columnOf,
  DOWN,
  FENCE,
  fillBlock,
  LAND,
  LEFT,
  OPEN,
  RIGHT,
  ROCK,
  rowOf,
  SLOW_LAND,
  UP,
  WALL,
} from "./grid.ts";
import { TUNING } from "./tuning.ts";

const OPEN_CELLS = 94 * 62;
const hovering = (column, row) => ({ x: column + 0.5, y: row + 0.5, speedX: 0, speedY: 0 });
const crawlerAt = (cell, heading, hand, waitTicks = 0) => ({ cell, heading, hand, waitTicks, dazedTicks: 0 });

/** A bare field with the player on the bottom wall, and one pterodactyl hovering far to the right. */
function bareField({ level = 1, column = 10, ...changes } = {}) {
  const state = rules.start({ version: 1, seed: "arena", options: { firstLevel: 1 } });
  const { arena } = state;
  Object.assign(arena, { level, tuning: state.tuning.level(level), crawlers: [], pterodactyls: [hovering(90, 30)] });
  Object.assign(arena, changes);
  arena.player.cell = cellAt(column, 63);
  const events = [];
  const wait = (ticks) => {
    for (let tick = 0; tick < ticks && !rules.isOver(state); tick++) rules.tick(state, events);
  };
  const hold = (direction, slow) => rules.act(state, inputFor(direction, slow), events);
  function walk(direction, cells, slow = false) {
    hold(direction, slow);
    for (let left = cells, ticks = 0; left > 0 && state.phase === "playing" && ticks < 6 * cells; ticks++) {
      const from = arena.player.cell;
      wait(1);
      if (arena.player.cell !== from) left--;
    }
    hold(undefined);
  }
  const count = (kind) => arena.ground.filter((held) => held === kind).length;
  const all = (type) => events.filter((event) => event.type === type);
  return { state, arena, wait, hold, walk, count, all };
}

describe("walking", () => {
  it("covers 25 cells a second, and half that when drawing slowly", () => {
    for (const [direction, slow, cells] of [
      [RIGHT, false, 50],
      [RIGHT, true, 50],
      [UP, false, 50],
      [UP, true, 25],
    ]) {
      const { arena, hold, wait } = bareField();
      hold(direction, slow);
      wait(120);
      expect(columnOf(arena.player.cell) - 10 + 63 - rowOf(arena.player.cell)).toBe(cells);
    }
  });

  it("takes one step for a tap of one tick, and stops when let go", () => {
    const { arena, hold, wait } = bareField();
    hold(RIGHT);
    wait(1);
    hold(undefined);
    wait(60);
    expect(arena.player.cell).toBe(cellAt(11, 63));
  });

  it("gains no step by turning, or by letting go and pressing again", () => {
    const { arena, hold, wait } = bareField();
    for (const tick of range(60)) {
      const before = arena.player.cell;
      hold(undefined);
      hold(tick % 2 ? RIGHT : UP);
      expect(arena.player.cell).toBe(before);
      wait(1);
    }
    expect(columnOf(arena.player.cell) - 10 + 63 - rowOf(arena.player.cell)).toBe(25);
  });

  it("stops at the outer wall", () => {
    const { arena, walk } = bareField();
    walk(LEFT, 20);
    walk(DOWN, 2);
    expect(arena.player.cell).toBe(cellAt(0, 63));
  });

  it("cannot cross the open fence, but backs out of a spiral by taking it up", () => {
    const { arena, walk, count, all } = bareField();
    const spiral = [
      [UP, 6],
      [RIGHT, 2],
      [DOWN, 2],
      [LEFT, 1],
      [UP, 1],
    ];
    for (const [direction, cells] of spiral) walk(direction, cells);
    for (const direction of [UP, LEFT, RIGHT]) walk(direction, 1);
    expect([arena.player.cell, count(FENCE)]).toEqual([cellAt(11, 58), 12]);
    for (const [direction, cells] of spiral.toReversed()) walk((direction + 2) % 4, cells);
    expect([arena.player.cell, arena.fence, count(OPEN)]).toEqual([cellAt(10, 63), undefined, OPEN_CELLS]);
    expect(all("claimed")).toEqual([]);
  });

  it("refuses anything that is not a change of input", () => {
    const { state } = bareField();
    for (const action of [0, -1, 10, 1.5, 2 ** 28, Number.NaN]) expect(rules.act(state, action, [])).toBe(false);
  });
});

describe("claiming", () => {
  it("takes the side without a pterodactyl, for 10n + n²/20", () => {
    const { state, walk, count } = bareField();
    walk(UP, 63);
    expect([count(WALL), count(LAND), state.score]).toEqual([62, 558, 6200 + 19_220]);
  });

  it("takes only the fence when there are pterodactyls on both sides", () => {
    const { arena, walk, count } = bareField({ pterodactyls: [hovering(4, 30), hovering(90, 30)] });
    walk(UP, 63);
    expect([arena.claimed, count(LAND)]).toEqual([62, 0]);
  });

  it("closes a fence of one cell", () => {
    const { state, arena, walk } = bareField({ column: 1 });
    walk(UP, 1);
    walk(LEFT, 1);
    expect([arena.claimed, arena.ground[cellAt(1, 62)], state.score]).toEqual([1, WALL, 10]);
  });

  it("keeps a fence along a wall open until it turns into the wall", () => {
    const { arena, walk } = bareField();
    walk(UP, 1);
    walk(RIGHT, 9);
    expect(arena.fence.cells).toHaveLength(10);
    walk(DOWN, 1);
    expect([arena.claimed, arena.fence]).toEqual([10, undefined]);
  });

  it("takes only the fence to an island, and the land with a second one", () => {
    const { arena, walk, count } = bareField();
    fillBlock(arena.ground, ROCK, cellAt(10, 50), 5, 3);
    walk(UP, 11);
    expect([arena.claimed, count(LAND)]).toEqual([10, 0]);
    walk(RIGHT, 4);
    walk(DOWN, 11);
    expect([arena.claimed, count(LAND)]).toEqual([50, 30]);
  });

  it("pays double, in its own colour, only for a fence that was slow all the way", () => {
    const slow = bareField();
    slow.walk(UP, 63, true);
    expect([slow.state.score, slow.count(SLOW_LAND)]).toEqual([2 * 25_420, 558]);

    const hasty = bareField();
    hasty.walk(UP, 1);
    hasty.walk(UP, 62, true);
    expect([hasty.state.score, hasty.count(SLOW_LAND)]).toEqual([25_420, 0]);
  });

  it("forgives a hasty stretch that was taken up again", () => {
    const { state, walk } = bareField();
    walk(UP, 5, true);
    walk(UP, 2);
    walk(DOWN, 2);
    walk(UP, 58, true);
    expect(state.score).toBe(2 * 25_420);
  });
});

describe("pterodactyls", () => {
  it.each([
    ["already on", hovering(10, 30)],
    ["flying onto", { x: 12.1, y: 30.5, speedX: -0.5, speedY: 0 }],
  ])("one %s the fence in the tick that would close it is a hit, and nothing is claimed", (_, pterodactyl) => {
    const { state, arena, walk, hold, wait, count } = bareField();
    walk(UP, 62);
    wait(5);
    arena.pterodactyls = [pterodactyl];
    hold(UP);
    wait(1);
    expect([state.lives, state.score, count(OPEN)]).toEqual([2, 0, OPEN_CELLS]);
  });

  it.each([0.4, 1, 2.5, 17, 300])("at %s cells a tick, one passes no wall, straight or diagonal", (speed) => {
    const straight = bareField({ pterodactyls: [{ x: 20.5, y: 9.5, speedX: speed, speedY: speed * 0.7 }] });
    fillBlock(straight.arena.ground, WALL, cellAt(30, 1), 1, 62);
    const diagonal = bareField({ pterodactyls: [{ x: 9.5, y: 9.5, speedX: speed, speedY: speed }] });
    for (const row of range(39)) diagonal.arena.ground[cellAt(39 - row, row + 1)] = WALL;
    for (const _ of range(400)) {
      straight.wait(1);
      diagonal.wait(1);
      expect(straight.arena.pterodactyls[0].x).toBeLessThan(30);
      expect(diagonal.arena.pterodactyls[0].x + diagonal.arena.pterodactyls[0].y).toBeLessThan(40);
    }
  });

  it.each([0.4, 1, 2.5, 17, 300])("at %s cells a tick, one never jumps a fence", (speed) => {
    const { arena, walk, wait, all } = bareField({ column: 70 });
    walk(UP, 60);
    Object.assign(arena.pterodactyls[0], { speedX: -speed, speedY: 0.1 });
    wait(Math.ceil(20 / speed));
    expect(all("hit")).toMatchObject([{ by: "pterodactyl" }]);
    expect(arena.pterodactyls[0].x).toBeGreaterThan(70);
  });
});

describe("a hit", () => {
  function hit() {
    const game = bareField();
    game.walk(UP, 10);
    game.arena.pterodactyls = [hovering(10, 55)];
    game.wait(1);
    game.arena.pterodactyls = [hovering(90, 30)];
    return game;
  }

  it("erases the fence, freezes play for 0.55 s and returns the player to where it began", () => {
    const { state, arena, wait, hold, count } = hit();
    hold(RIGHT);
    wait(33);
    expect([state.lives, count(FENCE), arena.player.cell]).toEqual([2, 0, cellAt(10, 63)]);
    wait(1);
    expect(arena.player.cell).toBe(cellAt(11, 63));
  });

  it("leaves the player safe for 2 s", () => {
    const { state, arena, wait } = hit();
    arena.crawlers = [crawlerAt(arena.player.cell, LEFT, 1, 999)];
    wait(33 + 120);
    expect(state.lives).toBe(2);
    wait(1);
    expect(state.lives).toBe(1);
  });

  it("or until a new fence is started", () => {
    const { arena, wait, walk } = hit();
    wait(33);
    walk(UP, 1);
    expect(arena.player.safeTicks).toBe(0);
  });

  it("ends the game with the last life, and says why", () => {
    const { state, wait } = bareField({ crawlers: [crawlerAt(cellAt(20, 63), LEFT, 1)] });
    wait(10_000);
    const status = rules.status(state);
    expect(status).toMatchObject({ lives: 0, ending: { id: "crawler", won: false } });
    expect(endingText(text, status.ending)).toBe("A crawler caught you.");
  });
});

describe("crawlers", () => {
  it("go round the whole edge, a cell every 94 ms on level 1", () => {
    const { arena, wait } = bareField({ crawlers: [crawlerAt(cellAt(5, 0), RIGHT, 1)] });
    arena.player.safeTicks = 9999;
    const visited = new Set();
    for (const _ of range(Math.floor(316 * 0.094 * 60))) {
      wait(1);
      visited.add(arena.crawlers[0].cell);
    }
    expect([visited.size, arena.crawlers[0].cell]).toEqual([316, cellAt(5, 0)]);
  });

  it("never swap cells with the player unharmed", () => {
    for (const gap of range(12)) {
      for (const waitTicks of range(6)) {
        const { state, walk } = bareField({ crawlers: [crawlerAt(cellAt(11 + gap, 63), LEFT, 1, waitTicks)] });
        walk(RIGHT, 20);
        expect(state.lives).toBe(2);
      }
    }
  });

  it("move to the nearest edge when theirs is filled in, and lie harmless for a second", () => {
    const { state, arena, walk, wait } = bareField({ crawlers: [crawlerAt(cellAt(5, 0), RIGHT, 1, 999)] });
    walk(UP, 63);
    expect(arena.crawlers[0].cell).toBe(cellAt(11, 0));
    wait(59);
    expect(state.lives).toBe(3);
    wait(1);
    expect(state.lives).toBe(2);
  });
});

describe("the fuse", () => {
  it("is not there before level 3", () => {
    const { state, walk, wait } = bareField({ level: 2 });
    walk(UP, 10);
    wait(600);
    expect(state.lives).toBe(3);
  });

  it("burns after a second without a new length, and rests while the fence grows", () => {
    const { arena, walk, wait, all } = bareField({ level: 3 });
    walk(UP, 10);
    wait(60);
    expect([arena.fence.burnt, all("fuseLit").length]).toEqual([0, 1]);
    wait(19);
    walk(UP, 10);
    expect(arena.fence.burnt).toBe(5);
    wait(60 + 60);
    expect(all("hit")).toMatchObject([{ by: "fuse" }]);
  });

  it("is not put off by pacing back and forth", () => {
    const { walk, all } = bareField({ level: 3 });
    walk(UP, 10);
    for (const step of range(50)) walk(step % 2 ? UP : DOWN, 1);
    expect(all("hit")).toMatchObject([{ by: "fuse" }]);
  });
});

describe("the mole", () => {
  const moleAt = (column, row) => ({ cell: cellAt(column, row), heading: LEFT, waitTicks: 0 });

  it("finds land and gnaws it open, but never the outer wall", () => {
    const { arena, walk, wait, count } = bareField();
    walk(UP, 63);
    arena.moles = [moleAt(40, 30)];
    arena.player.safeTicks = 99_999;
    wait(20_000);
    expect(arena.claimed).toBeLessThan(100);
    expect([count(ROCK), count(OPEN) + arena.claimed]).toEqual([316, OPEN_CELLS]);
  });

  it.each([
    ["under the player", 0],
    ["where the open fence began", 5],
  ])("spares the cell %s", (_, fenceCells) => {
    const { arena, walk, wait } = bareField();
    walk(UP, 63);
    walk(DOWN, 30);
    walk(RIGHT, fenceCells);
    arena.moles = [moleAt(11, 29)];
    arena.player.safeTicks = 99_999;
    wait(20_000);
    expect([29, 30].map((row) => arena.ground[cellAt(10, row)])).toEqual([OPEN, WALL]);
  });

  it("is removed for a bonus when fenced in, and land pays only the first time", () => {
    const { state, arena, walk, wait, all } = bareField();
    walk(UP, 63);
    arena.moles = [moleAt(11, 30)];
    wait(100);
    arena.moles[0] = { ...moleAt(9, 30), waitTicks: 9999 };
    arena.ground[cellAt(9, 30)] = OPEN;
    const before = state.score;
    walk(RIGHT, 2);
    walk(DOWN, 63);
    expect(all("claimed")[1].cells).toBeGreaterThan(124);
    expect([arena.moles, state.score - before]).toEqual([[], 1240 + 768 + 5000]);
  });
});

describe("levels", () => {
  function clear(level, lives) {
    const game = bareField({ level, column: 80 });
    game.state.lives = lives;
    game.walk(UP, 63);
    game.wait(170);
    return game;
  }

  it("clears at the target and not before", () => {
    for (const [column, phase] of [
      [65, "playing"],
      [66, "cleared"],
    ]) {
      const { state, walk } = bareField({ column });
      walk(UP, 63);
      expect(state.phase).toBe(phase);
    }
    expect([1, 2, 11, 12].map((level) => TUNING[1].level(level).targetPercent)).toEqual([70, 71, 80, 80]);
  });

  it("pays 1,000 a level and 500 a life", () => {
    expect(clear(2, 3).all("cleared")).toMatchObject([{ points: 3500 }]);
  });

  it("gives a life on reaching levels 4, 7 and 10, up to five", () => {
    expect(range(9).map((index) => clear(index + 1, 3).state.lives)).toEqual([3, 3, 4, 3, 3, 4, 3, 3, 4]);
    expect(clear(3, 5).state.lives).toBe(5);
  });

  it("brings in enemies and islands by level", () => {
    const arenas = range(8).map((index) => createArena(TUNING[1], "levels", index + 1));
    expect(arenas.map(({ pterodactyls }) => pterodactyls.length)).toEqual([1, 1, 2, 2, 2, 3, 3, 3]);
    expect(arenas.map(({ crawlers }) => crawlers.length)).toEqual([1, 1, 2, 2, 3, 3, 4, 4]);
    expect(arenas.map(({ moles }) => moles.length)).toEqual([0, 0, 0, 0, 1, 1, 1, 1]);
    expect(arenas.slice(0, 2).map(({ openAtStart }) => openAtStart < OPEN_CELLS)).toEqual([false, true]);
  });

  it("introduces each enemy once", () => {
    const met = range(6).map((index) => newEnemies(TUNING[1], index + 1, 1).join());
    expect(met).toEqual(["pterodactyl,crawler", "", "fuse", "", "mole", ""]);
    expect(newEnemies(TUNING[1], 3, 3)).toEqual(["pterodactyl", "crawler", "fuse"]);
  });
});
