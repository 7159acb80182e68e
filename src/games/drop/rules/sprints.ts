import type { Recipe } from "./generator/deal.ts";
import type { HouseRules } from "./points.ts";

export interface SprintPlan {
  recipe: Recipe;
  house?: HouseRules;
}

/** Monday's first. */
export const TWISTS = ["trio", "tower", "goldRush", "tenPops", "rainbow", "streak", "sweep"] as const;
export type TwistId = (typeof TWISTS)[number];

const YELLOW = 2;

const clearable = (width: number, height: number, colours: number): Recipe => ({
  width,
  height,
  colours,
  random: false,
});

/** By rules version. Past dailies rest on these. */
export const SPRINTS: Readonly<Record<number, Record<TwistId | "plain", SprintPlan>>> = {
  1: {
    plain: { recipe: clearable(8, 10, 4) },
    trio: { recipe: clearable(10, 11, 3) },
    tower: { recipe: clearable(5, 14, 4) },
    goldRush: { recipe: clearable(8, 10, 4), house: { prized: { colour: YELLOW, factor: 5 } } },
    tenPops: { recipe: clearable(10, 12, 4), house: { pops: 10 } },
    rainbow: { recipe: clearable(7, 7, 6) },
    streak: { recipe: clearable(8, 10, 4), house: { longestStreak: 5 } },
    sweep: { recipe: clearable(12, 6, 5), house: { pointsPerColumn: 50 } },
  },
};
