import { fingerprint } from "../../../core/hash.ts";
import { range } from "../../../core/numbers.ts";
import { MAX_PUZZLE_ROWS, type PuzzleOptions } from "../rules/options.ts";
import { startPuzzle } from "../rules/rules.ts";
import type { State } from "../rules/state.ts";
import { newestVersion, PUZZLE_TUNING } from "../rules/tuning.ts";

export const USUAL_COLUMNS = 8;
export const USUAL_ROWS = 10;
export const HOLE = "-";

/** A puzzle's board, with its name if it has one, and in the campaign its par. */
export type Level = Omit<PuzzleOptions, "mode" | "number">;

export const optionsFor = ({ par: _, ...level }: Level): PuzzleOptions => ({ mode: "puzzle", ...level });

/** Not by way of the rule book, whose schema would then be bundled a second time, in the par worker. */
export function startOf(level: Level): State {
  const version = newestVersion(PUZZLE_TUNING);
  return startPuzzle(PUZZLE_TUNING[version], { version, options: optionsFor(level), seed: "" });
}

export const hasBubbles = (row: string): boolean => /\d/.test(row);

export const withoutEmptyFoot = (rows: readonly string[]): string[] =>
  rows.slice(0, Math.max(1, rows.findLastIndex(hasBubbles) + 1));

/** Adds empty rows to make up the usual ten, or twelve for a board that is deeper than that. */
export function withEmptyFoot(rows: readonly string[]): string[] {
  const depth = rows.length > USUAL_ROWS ? MAX_PUZZLE_ROWS : USUAL_ROWS;
  return range(depth).map((row) => rows[row] ?? HOLE.repeat(rows[0].length - (row % 2)));
}

/** The same for the same board, whatever its name and wherever it came from. Results are filed under it. */
export const boardId = ({ rows }: Level): string => fingerprint(withoutEmptyFoot(rows).join());
