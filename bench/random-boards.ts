import { range } from "../src/core/numbers.ts";
import { randomBelow, randomFraction, randomStream } from "../src/core/random.ts";
import type { Level } from "../src/games/blitz/levels/level.ts";
import { MAX_PUZZLE_COLUMNS, MAX_PUZZLE_ROWS } from "../src/games/blitz/rules/options.ts";
import { MAX_SIDE } from "../src/games/drop/rules/board.ts";
import { writeGameId } from "../src/games/drop/rules/file/game-id.ts";
import { type Recipe as DropRecipe, dealBoard } from "../src/games/drop/rules/generator/deal.ts";
import { PRESETS } from "../src/games/drop/rules/tuning.ts";

export type DropShape = Omit<DropRecipe, "random">;

export interface Recipe {
  columns: number;
  rows: number;
  colours: number;
  /** The chance that a bubble copies the one on its left or the one above. */
  clumping: number;
}

export const USUAL_LEVEL: Recipe = { columns: 8, rows: 7, colours: 6, clumping: 0.3 };

// The usual board of each game, and the largest: ten times the usual is past its limits.
export const LEVEL_SHAPES: Readonly<Record<string, Recipe>> = {
  "8x7": USUAL_LEVEL,
  "32x7 (the widest)": { ...USUAL_LEVEL, columns: MAX_PUZZLE_COLUMNS },
  "32x12 (the limit)": { ...USUAL_LEVEL, columns: MAX_PUZZLE_COLUMNS, rows: MAX_PUZZLE_ROWS },
};
export const DROP_SHAPES: Readonly<Record<string, DropShape>> = {
  "15x15": PRESETS.standard,
  "30x30 (the limit)": { ...PRESETS.standard, width: MAX_SIDE, height: MAX_SIDE },
};

/** A purely random board of Bubble Drop, as a game ID. */
export const randomDropId = (seed: string, shape: DropShape): string =>
  writeGameId({ board: dealBoard({ ...shape, random: true }, seed).board, scoring: 2 });

/** Solid boards of Bubble Blitz, the same for the same seed. */
export function randomLevels(seed: string, count: number, recipe: Recipe): Level[] {
  const random = randomStream(seed, "levels");
  return range(count).map(() => {
    const rows: string[] = [];
    for (let row = 0; row < recipe.rows; row++) {
      let text = "";
      for (let column = 0; column < recipe.columns - (row % 2); column++) {
        const beside = randomBelow(random, 2) ? text.at(-1) : rows.at(-1)?.[column];
        text += (randomFraction(random) < recipe.clumping && beside) || randomBelow(random, recipe.colours);
      }
      rows.push(text);
    }
    return { rows };
  });
}
