import { levelAt } from "./pace.ts";
import { type Balloon, type Event, isActive, type State } from "./state.ts";
import type { BalloonSize, DifficultyTuning, Tuning } from "./tuning.ts";

export const MAX_STREAK_PERCENT = 7;

export interface Pop {
  size: BalloonSize;
  /** Pops since the last escape, this one included. */
  combo: number;
  doubled: boolean;
}

export const comboMultiplier = (tuning: Pick<Tuning, "comboTiers">, combo: number): number =>
  tuning.comboTiers.findLast(({ from }) => combo >= from)?.multiplier ?? 1;

export function pointsFor(tuning: Tuning, difficulty: DifficultyTuning, { size, combo, doubled }: Pop): number {
  const double = doubled ? tuning.powers.doubleMultiplier : 1;
  const plain = Math.round(tuning.sizes[size].points * difficulty.pointsMultiplier * double);
  return Math.round(plain * comboMultiplier(tuning, combo));
}

/** One per cent for each day of the streak, once it is two days long. */
const streakPercent = (streakDays: number): number => (streakDays < 2 ? 0 : Math.min(streakDays, MAX_STREAK_PERCENT));

export const streakBonus = (score: number, streakDays: number): number =>
  Math.round((score * streakPercent(streakDays)) / 100);

export function gainLife(state: State): void {
  state.lives = Math.min(state.lives + 1, state.tuning.maxLives);
}

/** What every mode counts. */
export interface Tally {
  readonly tuning: Pick<Tuning, "comboTiers">;
  combo: number;
  bestCombo: number;
  pops: number;
}

/** Adds a pop to the combo, and returns the multiplier that it earns. */
export function countPop(tally: Tally, events: Pick<Extract<Event, { type: "comboTier" }>[], "push">): number {
  const combo = ++tally.combo;
  tally.bestCombo = Math.max(tally.bestCombo, combo);
  tally.pops++;
  const multiplier = comboMultiplier(tally.tuning, combo);
  if (multiplier > comboMultiplier(tally.tuning, combo - 1)) events.push({ type: "comboTier", multiplier });
  return multiplier;
}

export function scorePop(state: State, balloon: Balloon, events: Event[]): void {
  const combo = state.combo + 1;
  const points = pointsFor(state.tuning, state.difficulty, {
    size: balloon.size,
    combo,
    doubled: isActive(state, "double"),
  });
  events.push({ type: "pop", balloon, points, combo });
  countPop(state, events);
  addPoints(state, points, events);
}

function addPoints(state: State, points: number, events: Event[]): void {
  const { tuning } = state;
  const levelBefore = levelAt(tuning, state.score);
  state.score += points;
  const level = levelAt(tuning, state.score);
  if (level > levelBefore) events.push({ type: "level", level });

  const milestone = state.nextMilestone;
  if (state.score < milestone) return;
  state.nextMilestone = tuning.milestones.find((score) => score > milestone) ?? milestone * 2;
  events.push({ type: "milestone", score: milestone, gaveLife: state.lives < tuning.maxLives });
  gainLife(state);
}
