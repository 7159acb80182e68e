import { expect, test } from "vitest";
import { FAR_LEFT, FAR_RIGHT, headFor } from "../actions.ts";
import { streakBonus } from "../scoring.ts";
import { FIELD, TUNING } from "../tuning.ts";

// Stored runs rest on these numbers, so never edit them. New keys and tables beside them pass.
test("version 1 is tuned as released", () => {
  expect(FIELD).toMatchObject({ width: 480, height: 720 });
  expect(TUNING[1]).toMatchObject({
    difficulties: {
      easy: {
        lives: 5,
        pointsMultiplier: 1,
        firstIntervalMs: 1800,
        powerSeconds: 20,
        fallSpeed: 60,
        fallGainPerMinute: 55,
      },
      medium: {
        lives: 3,
        pointsMultiplier: 1.5,
        firstIntervalMs: 1200,
        powerSeconds: 12,
        fallSpeed: 80,
        fallGainPerMinute: 55,
      },
      hard: {
        lives: 2,
        pointsMultiplier: 2.5,
        firstIntervalMs: 700,
        powerSeconds: 7,
        fallSpeed: 105,
        fallGainPerMinute: 135,
      },
    },
    sizes: { small: { radius: 15, points: 3 }, medium: { radius: 22, points: 2 }, large: { radius: 30, points: 1 } },
    entryGap: 36,
    sway: { reach: 9, ticks: 170 },
    dangerHeight: 150,
    comboTiers: [
      { from: 5, multiplier: 1.5 },
      { from: 10, multiplier: 2 },
    ],
    milestones: [100, 250, 500],
    maxLives: 9,
    safeSeconds: 1.5,
    pace: {
      pointsPerLevel: 30,
      msPerLevel: 40,
      levelFloorMs: 400,
      floorMs: 300,
      remembered: 20,
      fewestToJudge: 5,
      quicken: { abovePercent: 85, stepMs: 10, limitMs: 300 },
      ease: { belowPercent: 40, stepMs: 50, limitMs: 400 },
      settleMs: 10,
    },
    shooter: { y: 688, halfWidth: 24, speeds: [240, 360, 480, 600, 720], firstGear: 2 },
    bullet: { radius: 5, speed: 720, perSecond: 4 },
    powers: {
      weights: { rapid: 3, tri: 3, freeze: 3, double: 3, laser: 3, shield: 3, life: 2, bomb: 2 },
      gapSeconds: { least: 8, most: 12 },
      radius: 19,
      fallSpeed: 150,
      rapidPerSecond: 10,
      triSidewaysSpeed: 105,
      freezeShare: 0.4,
      doubleMultiplier: 2,
      maxShields: 3,
    },
  });
});

test("the streak bonus, which no run holds, is as released", () => {
  expect([0, 1, 2, 3, 6, 7, 8, 30].map((days) => streakBonus(10_000, days))).toEqual([
    0, 0, 200, 300, 600, 700, 700, 700,
  ]);
});

test("the outermost columns are the actions that they were", () => {
  expect([headFor(FAR_LEFT), headFor(FAR_RIGHT)]).toEqual([8, 80]);
});
