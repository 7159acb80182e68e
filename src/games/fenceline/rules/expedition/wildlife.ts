import { TICKS_PER_SECOND } from "../../../../core/rules.ts";
import { columnOf, DIRECTIONS, FENCE, mainDirection, neighbour, OPEN, rowOf, stepsBetween, UP } from "../grid.ts";
import { cellUnder } from "../pterodactyl.ts";
import type { Event, Foe, Spitter, Wasp } from "../state.ts";
import { stepIsDue } from "../walker.ts";
import { CROSS, moveShot, shotFrom } from "./shots.ts";
import type { ExpeditionState } from "./tuning.ts";

export const waspAt = (cell: number): Wasp => ({ cell, nest: cell, heading: UP, waitTicks: 0 });

/** It makes for a player who is out in the open, and otherwise for its nest. A fence is in its way like a wall. */
function buzz({ arena, expeditionTuning }: ExpeditionState, wasp: Wasp): void {
  if (!stepIsDue(wasp)) return;
  const { cell } = wasp;
  const goal = arena.fence ? arena.player.cell : wasp.nest;
  const straightest = mainDirection(columnOf(goal) - columnOf(cell), rowOf(goal) - rowOf(cell));
  const heading = [straightest, ...DIRECTIONS].find((way) => {
    const next = neighbour(cell, way);
    return arena.ground[next] === OPEN && stepsBetween(next, goal) < stepsBetween(cell, goal);
  });
  if (heading === undefined) return;
  wasp.heading = heading;
  wasp.cell = neighbour(cell, heading);
  wasp.waitTicks += TICKS_PER_SECOND / (arena.fence ? expeditionTuning.waspSpeed : expeditionTuning.waspHomingSpeed);
}

function spit({ expedition, expeditionTuning }: ExpeditionState, spitter: Spitter, events: Event[]): void {
  if (--spitter.waitTicks > 0) return;
  spitter.waitTicks = expeditionTuning.spitTicks;
  expedition.shots.push(...CROSS.map((way) => shotFrom(spitter.cell, way, expeditionTuning.shotSpeed)));
  events.push({ type: "spat" });
}

export function moveWildlife(state: ExpeditionState, events: Event[]): void {
  const { arena, expedition } = state;
  for (const wasp of expedition.wasps) buzz(state, wasp);
  for (const spitter of expedition.spitters) spit(state, spitter, events);
  expedition.shots = expedition.shots.filter((shot) => moveShot(arena.ground, shot));
}

/** None of them can harm a player who is on solid ground. */
export function wildAttacker({ arena, expedition }: ExpeditionState): Foe | undefined {
  if (!arena.fence) return undefined;
  const touches = ({ cell }: Wasp | Spitter): boolean => stepsBetween(cell, arena.player.cell) <= 1;
  if (expedition.wasps.some(touches)) return "wasp";
  if (expedition.spitters.some(touches)) return "spitter";
  if (!expedition.shots.some((shot) => arena.ground[cellUnder(shot)] === FENCE)) return undefined;
  return expedition.boss ? "boss" : "spitter";
}
