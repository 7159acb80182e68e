import { expect, test } from "vitest";
import { isOpen, likelyStop, starsOn } from "./progress.ts";

const STOPS = ["a", "b", "c", "d"].map((board) => ({ board }));
const won = (board, stars) => ({ board, won: true, feats: { stars } });

test("a stop has the most stars of any win on it, three at most, and none for a loss", () => {
  const results = [won("a", 3), won("a", 1), { board: "b", won: false, feats: { stars: 2 } }, won("d", 9), won("x", 2)];
  expect(starsOn(STOPS, results)).toEqual([3, 0, 0, 3]);
});

test("a win opens the next stop, and one out of turn opens none before it", () => {
  const stars = [1, 0, 0, 2, 0, 0];
  expect(stars.map((_, index) => isOpen(stars, index))).toEqual([true, true, false, true, true, false]);
});

test("the map opens on the next stop to win, unless the player went back for more stars", () => {
  expect([-1, 2, 0].map((lastPlayed) => likelyStop([1, 1, 1, 0], lastPlayed))).toEqual([3, 3, 0]);
  expect(likelyStop([1, 1], -1)).toBe(1);
});
