import { clamp } from "../../../core/numbers.ts";
import { ticksIn } from "../../../core/rules.ts";
import { isActive, type State } from "./state.ts";
import type { Tuning } from "./tuning.ts";

const TICKS_PER_MINUTE = ticksIn(60);

export const levelAt = ({ pace }: Tuning, score: number): number => 1 + Math.floor(score / pace.pointsPerLevel);

/** The time between balloons: what the level asks for, then adapted to how the player is doing. */
export function spawnIntervalMs({ tuning, difficulty, score, pace }: State): number {
  const { msPerLevel, levelFloorMs, floorMs } = tuning.pace;
  const levelMs = Math.max(levelFloorMs, difficulty.firstIntervalMs - (levelAt(tuning, score) - 1) * msPerLevel);
  return Math.max(floorMs, levelMs + pace.adjustmentMs);
}

export function fallSpeed(state: State): number {
  const { difficulty, ticks } = state;
  const speed = difficulty.fallSpeed + (difficulty.fallGainPerMinute * ticks) / TICKS_PER_MINUTE;
  return speed * freezeShare(state);
}

/** The share of their usual speed at which balloons fall and sway. */
export const freezeShare = (state: State): number => (isActive(state, "freeze") ? state.tuning.powers.freezeShare : 1);

/** Remembers what became of a balloon, and moves the pace one step to suit. */
export function adaptPace({ tuning, pace }: State, popped: boolean): void {
  const { remembered, fewestToJudge, quicken, ease, settleMs } = tuning.pace;
  const { outcomes } = pace;
  outcomes.push(popped);
  if (outcomes.length > remembered) outcomes.shift();
  if (outcomes.length < fewestToJudge) return;

  const percent = (100 * outcomes.filter(Boolean).length) / outcomes.length;
  if (percent > quicken.abovePercent) pace.adjustmentMs -= quicken.stepMs;
  else if (percent < ease.belowPercent) pace.adjustmentMs += ease.stepMs;
  else pace.adjustmentMs -= clamp(pace.adjustmentMs, -settleMs, settleMs);
  pace.adjustmentMs = clamp(pace.adjustmentMs, -quicken.limitMs, ease.limitMs);
}
