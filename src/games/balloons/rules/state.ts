import { type Random, randomStream } from "../../../core/random.ts";
import { ticksIn } from "../../../core/rules.ts";
import {
  type BalloonSize,
  type Difficulty,
  type DifficultyTuning,
  FIELD,
  type Power,
  type TimedPower,
  type Tuning,
} from "./tuning.ts";

export interface Options {
  difficulty: Difficulty;
}

/** Where something is, and where it was a tick ago. Hits are tested, and pictures drawn, along the line between. */
export interface Mover {
  x: number;
  y: number;
  lastX: number;
  lastY: number;
}

export interface Balloon extends Mover {
  /** Counts up from 0 in the order of arrival. */
  id: number;
  size: BalloonSize;
  radius: number;
  /** The middle of its sway. */
  laneX: number;
  /** How far it is through one sway, from 0 up to 1. */
  swayPhase: number;
  inDanger: boolean;
}

export interface Bullet extends Mover {
  sidewaysPerTick: number;
  pierces: boolean;
}

/** A power-up on its way down. */
export interface Gift extends Mover {
  power: Power;
}

export interface Shooter extends Mover {
  targetX: number;
  /** Which of the tuning's speeds it moves at. */
  gear: number;
  triggerHeld: boolean;
  /** A pull of the trigger is never lost: it fires as soon as the shooter has reloaded. */
  shotOwed: boolean;
  reloadTicks: number;
}

/** All that steering needs of a state, in any mode. */
export interface Steerable {
  readonly tuning: Pick<Tuning, "shooter">;
  readonly shooter: Shooter;
}

export interface Pace {
  /** Whether each of the latest balloons was popped, oldest first. */
  outcomes: boolean[];
  adjustmentMs: number;
}

export interface State {
  readonly tuning: Tuning;
  readonly difficulty: DifficultyTuning;
  readonly balloonRandom: Random;
  readonly giftRandom: Random;
  readonly shooter: Shooter;
  readonly balloons: Balloon[];
  readonly bullets: Bullet[];
  readonly gifts: Gift[];
  readonly pace: Pace;
  readonly powerTicks: Record<TimedPower, number>;
  ticks: number;
  score: number;
  lives: number;
  shields: number;
  safeTicks: number;
  combo: number;
  bestCombo: number;
  pops: number;
  nextMilestone: number;
  balloonsSent: number;
  sinceBalloonMs: number;
  nextGiftTick: number;
}

/** What an escape cost: nothing in the safe period or against the clock, else a shield, else a life. */
export type EscapeCost = "nothing" | "shield" | "life";

export interface GearEvent {
  type: "gear";
  gear: number;
}

export type Event =
  | { type: "shot" }
  | GearEvent
  | { type: "pop"; balloon: Balloon; points: number; combo: number }
  | { type: "comboTier"; multiplier: number }
  | { type: "level"; level: number }
  | { type: "milestone"; score: number; gaveLife: boolean }
  | { type: "danger" }
  | { type: "escape"; balloon: Balloon; cost: EscapeCost }
  | { type: "gift" }
  | { type: "catch"; gift: Gift }
  | { type: "expire"; power: TimedPower }
  | { type: "clock"; seconds: number }
  | { type: "over" };

export const isActive = (state: State, power: TimedPower): boolean =>
  state.powerTicks[power] > 0 || state.difficulty.lastingPower === power;

export const ticksLeft = ({ difficulty, ticks }: State): number =>
  ticksIn(difficulty.clock?.seconds ?? Number.POSITIVE_INFINITY) - ticks;

export const isOver = (state: State): boolean => state.lives === 0 || ticksLeft(state) === 0;

export function moveTo(mover: Mover, x: number, y: number): void {
  mover.lastX = mover.x;
  mover.lastY = mover.y;
  mover.x = x;
  mover.y = y;
}

export function newShooter({ y, firstGear: gear }: Tuning["shooter"]): Shooter {
  const x = FIELD.width / 2;
  return { x, y, lastX: x, lastY: y, targetX: x, gear, triggerHeld: false, shotOwed: false, reloadTicks: 0 };
}

export function newState(tuning: Tuning, difficulty: DifficultyTuning, seed: string): State {
  return {
    tuning,
    difficulty,
    balloonRandom: randomStream(seed, "balloons"),
    giftRandom: randomStream(seed, "power-ups"),
    shooter: newShooter(tuning.shooter),
    balloons: [],
    bullets: [],
    gifts: [],
    pace: { outcomes: [], adjustmentMs: 0 },
    powerTicks: { rapid: 0, tri: 0, freeze: 0, double: 0, laser: 0 },
    ticks: 0,
    score: 0,
    lives: difficulty.lives,
    shields: 0,
    safeTicks: 0,
    combo: 0,
    bestCombo: 0,
    pops: 0,
    nextMilestone: tuning.milestones[0],
    balloonsSent: 0,
    // The first balloon is due at once.
    sinceBalloonMs: difficulty.firstIntervalMs,
    nextGiftTick: ticksIn(tuning.powers.gapSeconds.least),
  };
}
