import { type DifficultyTuning, TUNING, type Tuning } from "./tuning.ts";

/** Monday's first. */
export const TWISTS = ["pinpricks", "crosswind", "broadside", "skewer", "presents", "downpour", "flocks"] as const;
export type Twist = (typeof TWISTS)[number];

export interface SprintTuning {
  tuning: Tuning;
  difficulty: DifficultyTuning;
}

export const SPRINT_SECONDS = 90;
const NEVER = Number.POSITIVE_INFINITY;

/** Nothing that a player does changes what comes next or when, so that rivals on one seed face the same sky. */
const TUNING_1: Tuning = {
  ...TUNING[1],
  milestones: [NEVER],
  pace: { ...TUNING[1].pace, pointsPerLevel: NEVER, fewestToJudge: NEVER, levelFloorMs: 0, floorMs: 0 },
  powers: {
    ...TUNING[1].powers,
    weights: { rapid: 3, tri: 3, freeze: 2, double: 3, laser: 2, shield: 2, life: 0, bomb: 2 },
    gapSeconds: { least: 6, most: 9 },
  },
};

const DIFFICULTY_1: DifficultyTuning = {
  lives: 1,
  pointsMultiplier: 10,
  firstIntervalMs: 290,
  powerSeconds: 7,
  fallSpeed: 95,
  fallGainPerMinute: 40,
  clock: { seconds: SPRINT_SECONDS, headStartSeconds: 3.5 },
};

const twisted = (difficulty: Partial<DifficultyTuning>, tuning: Partial<Tuning> = {}): SprintTuning => ({
  tuning: { ...TUNING_1, ...tuning },
  difficulty: { ...DIFFICULTY_1, ...difficulty },
});

const radii = (small: number, medium: number, large: number): Tuning["sizes"] => ({
  small: { ...TUNING_1.sizes.small, radius: small },
  medium: { ...TUNING_1.sizes.medium, radius: medium },
  large: { ...TUNING_1.sizes.large, radius: large },
});

/** A twist's own power is never among its gifts. */
const powersWithout = (power: "tri" | "laser"): Tuning["powers"] => ({
  ...TUNING_1.powers,
  weights: { ...TUNING_1.powers.weights, [power]: 0 },
});

const VERSION_1: Readonly<Record<Twist | "plain", SprintTuning>> = {
  plain: twisted({}),
  pinpricks: twisted({ firstIntervalMs: 380, fallSpeed: 75 }, { sizes: radii(9, 12, 16) }),
  crosswind: twisted({ firstIntervalMs: 300, fallSpeed: 95 }, { sway: { reach: 75, ticks: 210 } }),
  broadside: twisted(
    { firstIntervalMs: 160, lastingPower: "tri" },
    { bullet: { ...TUNING_1.bullet, perSecond: 2.5 }, powers: powersWithout("tri") },
  ),
  skewer: twisted(
    { firstIntervalMs: 240, fallSpeed: 80, fallGainPerMinute: 20, lastingPower: "laser" },
    { bullet: { ...TUNING_1.bullet, perSecond: 1.25 }, powers: powersWithout("laser") },
  ),
  presents: twisted(
    { firstIntervalMs: 170, powerSeconds: 5 },
    { powers: { ...TUNING_1.powers, gapSeconds: { least: 1.5, most: 2.5 } } },
  ),
  downpour: twisted(
    {
      firstIntervalMs: 350,
      fallSpeed: 250,
      fallGainPerMinute: 60,
      clock: { seconds: SPRINT_SECONDS, headStartSeconds: 1.5 },
    },
    { sizes: radii(24, 32, 42) },
  ),
  flocks: twisted({ firstIntervalMs: 2600, flock: 9 }),
};

export const SPRINT_VERSION = 1;
export const SPRINT_TUNING: Readonly<Record<number, typeof VERSION_1>> = { 1: VERSION_1 };

/** What the help describes. */
export const NEWEST_SPRINT = SPRINT_TUNING[SPRINT_VERSION].plain;
