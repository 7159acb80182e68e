import type { Random } from "../../../core/random.ts";
import type { Action } from "../../../core/rules.ts";
import type { Direction, Ground } from "./grid.ts";
import type { LevelTuning, Tuning } from "./tuning.ts";

export type Enemy = "pterodactyl" | "crawler" | "fuse" | "mole";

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
  lastHitBy: Enemy | undefined;
  biggestClaimPercent: number;
}

export type Event =
  | { type: "fenceStarted" | "fuseLit" | "returned" }
  | { type: "claimed"; fence: readonly number[]; cells: number; points: number; slow: boolean }
  | { type: "clockTicked"; seconds: number }
  | { type: "gnawed"; cell: number }
  | { type: "moleCaught"; cell: number; points: number }
  | { type: "hit"; by: Enemy; cell: number; fence: readonly number[] }
  | { type: "cleared"; points: number }
  | { type: "levelStarted"; extraLife: boolean };
