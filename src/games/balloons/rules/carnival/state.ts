import { type Random, randomStream } from "../../../../core/random.ts";
import { type EscapeCost, type GearEvent, type Mover, newShooter, type Shooter } from "../state.ts";
import type { BossDesign, Fairground, Flight, Missile, Stage, Wave } from "./design.ts";
import type { WaveId } from "./fairgrounds.ts";
import type { Kind, Tuning, Upgrade } from "./tuning.ts";

/** What Frost slows, and what others can be tied to. */
export interface Carrier extends Mover {
  chillTicks: number;
}

/** Anything that can be shot, a boss's weak points included. Its speeds are in pixels a tick. */
export interface Balloon extends Carrier {
  /** Counts up from 0 in the order of arrival. */
  id: number;
  kind: Kind;
  radius: number;
  health: number;
  fullHealth: number;
  /** The middle of its sway: on the field, or from its carrier. */
  laneX: number;
  laneY: number;
  carrier: Carrier | undefined;
  speedX: number;
  fall: number;
  /** How far down a swoop, or up a toss, has still to take it. */
  toss: number;
  reachX: number;
  reachY: number;
  /** How far it is through one sway, from 0 up to 1. */
  swayPhase: number;
  swayStep: number;
  ageTicks: number;
  /** If above 0, it is doomed, and bursts after this many ticks. */
  fuseTicks: number;
  inDanger: boolean;
}

export interface Bullet extends Mover {
  look: "pellet" | "shard" | "rocket";
  speedX: number;
  speedY: number;
  radius: number;
  pierces: number;
  canBounce: boolean;
  ticksLeft: number;
  /** So that passing through a balloon hits it once. */
  lastHitId: number;
}

/** Something thrown at a stretch of the ground, which is marked until it lands. */
export interface Strike {
  missile: Missile;
  x: number;
  halfWidth: number;
  fromX: number;
  fromY: number;
  /** Until it lands. It is signalled for the tuning's `warnSeconds`, and unseen before that. */
  ticksLeft: number;
}

export interface Boss extends Carrier {
  design: BossDesign;
  stageIndex: number;
  swingPhase: number;
  swingReach: number;
  attacksMade: number;
  restTicks: number;
  openTicks: number;
}

/** Each act, a wave or a boss, is announced, fought and cheered. An offer of upgrades may come before it. */
export type Phase = "offer" | "intro" | "fight" | "cheer" | "won";

export interface State {
  readonly tuning: Tuning;
  /** Undefined in the endless mode, which goes round them all. */
  readonly fairgroundIndex: number | undefined;
  readonly waveRandom: Random;
  readonly offerRandom: Random;
  readonly attackRandom: Random;
  readonly shooter: Shooter;
  readonly balloons: Balloon[];
  readonly bullets: Bullet[];
  readonly strikes: Strike[];
  readonly upgrades: Upgrade[];
  offer: Upgrade[];
  prizesOwed: number;
  /** Counts up from 0. */
  act: number;
  phase: Phase;
  phaseTicks: number;
  wave: Wave<WaveId | "medley"> | undefined;
  boss: Boss | undefined;
  /** 1, or -1 where this act is mirrored. */
  side: number;
  flightsSent: number;
  ticksToFlight: number;
  balloonsSent: number;
  ticks: number;
  score: number;
  lives: number;
  isCleanAct: boolean;
  hasNet: boolean;
  safeTicks: number;
  stunTicks: number;
  frenzyTicks: number;
  shots: number;
  combo: number;
  bestCombo: number;
  pops: number;
}

export type Event =
  | GearEvent
  | { type: "shot" }
  | { type: "hit"; balloon: Balloon }
  | { type: "glance"; x: number; y: number }
  | { type: "pop"; balloon: Balloon; points: number; combo: number }
  | { type: "blast"; x: number; y: number; reach: number }
  | { type: "comboTier"; multiplier: number }
  | { type: "danger" }
  | { type: "escape"; balloon: Balloon; cost: EscapeCost }
  | { type: "flight"; flight: Flight }
  | { type: "gust" }
  | { type: "signal"; missile: Missile }
  | { type: "strike"; strike: Strike; cost: "nothing" | "stun" | "life" }
  | { type: "act" }
  | { type: "cleared"; points: number }
  | { type: "stage" }
  | { type: "bossDown"; boss: Boss; points: number }
  | { type: "offer" }
  | { type: "upgrade"; upgrade: Upgrade }
  | { type: "extraLife" }
  | { type: "over" };

/** Five waves and a boss. */
export const ACTS = 6;

export const has = ({ upgrades }: State, upgrade: Upgrade): boolean => upgrades.includes(upgrade);

export const isOver = ({ lives, phase }: State): boolean => lives === 0 || phase === "won";

export const fairgroundOf = ({ tuning: { fairgrounds }, fairgroundIndex, act }: State): Fairground<WaveId> =>
  fairgrounds[fairgroundIndex ?? Math.floor(act / ACTS) % fairgrounds.length];

export const stageOf = ({ design, stageIndex }: Boss): Stage => design.stages[stageIndex];

/** Whether its weak points can be hurt. */
export const isOpen = (boss: Boss): boolean => stageOf(boss).openSeconds === undefined || boss.openTicks > 0;

/** Whether it costs a life if it is left alone. */
export const canLand = ({ fall, kind }: Balloon): boolean => fall > 0 && kind !== "tied";

export function paceOf(state: State): number {
  const { endless, paceShares } = state.tuning;
  const pace =
    state.fairgroundIndex === undefined ? endless.firstPace + endless.paceGain * state.act : fairgroundOf(state).pace;
  return pace * paceShares[state.act % ACTS];
}

export function newState(tuning: Tuning, fairgroundIndex: number | undefined, seed: string): State {
  return {
    tuning,
    fairgroundIndex,
    waveRandom: randomStream(seed, "waves"),
    offerRandom: randomStream(seed, "offers"),
    attackRandom: randomStream(seed, "attacks"),
    shooter: newShooter(tuning.shooter),
    balloons: [],
    bullets: [],
    strikes: [],
    upgrades: [],
    offer: [],
    prizesOwed: (fairgroundIndex === undefined ? tuning.endless : tuning.fairgrounds[fairgroundIndex]).openingPrizes,
    act: 0,
    phase: "intro",
    phaseTicks: 0,
    wave: undefined,
    boss: undefined,
    side: 1,
    flightsSent: 0,
    ticksToFlight: 0,
    balloonsSent: 0,
    ticks: 0,
    score: 0,
    lives: tuning.lives,
    isCleanAct: true,
    hasNet: false,
    safeTicks: 0,
    stunTicks: 0,
    frenzyTicks: 0,
    shots: 0,
    combo: 0,
    bestCombo: 0,
    pops: 0,
  };
}
