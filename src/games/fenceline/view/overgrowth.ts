import { createFlood } from "../../../core/flood.ts";
import { range } from "../../../core/numbers.ts";
import { CELL_COUNT, DIRECTIONS, emptyGround, type Ground, neighbour, ROCK } from "../rules/grid.ts";

/** For each cell at the foot of rock, the rock that is nearer to it than to any other. The outer wall is left out. */
export function nearestRock(ground: Ground): Map<number, number[]> {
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
        rocks.set(feet[cell], [...(rocks.get(feet[cell]) ?? []), rock]);
        visit(rock);
      }
    },
  );
  return rocks;
}
