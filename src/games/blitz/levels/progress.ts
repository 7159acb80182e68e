import type { Result } from "../../../core/result.ts";
import { MAX_STARS } from "../solver/par.ts";
import { boardId, type Level } from "./level.ts";

/** The most stars won on each level; 0 for one that was never cleared. */
export function starsOn(levels: readonly Level[], results: readonly Result[]): number[] {
  const best = new Map<string, number>();
  for (const { board, won, feats } of results) {
    if (board && won) best.set(board, Math.max(best.get(board) ?? 1, Math.min(MAX_STARS, feats?.stars ?? 1)));
  }
  return levels.map((level) => best.get(boardId(level)) ?? 0);
}

/** Clearing a campaign puzzle opens the next. One that was cleared out of turn, from a link, opens none before it. */
export const isOpen = (stars: readonly number[], index: number): boolean =>
  index === 0 || stars[index - 1] > 0 || stars[index] > 0;

/** The first puzzle that is still to be cleared, or the last of all. */
export const nextToClear = (stars: readonly number[]): number =>
  stars.includes(0) ? stars.indexOf(0) : stars.length - 1;
