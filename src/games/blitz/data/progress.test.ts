import { expect, test } from "vitest";
import type { Result } from "../../../core/result.ts";
import { boardId } from "../levels/level.ts";
import { starsFor } from "../solver/par.ts";
import { beats, featsOfClear, settledStarsOn } from "./progress.ts";

const [RED, YELLOW, BLUE] = ["00", "11", "22"].map((row) => ({ rows: [row] }));
const result = (level, won: boolean, stars?: number) => ({ board: boardId(level), won, feats: { stars } }) as Result;

test.each([
  [4, 5, 3],
  [5, 5, 3],
  [6, 5, 2],
  [7, 5, 2],
  [8, 5, 1],
  [6, 4, 2],
  [2, 1, 1],
  [80, undefined, 3],
])("%i shots against a par of %s earn %i stars", (shots, par, stars) => {
  expect(starsFor(shots, par)).toBe(stars);
});

test("a level shows its best clear, and a loss counts for nothing", () => {
  const results = [result(RED, true, 1), result(RED, true, 3), result(RED, true, 2), result(YELLOW, false)];
  expect(settledStarsOn([RED, YELLOW, BLUE], results, expect.unreachable)).toEqual([3, 0, 0]);
});

const clear = (shots: number, par?: number) => ({
  ...result(RED, true),
  feats: featsOfClear(shots, par && { shots: par }),
});

test("a clear that came before its par has one star until the par is found", () => {
  expect(settledStarsOn([RED], [clear(9), clear(6)], () => undefined)).toEqual([1]);
  expect(settledStarsOn([RED], [clear(9), clear(6)], () => ({ shots: 4 }))).toEqual([2]);
  expect(settledStarsOn([RED], [clear(9), result(RED, true, 3)], () => ({ shots: 4 }))).toEqual([3]);
});

test.each([
  [clear(1, 1), { ...clear(28, 1), score: 9_000 }],
  [clear(3, 4), clear(4, 4)],
  [clear(3), clear(4, 4)],
  [clear(4, 4), result(RED, true, 2)],
  [result(RED, true, 3), clear(28, 1)],
  [clear(28, 1), result(RED, false)],
])("a best is by stars, then shots (%#)", (better, worse) => {
  expect([beats(better, worse), beats(worse, better), beats(better, better)]).toEqual([true, false, false]);
});

test("stars follow the board, whatever its name and empty rows", () => {
  expect(
    settledStarsOn([{ title: "Copy", rows: ["00", "-", "--"] }], [result(RED, true, 2)], expect.unreachable),
  ).toEqual([2]);
});
