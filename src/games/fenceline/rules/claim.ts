import { createFlood } from "../../../core/flood.ts";
import { percentOf } from "./arena.ts";
import { keepToEdge } from "./crawler.ts";
import { CELL_COUNT, COLUMNS, type Ground, LAND, OPEN, SLOW_LAND, WALL } from "./grid.ts";
import { cellUnder } from "./pterodactyl.ts";
import type { Arena, Event, Fence, State } from "./state.ts";

const flood = createFlood(CELL_COUNT);

export const isSlowFence = (fence: Fence): boolean => fence.slowCells === fence.cells.length;

/** Its result lasts until the next call. Open ground never lies on the outer wall, so every cell of it has four neighbours. */
export function openGroundFrom(ground: Ground, cells: readonly number[]): Int32Array {
  return flood.fill(cells, (cell, visit) => {
    if (ground[cell - 1] === OPEN) visit(cell - 1);
    if (ground[cell + 1] === OPEN) visit(cell + 1);
    if (ground[cell - COLUMNS] === OPEN) visit(cell - COLUMNS);
    if (ground[cell + COLUMNS] === OPEN) visit(cell + COLUMNS);
  });
}

/** Returns 1 if the cell pays, which it does only the first time. */
function claimCell(arena: Arena, cell: number, kind: number): number {
  const pays = 1 - arena.paid[cell];
  arena.ground[cell] = kind;
  arena.paid[cell] = 1;
  arena.claimed++;
  return pays;
}

function catchMoles(state: State, events: Event[]): void {
  const { arena, tuning } = state;
  for (const { cell } of arena.moles) {
    if (arena.ground[cell] === OPEN) continue;
    state.score += tuning.molePoints;
    events.push({ type: "moleCaught", cell, points: tuning.molePoints });
  }
  arena.moles = arena.moles.filter(({ cell }) => arena.ground[cell] === OPEN);
}

/** The fence becomes wall, and all open ground that no pterodactyl can reach becomes land. */
export function closeFence(state: State, fence: Fence, events: Event[]): void {
  const { arena, tuning } = state;
  const { ground, claimed: claimedBefore } = arena;
  const slow = isSlowFence(fence);
  let paying = 0;
  for (const cell of fence.cells) paying += claimCell(arena, cell, WALL);
  arena.fence = undefined;

  openGroundFrom(ground, arena.pterodactyls.map(cellUnder));
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    if (ground[cell] === OPEN && !flood.reached(cell)) paying += claimCell(arena, cell, slow ? SLOW_LAND : LAND);
  }

  const cells = arena.claimed - claimedBefore;
  const points = tuning.claimPoints(paying) * (slow ? tuning.slowFactor : 1) * state.multiplier;
  state.score += points;
  state.biggestClaimPercent = Math.max(state.biggestClaimPercent, percentOf(arena, cells));
  events.push({ type: "claimed", fence: fence.cells, cells, points, slow });
  catchMoles(state, events);
  for (const crawler of arena.crawlers) keepToEdge(ground, crawler, tuning.dazedTicks);
}
