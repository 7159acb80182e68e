import { createFlood } from "../../../core/flood.ts";
import { keepToEdge } from "./crawler.ts";
import { CELL_COUNT, COLUMNS, LAND, OPEN, SLOW_LAND, WALL } from "./grid.ts";
import { cellUnder } from "./pterodactyl.ts";
import { percentOf } from "./stage.ts";
import type { Event, Fence, Stage, State } from "./state.ts";

const flood = createFlood(CELL_COUNT);

export const isSlowFence = (fence: Fence): boolean => fence.slowCells === fence.cells.length;

/** Open ground never lies on the outer wall, so every cell of it has four neighbours. */
function floodFromPterodactyls({ ground, pterodactyls }: Stage): void {
  flood.fill(pterodactyls.map(cellUnder), (cell, visit) => {
    if (ground[cell - 1] === OPEN) visit(cell - 1);
    if (ground[cell + 1] === OPEN) visit(cell + 1);
    if (ground[cell - COLUMNS] === OPEN) visit(cell - COLUMNS);
    if (ground[cell + COLUMNS] === OPEN) visit(cell + COLUMNS);
  });
}

/** Returns 1 if the cell pays, which it does only the first time. */
function claimCell(stage: Stage, cell: number, kind: number): number {
  const pays = 1 - stage.paid[cell];
  stage.ground[cell] = kind;
  stage.paid[cell] = 1;
  stage.claimed++;
  return pays;
}

function catchMoles(state: State, events: Event[]): void {
  const { stage, tuning } = state;
  for (const { cell } of stage.moles) {
    if (stage.ground[cell] === OPEN) continue;
    state.score += tuning.molePoints;
    events.push({ type: "moleCaught", cell, points: tuning.molePoints });
  }
  stage.moles = stage.moles.filter(({ cell }) => stage.ground[cell] === OPEN);
}

/** The fence becomes wall, and all open ground that no pterodactyl can reach becomes land. */
export function closeFence(state: State, fence: Fence, events: Event[]): void {
  const { stage, tuning } = state;
  const { ground, claimed: claimedBefore } = stage;
  const slow = isSlowFence(fence);
  let paying = 0;
  for (const cell of fence.cells) paying += claimCell(stage, cell, WALL);
  stage.fence = undefined;

  floodFromPterodactyls(stage);
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    if (ground[cell] === OPEN && !flood.reached(cell)) paying += claimCell(stage, cell, slow ? SLOW_LAND : LAND);
  }

  const cells = stage.claimed - claimedBefore;
  const points = tuning.claimPoints(paying) * (slow ? tuning.slowFactor : 1);
  state.score += points;
  state.biggestClaimPercent = Math.max(state.biggestClaimPercent, percentOf(stage, cells));
  events.push({ type: "claimed", fence: fence.cells, cells, points, slow });
  catchMoles(state, events);
  for (const crawler of stage.crawlers) keepToEdge(ground, crawler, tuning.dazedTicks);
}
