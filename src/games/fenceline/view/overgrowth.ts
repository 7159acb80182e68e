import { createFlood } from "../../../core/flood.ts";
import { range } from "../../../core/numbers.ts";
import { spriteFamily } from "../../../platform/drawing/sprite.ts";
import { type MapId, mapOf } from "../rules/expedition/maps.ts";
import { CELL_COUNT, DIRECTIONS, emptyGround, neighbour, ROCK } from "../rules/grid.ts";

/** For each cell at the foot of rock, the rock that is nearer to it than to any other. The outer wall is left out. */
export type Overgrowth = ReadonlyMap<number, readonly number[]>;

/** Rock never changes, so it is worked out once for a map. */
export const overgrowthOf = spriteFamily((map: MapId): Overgrowth => {
  const { ground } = mapOf(map);
  const outerWall = emptyGround();
  const flood = createFlood(CELL_COUNT);
  const feet = range(CELL_COUNT);
  const rocks = new Map<number, number[]>();
  flood.fill(
    feet.filter((cell) => ground[cell] !== ROCK),
    (cell, visit) => {
      for (const direction of DIRECTIONS) {
        const rock = neighbour(cell, direction);
        if (flood.reached(rock) || outerWall[rock] === ROCK) continue;
        feet[rock] = feet[cell];
        const behind = rocks.get(feet[cell]) ?? [];
        behind.push(rock);
        rocks.set(feet[cell], behind);
        visit(rock);
      }
    },
  );
  return rocks;
});
