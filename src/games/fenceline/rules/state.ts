import type { Random } from "../../../core/random.ts";
import type { Action } from "../../../core/rules.ts";
import type { Direction, Ground } from "./grid.ts";
import type { LevelTuning, Tuning } from "./tuning.ts";

export type Enemy = "pterodactyl" | "crawler" | "fuse" | "mole";
/** With those that only the Expedition has. */
export type Foe = Enemy | "wasp" | "spitter" | "boss";
export type BossId = "triceratops" | "queen" | "kraken" | "dragon";
export type Power = "speed" | "freeze" | "shield";

/** Something that moves a whole cell at a time. */
export interface Walker {
  cell: number;
  heading: Direction;
  /** Until its next step. The fraction carries over, so that any speed comes out exact. */
  waitTicks: number;
}

export interface Player extends Walker {
  safeTicks: number;
}

export interface Crawler extends Walker {
  /** The quarter turn from its heading to the open ground: 1 is right, -1 left. */
  hand: 1 | -1;
  dazedTicks: number;
}

/** In cells, and cells a tick. */
export interface Pterodactyl {
  x: number;
  y: number;
  speedX: number;
  speedY: number;
  /** How many cells its body spreads from its middle, if more than one. */
  reach?: number;
}

/** It flies straight until it meets solid ground, and breaks a fence on its way. */
export type Shot = Omit<Pterodactyl, "reach">;

export interface Wasp extends Walker {
  nest: number;
}

export interface Spitter {
  cell: number;
  /** Until it next spits. */
  waitTicks: number;
}

export interface Crate {
  cell: number;
  power: Power;
}

/** A boss's mind. Its body is the arena's one pterodactyl, so that it flies, cuts fences and holds ground as they do. */
export interface Boss {
  id: BossId;
  doing: "roaming" | "signalling" | "charging" | "resting";
  ticksLeft: number;
  /** Where the player stood when it signalled. */
  aim: number;
}

/** What an Expedition adds to an arena. */
export interface Expedition {
  crates: Crate[];
  wasps: Wasp[];
  spitters: Spitter[];
  shots: Shot[];
  boss: Boss | undefined;
  speedTicks: number;
  freezeTicks: number;
  hasShield: boolean;
  /** How many pens have had their pterodactyls caught. Each still counts towards the multiplier. */
  cages: number;
  stars: number;
}

export interface Fence {
  /** The solid cell that it began from. */
  post: number;
  /** In the order drawn. The player stands on the last. */
  cells: number[];
  /** How many of the first cells were drawn slowly. */
  slowCells: number;
  longest: number;
  /** Since it last reached a new length. */
  stalledTicks: number;
  /** How many cells the fuse has burnt. */
  burnt: number;
}

/** A level's ground, and who is on it. */
export interface Arena {
  level: number;
  tuning: LevelTuning;
  ground: Ground;
  /** 1 for each cell that has been claimed before, and so pays no more. */
  paid: Uint8Array;
  openAtStart: number;
  claimed: number;
  player: Player;
  fence: Fence | undefined;
  pterodactyls: Pterodactyl[];
  crawlers: Crawler[];
  moles: Walker[];
  moleRandom: Random;
}

export interface State {
  tuning: Tuning;
  seed: string;
  firstLevel: number;
  /** In a mode that has a clock. */
  ticksLeft: number | undefined;
  input: Action;
  score: number;
  lives: number;
  arena: Arena;
  phase: "playing" | "hit" | "cleared";
  /** What is left of a `hit` or `cleared` phase. */
  frozenTicks: number;
  lastHitBy: Foe | undefined;
  biggestClaimPercent: number;
  /** What a claim's points are multiplied by. */
  multiplier: number;
  expedition?: Expedition;
}

export type Event =
  | { type: "fenceStarted" | "fuseLit" | "returned" | "spat" | "signalled" | "shieldBroke" }
  | { type: "claimed"; fence: readonly number[]; cells: number; points: number; slow: boolean }
  | { type: "clockTicked"; seconds: number }
  | { type: "gnawed"; cell: number }
  | { type: "moleCaught"; cell: number; points: number }
  | { type: "hit"; by: Foe; cell: number; fence: readonly number[] }
  | { type: "cleared"; points: number }
  | { type: "levelStarted"; extraLife: boolean }
  | { type: "parted"; cell: number; multiplier: number }
  | { type: "caught"; foe: "pterodactyl" | "wasp" | "spitter"; cell: number; points: number }
  | { type: "crateOpened"; cell: number; power: Power }
  | { type: "starWon"; stars: number }
  | { type: "bossAttacked"; boss: BossId }
  | { type: "bossCrashed"; cell: number }
  | { type: "scorched"; cells: readonly number[] };
