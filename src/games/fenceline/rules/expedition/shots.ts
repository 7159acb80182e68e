import { perTick } from "../../../../core/rules.ts";
import { columnOf, type Ground, isSolid, rowOf } from "../grid.ts";
import { cellUnder } from "../pterodactyl.ts";
import type { Shot } from "../state.ts";

/** A direction, of any length but none. */
export type Way = readonly [right: number, down: number];

/** Each way with its three quarter turns. */
export const allRound = (...ways: Way[]): Way[] =>
  ways.flatMap(([x, y]): Way[] => [
    [x, y],
    [-y, x],
    [-x, -y],
    [y, -x],
  ]);

export const CROSS = allRound([1, 0]);

export function shotFrom(cell: number, [right, down]: Way, cellsASecond: number): Shot {
  const scale = perTick(cellsASecond) / Math.sqrt(right * right + down * down);
  return { x: columnOf(cell) + 0.5, y: rowOf(cell) + 0.5, speedX: right * scale, speedY: down * scale };
}

/** Returns whether it is still in the air. It moves less than a cell a tick, so it cannot slip through a fence. */
export function moveShot(ground: Ground, shot: Shot): boolean {
  shot.x += shot.speedX;
  shot.y += shot.speedY;
  return !isSolid(ground[cellUnder(shot)]);
}
