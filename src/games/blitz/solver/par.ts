import type { Line } from "./solver.ts";

/** Effort is counted in positions, not time, so that a board gets the same par on every device. */
const PAR_POSITIONS = 1_500;
const GIVE_UP_POSITIONS = 15_000;

/** What is known of a board once the search is over. */
export interface Par {
  /** Undefined if the solver could not clear it. */
  shots: number | undefined;
  line?: Line | undefined;
}

const TWO_STAR_SHARE_OF_PAR = 1.5;

/** When the search for a par or a hint stops. They share it, so following the hints from the start makes par. */
export const isEnoughForPar = (positions: number, best: Line | undefined): boolean =>
  positions >= (best ? PAR_POSITIONS : GIVE_UP_POSITIONS);

/** The most shots that still earn two stars. */
export const twoStarShots = (par: number): number => Math.floor(par * TWO_STAR_SHARE_OF_PAR);

/** A board has no par if the solver could not clear it, and whoever can deserves every star. */
export function starsFor(shots: number, par: number | undefined): number {
  if (par === undefined || shots <= par) return 3;
  return shots <= twoStarShots(par) ? 2 : 1;
}
