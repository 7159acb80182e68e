import { AIMS_PER_DEGREE, type Aim, MAX_AIM } from "../rules/aim.ts";
import type { Cell } from "../rules/board.ts";
import { landingCell } from "../rules/rules.ts";
import type { State } from "../rules/state.ts";

/** A person cannot be asked for a shot whose first and last good aims lie closer than this. */
const MIN_WINDOW = AIMS_PER_DEGREE;

/** Which shots a search may take. */
export type ShotFilter = (state: State, aim: Aim) => boolean;

/** A stretch of aims that all land in one cell. */
export interface Window {
  first: Aim;
  last: Aim;
}

export const widthOf = ({ first, last }: Window): number => last - first;
export const middleOf = ({ first, last }: Window): Aim => Math.round((first + last) / 2);

/** The cells that aims `step` apart reach, from left to right, each with its rough windows. */
export function scanAims(state: State, leftmost: Aim, step: number, allows?: ShotFilter): Map<Cell, Window[]> {
  const openings = new Map<Cell, Window[]>();
  for (let aim = leftmost; aim <= MAX_AIM; aim += step) {
    if (allows && !allows(state, aim)) continue;
    const cell = landingCell(state, aim);
    const windows = openings.get(cell);
    const latest = windows?.at(-1);
    if (latest?.last === aim - step) latest.last = aim;
    else if (windows) windows.push({ first: aim, last: aim });
    else openings.set(cell, [{ first: aim, last: aim }]);
  }
  return openings;
}

/** Aims are tried `MIN_WINDOW` apart, which is enough to meet every window that counts. */
export const openingsOf = (state: State, allows?: ShotFilter): Map<Cell, Window[]> =>
  scanAims(state, -MAX_AIM + (MAX_AIM % MIN_WINDOW), MIN_WINDOW, allows);

/** The exact window that an aim lies in, followed outward until it is `enough` wide. */
export function windowAround(state: State, aim: Aim, enough = 2 * MAX_AIM): Window {
  const cell = landingCell(state, aim);
  let first = aim;
  let last = aim;
  while (last - first < enough && first > -MAX_AIM && landingCell(state, first - 1) === cell) first--;
  while (last - first < enough && last < MAX_AIM && landingCell(state, last + 1) === cell) last++;
  return { first, last };
}

/** An aim in the widest of a cell's rough windows that a person can hit, if there is one. */
export function humanAim(state: State, windows: readonly Window[]): Aim | undefined {
  return windows
    .toSorted((a, b) => widthOf(b) - widthOf(a))
    .map(({ first }) => first)
    .find((aim) => widthOf(windowAround(state, aim, MIN_WINDOW)) >= MIN_WINDOW);
}
