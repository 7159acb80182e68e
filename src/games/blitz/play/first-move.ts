import type { Player } from "../../../platform/cabinet.ts";
import type { Point } from "../../../platform/drawing/geometry.ts";
import { type Beat, dragThrough, tapAt } from "../../../platform/input/first-move.ts";
import { AIMS_PER_DEGREE, type Aim, MAX_AIM, rightwardOf, upwardOf } from "../rules/aim.ts";
import { cellY, copyBoard } from "../rules/board.ts";
import type { Spot } from "../rules/flight.ts";
import { type Ammo, land } from "../rules/landing.ts";
import { isBanked, landingCell } from "../rules/rules.ts";
import type { State } from "../rules/state.ts";
import { middleOf, scanAims, widthOf } from "../solver/openings.ts";
import type { Layout } from "../view/layout.ts";

function isStraight(state: State, aim: Aim): boolean {
  const path: Spot[] = [];
  landingCell(state, aim, path);
  return !isBanked(path);
}

/** The easiest straight shot that pops, after a swap if only the next bubble has one. Failing that, the easiest of all. */
export function easiestShot(state: State): { aim: Aim; swaps: boolean } {
  const shots = [...scanAims(state, -MAX_AIM, AIMS_PER_DEGREE, isStraight)]
    .flatMap(([cell, windows]) => windows.map((window) => ({ cell, window })))
    .sort((a, b) => widthOf(b.window) - widthOf(a.window));
  const popWith = (ammo: Ammo): (typeof shots)[number] | undefined =>
    shots.find(({ cell }) => land(copyBoard(state.board), cell, ammo).popped.length > 1);
  const [loaded, next] = [state.loaded, state.next].map(popWith);
  return { aim: middleOf((loaded ?? next ?? shots[0]).window), swaps: !loaded && next !== undefined };
}

export function firstMove(
  state: State,
  { origin, shooter, next }: Layout,
  { device, calm }: Player,
): Beat[] | undefined {
  if (state.shots > 0) return undefined;
  const { aim, swaps } = easiestShot(state);
  const reach = (shooter.y - cellY(state.board, landingCell(state, aim))) / upwardOf(aim);
  const along = (towards: Aim, share: number): Point => ({
    x: origin.x + shooter.x + rightwardOf(towards) * reach * share,
    y: origin.y + shooter.y - upwardOf(towards) * reach * share,
  });
  const [near, target] = [along(aim, 0.4), along(aim, 1)];
  if (device === "touch" || device === "mouse") {
    const swap = swaps ? tapAt({ x: origin.x + next.x, y: origin.y + next.y }) : [];
    // A still picture holds one gesture. The shot follows once the swap is made.
    if (swaps && calm) return swap;
    return [...swap, ...(device === "touch" ? dragThrough([near, target]) : [near, ...tapAt(target)])];
  }
  return [
    along(0, 0.4),
    ...(swaps ? [{ ...along(0, 0.4), command: "swap" }] : []),
    { ...near, command: aim < 0 ? "left" : "right" },
    { ...target, command: "shoot" },
  ];
}
