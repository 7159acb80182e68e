import { TUNING } from "../tuning.ts";
import type { Fairground } from "./design.ts";
import { FAIRGROUNDS, type WaveId } from "./fairgrounds.ts";

export const UPGRADES = [
  "quick",
  "twin",
  "fan",
  "pierce",
  "big",
  "homing",
  "ricochet",
  "shrapnel",
  "frost",
  "rocket",
  "sidekick",
  "net",
] as const;
export type Upgrade = (typeof UPGRADES)[number];

/** Lengths are in field pixels, and speeds in field pixels a second. */
const VERSION_1 = {
  fairgrounds: FAIRGROUNDS as readonly Fairground<WaveId>[],
  shooter: TUNING[1].shooter,
  comboTiers: TUNING[1].comboTiers,
  dangerHeight: TUNING[1].dangerHeight,
  bullet: { radius: 5, speed: 720, reloadTicks: 15 },

  lives: 3,
  safeSeconds: 1.5,
  introSeconds: 1.5,
  cheerSeconds: 1.5,
  cleanWavePoints: 500,

  /** A splitter bursts into two halves, and each of those into two quarters. A weak point's design gives its size. */
  kinds: {
    plain: { radius: 20, health: 1, points: 10 },
    splitter: { radius: 38, health: 1, points: 10 },
    half: { radius: 26, health: 1, points: 20 },
    quarter: { radius: 15, health: 1, points: 30 },
    armour: { radius: 22, health: 3, points: 40 },
    knot: { radius: 12, health: 1, points: 50 },
    tied: { radius: 17, health: 1, points: 10 },
    gas: { radius: 21, health: 1, points: 20 },
    bomber: { radius: 28, health: 2, points: 100 },
    golden: { radius: 21, health: 1, points: 250 },
    weakPoint: { radius: 0, health: 0, points: 200 },
  },
  /** Of a fairground's pace, act by act. A boss's escort is the slowest. */
  paceShares: [0.88, 0.94, 1, 1.04, 1.08, 0.72],
  /** The speed of a fall at no pace at all, and what each unit of pace adds. */
  fallSpeed: { least: 22, perPace: 40 },
  emptySkyHaste: 3,
  formation: { columnGap: 46, rowGap: 52, deepestSwoop: 270, wheelRadius: 72 },
  motions: {
    fall: { reach: 8, swaySeconds: 2.8, fallShare: 1, speedX: 0 },
    dive: { reach: 4, swaySeconds: 1.4, fallShare: 1.7, speedX: 0 },
    drift: { reach: 4, swaySeconds: 2.8, fallShare: 0.9, speedX: 55 },
    swing: { reach: 70, swaySeconds: 5, fallShare: 0.9, speedX: 0 },
    snake: { reach: 58, swaySeconds: 3.6, fallShare: 1, speedX: 0 },
    wheel: { reach: 72, swaySeconds: 6, fallShare: 0.85, speedX: 0 },
  },
  /** The share of a swoop or a toss that is left after each tick. */
  tossDecay: 0.95,
  split: { speedX: 62, toss: 70 },
  gas: { reach: 80, damage: 3, fuseTicks: 6 },
  bomber: { y: 84, speed: 80, seconds: 14, dropSeconds: 2.2, throwReach: 110 },
  golden: { y: 150, speed: 125, frenzySeconds: 5, reloadShare: 0.5 },
  gust: { everySeconds: 5, warnSeconds: 1, blowSeconds: 2.5, bulletShare: 0.8 },

  strike: { warnSeconds: 1, halfWidth: 30, cannonHalfWidth: 14, stunSeconds: 1.2 },
  boss: {
    y: 170,
    /** Its escort falls this much faster for each second of the fight, so that every fight ends. */
    hastePerSecond: 0.004,
    bounty: { most: 6000, lessPerSecond: 50, least: 1000 },
  },

  offerSize: 3,
  upgrades: {
    quick: { reloadShare: 0.9 },
    twin: { apart: 22, reloadShare: 1.85 },
    fan: { everyShots: 7, speedX: 130 },
    pierce: { balloons: 1 },
    big: { radius: 9 },
    homing: { reachX: 60, reachY: 220, pull: 0.035 },
    ricochet: { speedX: 300, ticks: 40 },
    shrapnel: { everyPops: 4, ticks: 14 },
    frost: { reach: 70, seconds: 1.5, share: 0.65 },
    rocket: { everyShots: 8, reach: 60, damage: 1 },
    sidekick: { y: 650, reloadTicks: 75 },
    net: { clearsBelow: 560 },
  } satisfies Record<Upgrade, unknown>,

  endless: { openingPrizes: 2, flightsAWave: 7, firstPace: 1.4, paceGain: 0.09, healthGain: 0.08 },
};

export type Tuning = typeof VERSION_1;
export type Kind = keyof Tuning["kinds"];

export const CARNIVAL_VERSION = 1;
export const CARNIVAL_TUNING: Readonly<Record<number, Tuning>> = { 1: VERSION_1 };

/** What a new game is played with, and what the map and the help describe. */
export const NEWEST_CARNIVAL = CARNIVAL_TUNING[CARNIVAL_VERSION];
