import * as v from "valibot";
import { expect, test } from "vitest";
import {
  MAX_PUZZLE_COLUMNS,
  MAX_PUZZLE_ROWS,
  MAX_TITLE_LENGTH,
  MIN_PUZZLE_COLUMNS,
  puzzleOptions,
} from "../options.ts";
import { ARCADE_TUNING, CLASSIC_TUNING, PUZZLE_TUNING } from "../tuning.ts";

// Stored runs rest on these numbers, so never edit them. New keys and tables beside them pass.
test("version 1 of arcade is tuned as released", () => {
  expect(ARCADE_TUNING[1]).toMatchObject({
    columns: 10,
    losingRow: 14,
    contact: 0.82,
    counts: "misses",
    streakForSpecial: 5,
    keepsColoursOut: true,
    levels: [
      { rows: 5, colours: 4, countdown: 10 },
      { rows: 6, colours: 4, countdown: 9 },
      { rows: 6, colours: 5, countdown: 9 },
      { rows: 6, colours: 5, countdown: 9 },
      { rows: 7, colours: 5, countdown: 9 },
      { rows: 7, colours: 5, countdown: 8 },
      { rows: 8, colours: 6, countdown: 8 },
      { rows: 8, colours: 6, countdown: 6 },
      { rows: 9, colours: 6, countdown: 4 },
    ],
    points: { pop: 12, drop: 18, clear: 100 },
  });
});

test("version 1 of classic is tuned as released", () => {
  expect(CLASSIC_TUNING[1]).toMatchObject({
    columns: 10,
    losingRow: 10,
    contact: 0.95,
    counts: "shots",
    levels: [
      { rows: 5, colours: 4, countdown: 6 },
      { rows: 6, colours: 5, countdown: 6 },
      { rows: 7, colours: 5, countdown: 6 },
      { rows: 8, colours: 5, countdown: 6 },
      { rows: 9, colours: 5, countdown: 6 },
    ],
    points: { pop: 12, drop: 18, clear: 100 },
  });
});

test("version 1 of puzzle is tuned as released", () => {
  expect(PUZZLE_TUNING[1]).toMatchObject({
    columns: 8,
    losingRow: 12,
    contact: 0.82,
    counts: "shots",
    levels: [{ rows: 0, colours: 0, countdown: 9 }],
    points: { pop: 12, drop: 18, clear: 100 },
  });
});

test("the limits of a puzzle are as released", () => {
  expect([MIN_PUZZLE_COLUMNS, MAX_PUZZLE_COLUMNS, MAX_PUZZLE_ROWS, MAX_TITLE_LENGTH]).toEqual([2, 32, 12, 60]);
  const takesPar = (par) => v.safeParse(puzzleOptions, { mode: "puzzle", rows: ["00"], par }).success;
  expect([0, 1, 999, 1000].map(takesPar)).toEqual([false, true, true, false]);
});
