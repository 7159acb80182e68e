import type { BalloonSize, Difficulty, Power } from "../rules/tuning.ts";

/** Records are stored under these names, so they must not change. */
export const DIFFICULTY_NAMES: Readonly<Record<Difficulty, string>> = { easy: "Easy", medium: "Medium", hard: "Hard" };

export const SIZE_NAMES: Readonly<Record<BalloonSize, string>> = { small: "Small", medium: "Medium", large: "Large" };

export const POWER_NAMES: Readonly<Record<Power, string>> = {
  rapid: "Rapid Fire",
  tri: "Tri-Shot",
  freeze: "Freeze",
  double: "Double Score",
  laser: "Laser",
  shield: "Shield",
  life: "Extra Life",
  bomb: "Bomb",
};
