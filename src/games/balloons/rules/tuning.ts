/** Lengths are in field pixels, and speeds in field pixels a second. */
export const FIELD = { width: 480, height: 720 } as const;

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const BALLOON_SIZES = ["small", "medium", "large"] as const;
export type BalloonSize = (typeof BALLOON_SIZES)[number];

export const TIMED_POWERS = ["rapid", "tri", "freeze", "double", "laser"] as const;
export type TimedPower = (typeof TIMED_POWERS)[number];

export const POWERS = [...TIMED_POWERS, "shield", "life", "bomb"] as const;
export type Power = (typeof POWERS)[number];

export interface DifficultyTuning {
  lives: number;
  pointsMultiplier: number;
  firstIntervalMs: number;
  powerSeconds: number;
  fallSpeed: number;
  /** Added to the fall speed for each minute played, so that every game ends. */
  fallGainPerMinute: number;
  /** A game with a time limit costs no lives, and has balloons on their way from its start. */
  clock?: { seconds: number; headStartSeconds: number };
  /** How many balloons come at once, if more than one. */
  flock?: number;
  /** A power that never runs out. */
  lastingPower?: TimedPower;
}

const VERSION_1 = {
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
  } satisfies Record<Difficulty, DifficultyTuning>,

  sizes: {
    small: { radius: 15, points: 3 },
    medium: { radius: 22, points: 2 },
    large: { radius: 30, points: 1 },
  },
  /** A balloon starts this far above the field, so that its string comes into view first. */
  entryGap: 36,
  sway: { reach: 9, ticks: 170 },
  /** A balloon this close to the ground raises the warning. */
  dangerHeight: 150,

  comboTiers: [
    { from: 5, multiplier: 1.5 },
    { from: 10, multiplier: 2 },
  ],
  /** After the last of these, each doubling of it is a milestone. */
  milestones: [100, 250, 500],
  maxLives: 9,
  safeSeconds: 1.5,

  pace: {
    pointsPerLevel: 30,
    msPerLevel: 40,
    levelFloorMs: 400,
    floorMs: 300,
    remembered: 20,
    /** With fewer balloons than this to go by, the pace does not adapt. */
    fewestToJudge: 5,
    quicken: { abovePercent: 85, stepMs: 10, limitMs: 300 },
    ease: { belowPercent: 40, stepMs: 50, limitMs: 400 },
    /** Between the two thresholds, the adjustment goes back towards 0 by this much a balloon. */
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
};

export type Tuning = typeof VERSION_1;

export const RULES_VERSION = 1;
export const TUNING: Readonly<Record<number, Tuning>> = { 1: VERSION_1 };

/** What a new game is played with, and what the help describes. */
export const NEWEST_TUNING = TUNING[RULES_VERSION];
