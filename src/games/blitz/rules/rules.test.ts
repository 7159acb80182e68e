import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { ruleBookFor } from "../../../core/modes.ts";
import { range } from "../../../core/numbers.ts";
import { act, startPlay } from "../../../core/play.ts";
import { MAX_AIM, SWAP, shotAt } from "./aim.ts";
import { boardFromRows, cellX, cellY, coloursOn, filledCells, lowestRow, pushRow } from "./board.ts";
import { books, classicRules, puzzleRules } from "./books.ts";
import { BOMB, cutOffFromCeiling, RAINBOW } from "./landing.ts";
import { settle, swapOrShoot } from "./rules.ts";
import { copyState } from "./state.ts";

const start = (options, seed = "test") =>
  ruleBookFor(books, { game: "blitz", options }).start({ version: 1, options, seed });

/** A game whose board has been replaced by these rows, filled out to the full width. */
function posed(mode, rows, changes = {}) {
  const state = start({ mode });
  const fullRows = rows.map((row, index) => row.padEnd(10 - (index % 2), "-"));
  return Object.assign(state, { board: boardFromRows(fullRows, state.tuning.losingRow) }, changes);
}

/** Lands a bubble in a cell, and returns the kinds of event that followed. */
function place(state, ammo, row, column) {
  const events = [];
  state.loaded = ammo;
  settle(state, row * state.board.columns + column, events);
  return events.map(({ type }) => type);
}

const column = (rows) => range(rows).map((row) => `${row % 2}`);

describe("popping", () => {
  test("two of a colour stay, and three pop for 12 points each", () => {
    const state = posed("arcade", ["0--1"]);
    place(state, 0, 0, 1);
    expect([state.score, filledCells(state.board)]).toEqual([0, [0, 1, 3]]);
    place(state, 0, 1, 0);
    expect([state.score, filledCells(state.board)]).toEqual([36, [3]]);
  });

  test("what is cut off from the ceiling falls for 18 points each", () => {
    const state = posed("arcade", ["00--1", "2", "33"]);
    place(state, 0, 0, 2);
    expect([state.score, filledCells(state.board)]).toEqual([36 + 54, [4]]);
  });

  test("a cleared board pays 100 and starts the next level", () => {
    const state = posed("arcade", ["00"]);
    expect(place(state, 0, 0, 2)).toEqual(["landed", "cleared"]);
    expect([state.score, state.level, lowestRow(state.board) + 1]).toEqual([136, 2, 6]);
  });
});

describe("Classic", () => {
  test("levels have 5 + min(level - 1, 4) rows and min(5, 3 + level) colours", () => {
    const state = start({ mode: "classic" });
    for (let level = 1; level <= 7; level++) {
      expect(lowestRow(state.board) + 1).toBe(5 + Math.min(level - 1, 4));
      expect(coloursOn(state.board)).toHaveLength(Math.min(5, 3 + level));
      state.board = posed("classic", ["00"]).board;
      place(state, 0, 0, 2);
    }
  });

  test("every sixth shot brings a row, even one that pops", () => {
    const state = posed("classic", ["1"]);
    const shots = range(6).map((shot) => place(state, 0, 0, 1 + (shot % 3)));
    expect(shots.map((events) => events.includes("lowered"))).toEqual([false, false, false, false, false, true]);
  });
});

describe("Arcade", () => {
  test("only misses count down to a row, which holds no colour that has gone", () => {
    const state = posed("arcade", ["100"], { countdown: 1 });
    expect(place(state, 0, 0, 3)).toEqual(["landed"]);
    expect(place(state, 1, 0, 5)).toEqual(["landed", "lowered"]);
    expect(coloursOn(state.board)).toEqual([1]);
  });

  test("five popping shots in a row load a rainbow, five more a bomb, and a miss starts again", () => {
    const state = posed("arcade", ["1"]);
    const popOnce = () => {
      state.board.cells.fill(0, 1, 3);
      place(state, 0, 0, 3);
      return state.loaded;
    };
    range(4).map(popOnce);
    place(state, 1, 0, 9);
    expect(range(15).map(popOnce)).toEqual([1, 1, 1, 1, RAINBOW, 1, 1, 1, 1, BOMB, 1, 1, 1, 1, RAINBOW]);
  });

  test("a rainbow pops the group of every bubble that it touches, however small", () => {
    const state = posed("arcade", ["200133"]);
    place(state, RAINBOW, 1, 2);
    expect([state.score, filledCells(state.board)]).toEqual([4 * 12, [0, 4, 5]]);
  });

  test("a bomb pops all within two cells, across gaps too", () => {
    const state = posed("arcade", ["0123012301", "123-12301", "01-----301"]);
    place(state, BOMB, 2, 4);
    expect(filledCells(state.board)).toEqual([0, 1, 2, 6, 7, 8, 9, 10, 11, 16, 17, 18, 20, 21, 27, 28, 29]);
    expect(state.score).toBe(7 * 12);
  });

  test("a special that touches nothing is a miss, and does not stay on the board", () => {
    const state = posed("arcade", ["1"], { streak: 5 });
    place(state, RAINBOW, 0, 5);
    expect([state.streak, filledCells(state.board)]).toEqual([0, [0]]);
  });
});

test.each([
  ["arcade", 14],
  ["classic", 10],
])("%s is lost when a bubble stays in row %i", (mode, row) => {
  const state = posed(mode, column(row - 1));
  expect(place(state, 2, row - 1, 0)).toEqual(["landed"]);
  expect(place(state, 2, row, 0)).toEqual(["landed", "lost"]);
  const saved = posed(mode, [...column(row - 2), "2", "2"]);
  expect(place(saved, 2, row, 0)).toEqual(["landed"]);
});

describe("a puzzle", () => {
  const rows = ["01234567", "7654321"];

  test("deals alike whatever the seed, title or empty rows", () => {
    const other = start({ mode: "puzzle", rows: [...rows, "--------"], title: "Other" }, "other");
    expect(other).toEqual(start({ mode: "puzzle", rows }));
  });

  test("sinks on the ninth shot, and is lost past the twelfth row", () => {
    const state = start({ mode: "puzzle", rows: column(12).map((row, index) => row.padEnd(12 - (index % 2), "-")) });
    const shots = range(9).map((shot) => place(state, 2 + (shot % 2), 0, 2 + shot).join());
    expect(shots).toEqual([...range(8).map(() => "landed"), "landed,lowered,lost"]);
  });

  test("is won by a clear", () => {
    const state = start({ mode: "puzzle", rows: ["-33-"] });
    puzzleRules.act(state, shotAt(0), []);
    expect(puzzleRules.status(state)).toEqual({ score: 136, ending: { id: "cleared", won: true, count: 1 } });
  });

  test.each([
    [[]],
    [["--"]],
    [["0"]],
    [["08"]],
    [["00", "00"]],
    [["0".repeat(33)]],
    [range(13).map((row) => (row % 2 ? "0" : "00"))],
  ])("cannot have the rows %j", (badRows) =>
    expect(v.is(puzzleRules.options, { mode: "puzzle", rows: badRows })).toBe(false),
  );
});

test("each rule book takes its own mode's options and no other's", () => {
  const all = [
    { mode: "arcade" },
    { mode: "classic" },
    { mode: "sprint" },
    { mode: "versus" },
    { mode: "puzzle", rows: ["00"] },
  ];
  for (const book of books) {
    expect(all.filter((options) => v.is(book.options, options)).map(({ mode }) => mode)).toEqual([book.mode]);
  }
});

test("an action outside the aims is refused and changes nothing", () => {
  const state = start({ mode: "arcade" });
  for (const action of [-1, 1.5, shotAt(MAX_AIM + 1), 1e9]) expect(swapOrShoot(state, action, [])).toBe(false);
  expect(state).toEqual(start({ mode: "arcade" }));
});

test("a copy of a state plays on by itself", () => {
  const state = start({ mode: "classic" });
  const copy = copyState(state);
  for (const aim of range(8)) swapOrShoot(copy, shotAt(aim * 100), []);
  expect(state).toEqual(start({ mode: "classic" }));
});

describe("new rows, dealing and the end of a game", () => {
  const actions = fc.array(fc.integer({ min: SWAP, max: shotAt(MAX_AIM) }), { minLength: 60, maxLength: 60 });

  test("a new row moves every bubble straight down", () => {
    const { board } = start({ mode: "classic" });
    const bubbles = (rise) =>
      filledCells(board).map(
        (cell) => `${cellX(board, cell)} ${(cellY(board, cell) - rise).toFixed(6)} ${board.cells[cell]}`,
      );
    for (const _ of range(3)) {
      const before = bubbles(0);
      pushRow(board, () => 7);
      expect(bubbles(Math.sqrt(3)).slice(-before.length)).toEqual(before);
      expect(cutOffFromCeiling(board)).toEqual([]);
    }
  });

  test("clearing the board with the sixth shot wins the level", () => {
    const state = posed("classic", ["00"], { countdown: 1 });
    expect(place(state, 0, 0, 2)).toEqual(["landed", "cleared"]);
    expect([state.level, state.countdown, lowestRow(state.board) + 1]).toEqual([2, 6, 6]);
  });

  test("both bubbles change colour when theirs leaves the board", () => {
    const state = posed("classic", ["00-1"], { next: 0 });
    place(state, 0, 0, 2);
    expect([state.loaded, state.next]).toEqual([1, 1]);
  });

  test("a game ends once, even when the losing shot was due to bring a row", () => {
    expect(place(posed("classic", column(10), { countdown: 1 }), 2, 10, 0)).toEqual(["landed", "lost"]);
    fc.assert(
      fc.property(fc.string(), actions, (seed, moves) => {
        const play = startPlay(classicRules, { seed, options: { mode: "classic" } });
        const events = [];
        for (const action of moves) act(play, action, events);
        expect(events.filter(({ type }) => type === "lost")).toHaveLength(play.state.outcome ? 1 : 0);
      }),
    );
  });
});
