import { expect, test } from "vitest";
import type { Result } from "../../../core/result.ts";
import { starsFor } from "../solver/par.ts";
import { boardId } from "./level.ts";
import { isOpen, nextToClear, starsOn } from "./progress.ts";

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
  expect(starsOn([RED, YELLOW, BLUE], results)).toEqual([3, 0, 0]);
});

test("stars follow the board, whatever its name and empty rows", () => {
  expect(starsOn([{ title: "Copy", rows: ["00", "-", "--"] }], [result(RED, true, 2)])).toEqual([2]);
});

test.each([
  [[0, 0, 0], [0], 0],
  [[1, 0, 0], [0, 1], 1],
  [[0, 3, 0], [0, 1, 2], 0],
  [[1, 1, 1], [0, 1, 2], 2],
  [[2, 0, 0, 0, 3, 0, 0], [0, 1, 4, 5], 1],
])("stars of %j open puzzles %j, and the one to clear next is %i", (stars, open, next) => {
  expect([...stars.keys()].filter((index) => isOpen(stars, index))).toEqual(open);
  expect(nextToClear(stars)).toBe(next);
});
