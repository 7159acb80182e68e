import { type Random, randomBelow, randomBetween, randomItem } from "../../../core/random.ts";
import { DIRECTIONS, type Direction, type Ground, neighbour, OPEN, solidAt, turned } from "../rules/grid.ts";
import type { Arena } from "../rules/state.ts";

/** Cells to step through, and roughly how much ground that would claim. */
export interface Route {
  cells: number[];
  gain: number;
}

const LONGEST_WALK = 50;
const LONGEST_SIDE = 64;

/** Short sides are tried more often than long ones. */
const sideLength = (random: Random): number => 2 + randomBelow(random, randomBetween(random, 1, LONGEST_SIDE));

function openRun(ground: Ground, from: number, direction: Direction, limit: number): number {
  let length = 0;
  for (let cell = neighbour(from, direction); length < limit && ground[cell] === OPEN; length++) {
    cell = neighbour(cell, direction);
  }
  return length;
}

/** Makes up a route: a walk to the edge, then out, across and back, cut short by the first wall that it meets. */
export function inventRoute({ ground, player, fence }: Arena, random: Random): Route | undefined {
  const cells: number[] = [];
  let here = player.cell;
  function go(direction: Direction, steps: number): void {
    for (let step = 0; step < steps; step++) {
      here = neighbour(here, direction);
      cells.push(here);
    }
  }

  for (let legs = fence ? 0 : randomBelow(random, 3); legs > 0; legs--) {
    const direction = randomItem(random, DIRECTIONS);
    let left = randomBetween(random, 1, LONGEST_WALK);
    while (left-- > 0 && solidAt(ground, neighbour(here, direction))) go(direction, 1);
  }
  const ways = DIRECTIONS.filter((direction) => ground[neighbour(here, direction)] === OPEN);
  if (ways.length === 0) return fence ? undefined : { cells, gain: 0 };

  const out = randomItem(random, ways);
  const across = turned(out, randomBelow(random, 2) ? 1 : -1);
  const sides: [Direction, number][] = [
    [out, sideLength(random)],
    [across, sideLength(random)],
    [turned(out, 2), Number.POSITIVE_INFINITY],
  ];
  let gain = 0;
  for (const [direction, length] of sides) {
    const steps = openRun(ground, here, direction, length);
    go(direction, steps);
    if (direction === out) {
      for (const cell of cells.slice(-steps)) gain += 1 + openRun(ground, cell, across, sides[1][1]);
    }
    if (steps === length) continue;
    go(direction, 1);
    break;
  }
  return solidAt(ground, here) ? { cells, gain } : undefined;
}

/** Back along the open fence, taking it up. */
export const retreat = ({ fence }: Arena): Route => ({
  cells: fence ? [fence.post, ...fence.cells.slice(0, -1)].reverse() : [],
  gain: 0,
});
