import { expect, test } from "vitest";
import { isInput } from "../actions.ts";
import { TUNING } from "../tuning.ts";

// Stored runs rest on these numbers, so never edit them. New keys and tables beside them pass.
test("version 1 is tuned as released", () => {
  expect(TUNING[1]).toMatchObject({
    playerSpeed: 25,
    slowSpeed: 12.5,
    firstLives: 3,
    maxLives: 5,
    levelsPerExtraLife: 3,
    hitFreezeTicks: 33,
    safeTicks: 120,
    clearFreezeTicks: 170,
    dazedTicks: 60,
    fusePatienceTicks: 60,
    fuseSpeed: 15,
    moleSpeed: 8,
    moleBiteTicks: 20,
    slowFactor: 2,
    molePoints: 5000,
  });
});

test.each([
  [0, 0],
  [1, 10],
  [4, 40],
  [5, 51],
  [19, 208],
  [20, 220],
  [99, 1480],
  [1000, 60000],
  [5828, 1756559],
])("version 1 pays for %i cells with %i points", (cells, points) => {
  expect(TUNING[1].claimPoints(cells)).toBe(points);
});

test.each([
  [1, 1, 1500],
  [1, 3, 2500],
  [2, 5, 4500],
  [17, 2, 18000],
  [100, 4, 102000],
])("version 1 pays for level %i and %i lives with %i points", (level, lives, points) => {
  expect(TUNING[1].clearPoints(level, lives)).toBe(points);
});

test.each([
  [1, 70, 0, 1, 24.5, 1, 94, false, 0],
  [2, 71, 1, 1, 27, 1, 88, false, 0],
  [3, 72, 2, 2, 29.5, 2, 82, true, 0],
  [4, 73, 3, 2, 32, 2, 76, true, 0],
  [5, 74, 4, 2, 34.5, 3, 70, true, 1],
  [6, 75, 5, 3, 27, 3, 64, true, 1],
  [7, 76, 5, 3, 29.5, 4, 58, true, 1],
  [8, 77, 5, 3, 32, 4, 52, true, 1],
  [9, 78, 5, 3, 34.5, 4, 46, true, 1],
  [10, 79, 5, 3, 37, 4, 40, true, 1],
  [11, 80, 5, 3, 39.5, 4, 40, true, 1],
  [12, 80, 5, 3, 42, 4, 40, true, 1],
  [13, 80, 5, 3, 44.5, 4, 40, true, 1],
  [14, 80, 5, 3, 47, 4, 40, true, 1],
  [15, 80, 5, 3, 49.5, 4, 40, true, 1],
  [16, 80, 5, 3, 52, 4, 40, true, 1],
  [17, 80, 5, 3, 52, 4, 40, true, 1],
  [100, 80, 5, 3, 52, 4, 40, true, 1],
])("level %i of version 1 is as released", (level, ...released) => {
  const row = TUNING[1].level(level);
  expect([
    row.targetPercent,
    row.islands,
    row.pterodactyls,
    row.pterodactylSpeed,
    row.crawlers,
    row.crawlerStepMs,
    row.fuse,
    row.moles,
  ]).toEqual(released);
});

test("the actions end at 9, as released", () => {
  expect([9, 10].map(isInput)).toEqual([true, false]);
});
