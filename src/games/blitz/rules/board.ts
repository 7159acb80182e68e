import { clamp, range } from "../../../core/numbers.ts";

/** Lengths are in bubble radii, from the top left corner of the well. */
export const ROW_HEIGHT = Math.sqrt(3);
export const EMPTY = -1;
export const COLOUR_COUNT = 8;

/** `row * columns + column`. The last cell of a short row does not exist, and is always empty. */
export type Cell = number;
export type Colour = number;

/** A honeycomb whose rows are long and short in turn. */
export interface Board {
  /** The bubbles in a long row. */
  readonly columns: number;
  /** A bubble this many rows below the top of the well ends the game. */
  readonly losingRow: number;
  /** A colour or `EMPTY` for each cell, from the row that touches the ceiling downward. */
  readonly cells: Int8Array;
  /** Flips with each new row, so that every bubble keeps its place and its neighbours. */
  topRowIsShort: boolean;
  /** How many rows the ceiling has sunk. */
  sunkRows: number;
}

export function emptyBoard(columns: number, losingRow: number): Board {
  const cells = new Int8Array(columns * (losingRow + 1)).fill(EMPTY);
  return { columns, losingRow, cells, topRowIsShort: false, sunkRows: 0 };
}

/** Reads rows such as `01-2`, top first: a digit is a colour, and anything else is empty. */
export function boardFromRows(rows: readonly string[], losingRow: number): Board {
  const board = emptyBoard(rows[0].length, losingRow);
  rows.forEach((text, row) => {
    for (const { 0: digit, index } of text.matchAll(/\d/g)) board.cells[row * board.columns + index] = Number(digit);
  });
  return board;
}

export const copyBoard = (board: Board): Board => ({ ...board, cells: board.cells.slice() });

export const rowOf = (board: Board, cell: Cell): number => (cell / board.columns) | 0;

/** 1 for a short row, which starts a radius further in; 0 for a long one. */
export const indentOf = (board: Board, row: number): number => (row + (board.topRowIsShort ? 1 : 0)) & 1;

export const rowLength = (board: Board, row: number): number => board.columns - indentOf(board, row);

/** The height of the centres in a row that lies `depth` rows below the top of the well. */
export const depthY = (depth: number): number => 1 + depth * ROW_HEIGHT;

export const cellX = (board: Board, cell: Cell): number =>
  1 + 2 * (cell % board.columns) + indentOf(board, rowOf(board, cell));

export const cellY = (board: Board, cell: Cell): number => depthY(rowOf(board, cell) + board.sunkRows);

function nearestInRow(board: Board, row: number, x: number): Cell {
  return row * board.columns + clamp(Math.floor((x - indentOf(board, row)) / 2), 0, rowLength(board, row) - 1);
}

export function nearestCell(board: Board, x: number, y: number): Cell {
  const row = clamp(Math.floor((y - 1) / ROW_HEIGHT) - board.sunkRows, 0, board.losingRow - 1);
  const above = nearestInRow(board, row, x);
  const below = nearestInRow(board, row + 1, x);
  return squaredDistance(board, above, x, y) <= squaredDistance(board, below, x, y) ? above : below;
}

function squaredDistance(board: Board, cell: Cell, x: number, y: number): number {
  const across = cellX(board, cell) - x;
  const down = cellY(board, cell) - y;
  return across * across + down * down;
}

/** Visits the cells, up to six, that touch a cell. */
export function forEachNeighbour(board: Board, cell: Cell, visit: (neighbour: Cell) => void): void {
  const { columns } = board;
  const row = rowOf(board, cell);
  const column = cell - row * columns;
  const indent = indentOf(board, row);
  if (column > 0) visit(cell - 1);
  if (column < columns - indent - 1) visit(cell + 1);
  const touchesLeft = column + indent > 0;
  const touchesRight = column < columns - 1;
  if (row > 0) {
    if (touchesLeft) visit(cell - columns + indent - 1);
    if (touchesRight) visit(cell - columns + indent);
  }
  if (row < board.losingRow) {
    if (touchesLeft) visit(cell + columns + indent - 1);
    if (touchesRight) visit(cell + columns + indent);
  }
}

export const filledCells = (board: Board): Cell[] =>
  range(board.cells.length).filter((cell) => board.cells[cell] !== EMPTY);

/** The lowest row that holds a bubble, or -1 on an empty board. */
export function lowestRow(board: Board): number {
  for (let cell = board.cells.length - 1; cell >= 0; cell--) {
    if (board.cells[cell] !== EMPTY) return rowOf(board, cell);
  }
  return -1;
}

export const isCleared = (board: Board): boolean => lowestRow(board) < 0;

/** How many rows lie between the lowest bubble and the one that ends the game; negative once it is reached. */
export const spareRows = (board: Board): number => board.losingRow - board.sunkRows - lowestRow(board) - 1;

export function coloursOn({ cells }: Board): Colour[] {
  let present = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== EMPTY) present |= 1 << cells[cell];
  const colours: Colour[] = [];
  for (let colour = 0; colour < COLOUR_COUNT; colour++) if (present & (1 << colour)) colours.push(colour);
  return colours;
}

/** Moves every bubble down a row, and fills the row that opens at the top. */
export function pushRow(board: Board, pick: () => Colour): void {
  board.cells.copyWithin(board.columns, 0).fill(EMPTY, 0, board.columns);
  board.topRowIsShort = !board.topRowIsShort;
  for (let cell = 0; cell < rowLength(board, 0); cell++) board.cells[cell] = pick();
}
