export const COLUMNS = 96;
export const ROWS = 64;
export const CELL_COUNT = COLUMNS * ROWS;

/** What each cell holds, row by row. */
export type Ground = Uint8Array;

export const OPEN = 0;
/** Part of the fence that is being drawn. */
export const FENCE = 1;
/** The outer wall and the islands. */
export const ROCK = 2;
/** A fence that was closed. */
export const WALL = 3;
export const LAND = 4;
export const SLOW_LAND = 5;

export const isSolid = (kind: number): boolean => kind >= ROCK;
export const isClaimed = (kind: number): boolean => kind >= WALL;

/** Quarter turns clockwise from up. */
export type Direction = 0 | 1 | 2 | 3;
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export const DIRECTIONS: readonly Direction[] = [UP, RIGHT, DOWN, LEFT];
/** In the order of `Direction`. */
export const DIRECTION_IDS = ["up", "right", "down", "left"] as const;

/** The direction that is nearest to a slanting move. */
export function mainDirection(right: number, down: number): Direction {
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? RIGHT : LEFT;
  return down > 0 ? DOWN : UP;
}

export const turned = (direction: Direction, quarters: number): Direction => ((direction + quarters) & 3) as Direction;

/** The same way once rows and columns have swapped: up becomes left, and right becomes down. */
export const transposed = (direction: Direction): Direction => (LEFT - direction) as Direction;

/** Stands for any cell beyond the outer wall. */
export const OUTSIDE = -1;

export const cellAt = (column: number, row: number): number => row * COLUMNS + column;
export const columnOf = (cell: number): number => cell % COLUMNS;
export const rowOf = (cell: number): number => (cell / COLUMNS) | 0;

export function neighbour(cell: number, direction: Direction): number {
  if (direction === UP) return cell < COLUMNS ? OUTSIDE : cell - COLUMNS;
  if (direction === DOWN) return cell >= CELL_COUNT - COLUMNS ? OUTSIDE : cell + COLUMNS;
  if (direction === LEFT) return columnOf(cell) === 0 ? OUTSIDE : cell - 1;
  return columnOf(cell) === COLUMNS - 1 ? OUTSIDE : cell + 1;
}

export const solidAt = (ground: Ground, cell: number): boolean => cell !== OUTSIDE && isSolid(ground[cell]);

/** Open ground, whether or not a fence is being drawn across it. */
export const openAt = (ground: Ground, cell: number): boolean => cell !== OUTSIDE && !isSolid(ground[cell]);

export const stepsBetween = (a: number, b: number): number =>
  Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b));

export function fillBlock(ground: Ground, kind: number, corner: number, width: number, height: number): void {
  for (let start = corner; start < corner + height * COLUMNS; start += COLUMNS) ground.fill(kind, start, start + width);
}

/** Open ground inside the outer wall. */
export function emptyGround(): Ground {
  const ground = new Uint8Array(CELL_COUNT).fill(ROCK);
  fillBlock(ground, OPEN, cellAt(1, 1), COLUMNS - 2, ROWS - 2);
  return ground;
}
