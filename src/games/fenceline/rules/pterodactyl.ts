import { COLUMNS, cellAt, FENCE, type Ground, isSolid, OPEN } from "./grid.ts";
import type { Pterodactyl } from "./state.ts";

export const cellUnder = ({ x, y }: Pterodactyl): number => cellAt(x | 0, y | 0);

/** Returns the hardest thing under a square body: solid ground, else fence, else open ground. */
function hardestUnder(ground: Ground, centre: number, reach = 1): number {
  let hardest = OPEN;
  for (let middle = centre - reach * COLUMNS; middle <= centre + reach * COLUMNS; middle += COLUMNS) {
    for (let cell = middle - reach; cell <= middle + reach; cell++) hardest = Math.max(hardest, ground[cell]);
  }
  return hardest;
}

export const touchesFence = (ground: Ground, pterodactyl: Pterodactyl): boolean =>
  hardestUnder(ground, cellUnder(pterodactyl), pterodactyl.reach) === FENCE;

function moveTo(ground: Ground, pterodactyl: Pterodactyl, x: number, y: number): boolean {
  const cell = cellAt(x | 0, y | 0);
  if (cell !== cellUnder(pterodactyl) && isSolid(hardestUnder(ground, cell, pterodactyl.reach))) return false;
  pterodactyl.x = x;
  pterodactyl.y = y;
  return true;
}

/**
 * Flies for one tick, bouncing off all that is solid. It moves along one axis at a time and by
 * at most a cell, so it skips nothing at any speed. With `stopsAtFence` it ends on a fence that it meets.
 */
export function fly(ground: Ground, pterodactyl: Pterodactyl, stopsAtFence: boolean): void {
  const hops = Math.ceil(Math.max(Math.abs(pterodactyl.speedX), Math.abs(pterodactyl.speedY)));
  for (let hop = 0; hop < hops; hop++) {
    if (stopsAtFence && touchesFence(ground, pterodactyl)) return;
    const { x, y, speedX, speedY } = pterodactyl;
    if (!moveTo(ground, pterodactyl, x + speedX / hops, y)) pterodactyl.speedX = -speedX;
    if (stopsAtFence && touchesFence(ground, pterodactyl)) return;
    if (!moveTo(ground, pterodactyl, pterodactyl.x, y + speedY / hops)) pterodactyl.speedY = -speedY;
  }
}
