import type { Enemy } from "./state.ts";
import type { LevelTuning, Tuning } from "./tuning.ts";

export const ENEMIES: readonly Enemy[] = ["pterodactyl", "crawler", "fuse", "mole"];

const isPresent = ({ pterodactyls, crawlers, fuse, moles }: LevelTuning, enemy: Enemy): boolean =>
  Boolean({ pterodactyl: pterodactyls, crawler: crawlers, fuse, mole: moles }[enemy]);

export function firstLevelOf(tuning: Tuning, enemy: Enemy): number {
  let level = 1;
  while (!isPresent(tuning.level(level), enemy)) level++;
  return level;
}

/** The enemies that a game which began at `firstLevel` meets for the first time on a level. */
export const newEnemies = (tuning: Tuning, level: number, firstLevel: number): Enemy[] =>
  ENEMIES.filter(
    (enemy) =>
      isPresent(tuning.level(level), enemy) && (level === firstLevel || !isPresent(tuning.level(level - 1), enemy)),
  );
