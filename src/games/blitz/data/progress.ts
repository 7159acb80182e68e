import type { Result } from "../../../core/result.ts";
import { MAX_STARS, starsOn } from "../../../platform/campaign/progress.ts";
import { boardId, type Level } from "../levels/level.ts";
import { type Par, starsFor } from "../solver/par.ts";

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

/** The most stars won on each level, counting clears that came before their par once `parOf` has it. */
export function settledStarsOn(
  levels: readonly Level[],
  results: readonly Result[],
  parOf: (level: Level) => Par | undefined,
): number[] {
  const unsettledShots = new Map<string, number>();
  for (const { board, feats: { shots, stars } = {} } of results) {
    if (board && shots && !stars) unsettledShots.set(board, Math.min(shots, unsettledShots.get(board) ?? shots));
  }
  const stops = levels.map((level) => ({ board: boardId(level) }));
  // Each search takes a worker, so one par is asked for at a time.
  let isWaiting = false;
  return starsOn(stops, results).map((stars, index) => {
    const shots = unsettledShots.get(stops[index].board);
    if (!shots || isWaiting) return stars;
    const par = parOf(levels[index]);
    isWaiting = !par;
    return par ? Math.max(stars, starsFor(shots, par.shots)) : stars;
  });
}
