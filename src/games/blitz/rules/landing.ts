import { createFlood } from "../../../core/flood.ts";
import { type Board, type Cell, COLOUR_COUNT, type Colour, EMPTY, forEachNeighbour } from "./board.ts";
import { MAX_PUZZLE_COLUMNS, MAX_PUZZLE_ROWS } from "./options.ts";

export const RAINBOW = COLOUR_COUNT;
export const BOMB = COLOUR_COUNT + 1;

/** What the shooter holds: a colour or a special. */
export type Ammo = Colour | typeof RAINBOW | typeof BOMB;

export const isSpecial = (ammo: Ammo): boolean => ammo >= COLOUR_COUNT;

const MIN_MATCH = 3;

export interface Landing {
  /** Nearest first, starting with the bubble that landed. */
  popped: Cell[];
  dropped: Cell[];
}

/** The widest puzzle is the largest board of any mode. */
const flood = createFlood(MAX_PUZZLE_COLUMNS * (MAX_PUZZLE_ROWS + 1));

/** The cells joined to the seeds through neighbours that `joins` accepts. The next call overwrites them. */
function spread(board: Board, seeds: Cell[], joins: (from: Cell, to: Cell) => boolean): Int32Array {
  return flood.fill(seeds, (from, visit) =>
    forEachNeighbour(board, from, (to) => {
      if (joins(from, to)) visit(to);
    }),
  );
}

function struckBy(board: Board, cell: Cell, ammo: Ammo): Cell[] {
  const { cells } = board;
  if (ammo === BOMB) {
    const inner = [cell];
    forEachNeighbour(board, cell, (neighbour) => inner.push(neighbour));
    const blast = spread(board, [cell], (from) => inner.includes(from));
    return [...blast].filter((struck) => cells[struck] !== EMPTY);
  }
  const group = spread(board, [cell], (from, to) =>
    cells[from] === RAINBOW ? cells[to] !== EMPTY : cells[to] === cells[from],
  );
  return ammo === RAINBOW || group.length >= MIN_MATCH ? [...group] : [];
}

/** The bubbles that hang from nothing. */
export function cutOffFromCeiling(board: Board): Cell[] {
  const { cells, columns } = board;
  const topRow: Cell[] = [];
  for (let cell = 0; cell < columns; cell++) if (cells[cell] !== EMPTY) topRow.push(cell);
  spread(board, topRow, (_, to) => cells[to] !== EMPTY);
  const loose: Cell[] = [];
  for (let cell = columns; cell < cells.length; cell++) {
    if (cells[cell] !== EMPTY && !flood.reached(cell)) loose.push(cell);
  }
  return loose;
}

function remove(board: Board, cells: Cell[]): void {
  for (const cell of cells) board.cells[cell] = EMPTY;
}

export function land(board: Board, cell: Cell, ammo: Ammo): Landing {
  board.cells[cell] = ammo;
  const popped = struckBy(board, cell, ammo);
  if (popped.length === 0) return { popped, dropped: [] };
  remove(board, popped);
  const dropped = cutOffFromCeiling(board);
  remove(board, dropped);
  return { popped, dropped };
}
