/** What differs from level to level. Speeds are in cells a second. */
export interface LevelTuning {
  targetPercent: number;
  islands: number;
  pterodactyls: number;
  pterodactylSpeed: number;
  crawlers: number;
  crawlerStepMs: number;
  fuse: boolean;
  moles: number;
}

const VERSION_1 = {
  playerSpeed: 25,
  slowSpeed: 12.5,
  firstLives: 3,
  maxLives: 5,
  levelsPerExtraLife: 3,

  hitFreezeTicks: 33,
  safeTicks: 120,
  clearFreezeTicks: 170,
  /** How long a crawler that has moved to a new edge lies still and harmless. */
  dazedTicks: 60,

  fusePatienceTicks: 60,
  fuseSpeed: 15,
  moleSpeed: 8,
  moleBiteTicks: 20,

  claimPoints: (cells: number): number => 10 * cells + Math.floor((cells * cells) / 20),
  slowFactor: 2,
  clearPoints: (level: number, lives: number): number => 1000 * level + 500 * lives,
  molePoints: 5000,

  level: (level: number): LevelTuning => ({
    targetPercent: Math.min(80, 69 + level),
    islands: Math.min(5, level - 1),
    pterodactyls: level >= 6 ? 3 : level >= 3 ? 2 : 1,
    // They slow down when the third joins, or level 6 would be a cliff.
    pterodactylSpeed: Math.min(52, 22 + 2.5 * level - (level >= 6 ? 10 : 0)),
    crawlers: Math.min(4, 1 + Math.floor((level - 1) / 2)),
    crawlerStepMs: Math.max(40, 100 - 6 * level),
    fuse: level >= 3,
    moles: level >= 5 ? 1 : 0,
  }),
};

export type Tuning = typeof VERSION_1 & { limitTicks?: number };

export const RULES_VERSION = 1;

export const TUNING: Readonly<Record<number, Tuning>> = { 1: VERSION_1 };
