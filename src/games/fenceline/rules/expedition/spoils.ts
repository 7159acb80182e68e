import { closeFence, openGroundFrom } from "../claim.ts";
import { OPEN } from "../grid.ts";
import { cellUnder } from "../pterodactyl.ts";
import type { Arena, Crate, Event, Fence, Pterodactyl } from "../state.ts";
import type { ExpeditionState } from "./tuning.ts";

/** A stretch of open ground, and the pterodactyls in it. */
interface Pen {
  cells: number;
  flock: Pterodactyl[];
}

/** Largest first. An open fence parts pens as it will once it is closed. */
function pensOf({ ground, pterodactyls }: Arena): Pen[] {
  const pens: Pen[] = [];
  for (const pterodactyl of pterodactyls) {
    if (pens.some(({ flock }) => flock.includes(pterodactyl))) continue;
    const cells = openGroundFrom(ground, [cellUnder(pterodactyl)]);
    pens.push({ cells: cells.length, flock: pterodactyls.filter((other) => cells.includes(cellUnder(other))) });
  }
  return pens.sort((a, b) => b.cells - a.cells);
}

function catchFoe(
  state: ExpeditionState,
  foe: "pterodactyl" | "wasp" | "spitter",
  cell: number,
  events: Event[],
): void {
  const points = state.expeditionTuning.catchPoints * state.multiplier;
  state.score += points;
  events.push({ type: "caught", foe, cell, points });
}

/** Each parting raises the multiplier. Those in a small pen are caught, but the largest always stays open. */
function partPterodactyls(state: ExpeditionState, events: Event[]): void {
  const { arena, expeditionTuning } = state;
  const pens = pensOf(arena);
  const multiplier = pens.length + state.expedition.cages;
  if (multiplier > state.multiplier) {
    state.multiplier = multiplier;
    events.push({ type: "parted", cell: arena.player.cell, multiplier });
  }
  for (const { cells, flock } of pens.slice(1)) {
    if (100 * cells > expeditionTuning.cagePercent * arena.openAtStart) continue;
    state.expedition.cages++;
    arena.pterodactyls = arena.pterodactyls.filter((pterodactyl) => !flock.includes(pterodactyl));
    for (const pterodactyl of flock) catchFoe(state, "pterodactyl", cellUnder(pterodactyl), events);
  }
}

function openCrate({ expedition, expeditionTuning }: ExpeditionState, crate: Crate, events: Event[]): void {
  if (crate.power === "speed") expedition.speedTicks = expeditionTuning.speedTicks;
  else if (crate.power === "freeze") expedition.freezeTicks = expeditionTuning.freezeTicks;
  else expedition.hasShield = true;
  events.push({ type: "crateOpened", ...crate });
}

/** Closes a fence, and takes all that it has shut in. */
export function closeAndCollect(state: ExpeditionState, fence: Fence, events: Event[]): void {
  const { arena, expedition } = state;
  function leftOutside<Thing extends { cell: number }>(things: Thing[], take: (thing: Thing) => void): Thing[] {
    for (const thing of things) if (arena.ground[thing.cell] !== OPEN) take(thing);
    return things.filter(({ cell }) => arena.ground[cell] === OPEN);
  }
  partPterodactyls(state, events);
  closeFence(state, fence, events);
  expedition.wasps = leftOutside(expedition.wasps, ({ cell }) => catchFoe(state, "wasp", cell, events));
  expedition.spitters = leftOutside(expedition.spitters, ({ cell }) => catchFoe(state, "spitter", cell, events));
  expedition.crates = leftOutside(expedition.crates, (crate) => openCrate(state, crate, events));
  expedition.shots = expedition.shots.filter((shot) => arena.ground[cellUnder(shot)] === OPEN);
}
