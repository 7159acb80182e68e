import { randomBelow, randomItem } from "../../../core/random.ts";
import { TICKS_PER_SECOND } from "../../../core/rules.ts";
import { DIRECTIONS, type Direction, isClaimed, neighbour, OPEN, turned } from "./grid.ts";
import type { Arena, Event, State, Walker } from "./state.ts";
import { stepIsDue } from "./walker.ts";

/** On average, a mole with no land in sight turns once in this many steps. */
const WANDER_STEPS = 12;

/** Land that nobody stands on, and that holds up no fence. */
export function canGnaw({ ground, player, fence, crawlers }: Arena, cell: number): boolean {
  if (!isClaimed(ground[cell]) || cell === player.cell || cell === fence?.post) return false;
  return crawlers.every((crawler) => crawler.cell !== cell);
}

/** The way to the nearest land in a straight line, if there is any. */
function sniff(arena: Arena, mole: Walker): Direction | undefined {
  const first = randomItem(arena.moleRandom, DIRECTIONS);
  let best: Direction | undefined;
  let bestSteps = Number.POSITIVE_INFINITY;
  for (let quarters = 0; quarters < 4; quarters++) {
    const direction = turned(first, quarters);
    let cell = neighbour(mole.cell, direction);
    let steps = 0;
    for (; arena.ground[cell] === OPEN && steps < bestSteps; steps++) cell = neighbour(cell, direction);
    if (steps >= bestSteps || !canGnaw(arena, cell)) continue;
    best = direction;
    bestSteps = steps;
  }
  return best;
}

/** A bite takes the cell ahead and the two beside that. */
function bite(arena: Arena, ahead: number, heading: Direction, events: Event[]): void {
  for (const cell of [ahead, neighbour(ahead, turned(heading, 1)), neighbour(ahead, turned(heading, -1))]) {
    if (!canGnaw(arena, cell)) continue;
    arena.ground[cell] = OPEN;
    arena.claimed--;
  }
  events.push({ type: "gnawed", cell: ahead });
}

export function burrow({ arena, tuning }: State, mole: Walker, events: Event[]): void {
  if (!stepIsDue(mole)) return;
  const { ground, moleRandom } = arena;
  const wanders = ground[neighbour(mole.cell, mole.heading)] !== OPEN || randomBelow(moleRandom, WANDER_STEPS) === 0;
  mole.heading = sniff(arena, mole) ?? (wanders ? randomItem(moleRandom, DIRECTIONS) : mole.heading);

  const ahead = neighbour(mole.cell, mole.heading);
  const bites = canGnaw(arena, ahead);
  if (bites) bite(arena, ahead, mole.heading, events);
  if (ground[ahead] === OPEN) mole.cell = ahead;
  mole.waitTicks += bites ? tuning.moleBiteTicks : TICKS_PER_SECOND / tuning.moleSpeed;
}
