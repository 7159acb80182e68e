import type { Result } from "../../../core/result.ts";
import { MAX_STARS, type Par, starsFor } from "../solver/par.ts";
import { boardId, type Level } from "./level.ts";

/** A clear that came before its board's par was found holds only its shots. */
export const featsOfClear = (shots: number, par: Par | undefined): Record<string, number> => ({
  shots,
  ...(par && { stars: starsFor(shots, par.shots) }),
});

const storedStars = ({ won, feats }: Result): number => (won ? Math.min(MAX_STARS, feats?.stars ?? 1) : 0);

/** By stars, then shots. Fewer shots never earn fewer stars, but results of the first release hold only stars. */
export function beats(result: Result, other: Result): boolean {
  const [shots, otherShots] = [result.feats?.shots, other.feats?.shots];
  return shots && otherShots ? shots < otherShots : storedStars(result) > storedStars(other);
}

/** The most stars won on each level; 0 for one that was never cleared. `parOf` settles clears that came before par. */
export function starsOn(
  levels: readonly Level[],
  results: readonly Result[],
  parOf?: (level: Level) => Par | undefined,
): number[] {
  const best = new Map<string, number>();
  const unsettledShots = new Map<string, number>();
  for (const result of results) {
    const { board, feats: { shots, stars } = {} } = result;
    if (!board) continue;
    best.set(board, Math.max(best.get(board) ?? 0, storedStars(result)));
    if (shots && !stars) unsettledShots.set(board, Math.min(shots, unsettledShots.get(board) ?? shots));
  }
  // Each search takes a worker, so one par is asked for at a time.
  let isWaiting = false;
  return levels.map((level) => {
    const id = boardId(level);
    const [stars = 0, shots] = [best.get(id), unsettledShots.get(id)];
    if (!shots || isWaiting) return stars;
    const par = parOf?.(level);
    isWaiting = !par;
    return par ? Math.max(stars, starsFor(shots, par.shots)) : stars;
  });
}

/** Clearing a campaign puzzle opens the next. One that was cleared out of turn, from a link, opens none before it. */
export const isOpen = (stars: readonly number[], index: number): boolean =>
  index === 0 || stars[index - 1] > 0 || stars[index] > 0;

/** The first puzzle that is still to be cleared, or the last of all. */
export const nextToClear = (stars: readonly number[]): number =>
  stars.includes(0) ? stars.indexOf(0) : stars.length - 1;
