// The terms in which fairgrounds and bosses are designed. Lengths are in field pixels.

/** How a formation moves as it falls. In a `wheel` its balloons are spread round a turning ring. */
export type Motion = "fall" | "dive" | "drift" | "swing" | "snake" | "wheel";

/**
 * A formation, and the seconds until the next. `rows` is its picture from the top, with `/` between rows:
 * `o` plain, `S` splitter, `A` armour, `B` bunch, `G` gas, `W` water bomber, `$` golden and `.` a gap.
 * `x` is its middle. A seed may mirror a whole wave.
 */
export type Flight = readonly [rows: string, x: number, motion: Motion, seconds: number];

export interface Wave<Id extends string = string> {
  id: Id;
  flights: readonly Flight[];
  /** How fast its gusts blow, in pixels a second. */
  wind?: number;
}

export type Pattern = "aimed" | "triple" | "curtain" | "sweep" | "comb";

/** Water stuns the cannon. All the others cost a life. */
export type Missile = "water" | "pie" | "pumpkin" | "anchor" | "lightning" | "firework";

export type Attack = readonly [pattern: Pattern, missile: Missile];

export interface WeakPoint {
  /** From the boss's middle. */
  x: number;
  y: number;
  radius: number;
  health: number;
  /** It circles that place at this distance. */
  orbit?: number;
}

/** A part of a boss fight. It ends when all its weak points are burst. */
export interface Stage {
  weakPoints: readonly WeakPoint[];
  /** How far the boss swings to each side, and how long it takes to go there and back. */
  swing: { reach: number; seconds: number };
  /** Made in turn, with `restSeconds` between the end of one and the signal of the next. */
  attacks: readonly Attack[];
  restSeconds: number;
  /** Its weak points are shut but for this long after each signal. */
  openSeconds?: number;
  /** Sent in turn, over and over. */
  escort: readonly Flight[];
  wind?: number;
}

export const BOSS_IDS = ["clown", "scarecrow", "octopus", "storm", "ringmaster"] as const;
export type BossId = (typeof BOSS_IDS)[number];

export interface BossDesign {
  id: BossId;
  /** Half the width and height of the oval that stops bullets. */
  body: { x: number; y: number };
  stages: readonly Stage[];
}

export const FAIRGROUND_IDS = ["meadow", "harvest", "pier", "peaks", "circus"] as const;
export type FairgroundId = (typeof FAIRGROUND_IDS)[number];

export interface Fairground<WaveId extends string = string> {
  id: FairgroundId;
  /** Multiplies how soon flights come in its middle wave, and by less how fast they fall. */
  pace: number;
  /** Each wave ends by sending this many of its last flights again, mirrored. */
  encores: number;
  /** Upgrades chosen before the first wave. */
  openingPrizes: number;
  waves: readonly Wave<WaveId>[];
  boss: BossDesign;
}
