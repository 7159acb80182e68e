import { range } from "../../../core/numbers.ts";

export const MAX_SIDE = 30;
export const MAX_COLOURS = 9;
export const EMPTY = 0;
export const MIN_GROUP = 2;
export const CLEAR_BONUS = 1000;

/** A group of n is worth (n - scoring)²: 2 is the usual rule, and 1 is Same Game's `s1`. */
export type Scoring = 1 | 2;

/** `x` counts from the left and `y` from the bottom, both from 0. */
export type Move = readonly [x: number, y: number];

/** Always settled: no bubble is above a gap, and no empty column is left of a filled one. */
export interface Board {
  readonly width: number;
  readonly height: number;
  /** The highest colour that it began with. */
  readonly colours: number;
  /**
   * Sets of rows, as bits with the bottom row lowest. A column is one word for its filled rows, then one for each
   * colour. An empty column stands on either side, so every column has two neighbours.
   */
  readonly words: Int32Array;
}

/** Joined bubbles of one colour. Made once and filled again and again, so that a search allocates nothing. */
export interface Group {
  colour: number;
  size: number;
  left: number;
  right: number;
  /** Its rows in each column from `left` to `right`. */
  readonly rows: Int32Array;
}

export const groupPoints = (size: number, scoring: Scoring): number => (size - scoring) * (size - scoring);

/** Where column `x` begins in `words`. */
export const columnStart = (board: Board, x: number): number => (x + 1) * (board.colours + 1);

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Builds a board from each cell's colour (1 to 9, or `EMPTY`). Bubbles fall into gaps and empty columns close. */
export function createBoard(width: number, height: number, colourOf: (x: number, y: number) => number): Board {
  const columns = range(width)
    .map((x) => range(height).flatMap((y) => colourOf(x, y) || []))
    .filter((column) => column.length > 0);
  const colours = Math.max(0, ...columns.flat());
  const board = { width, height, colours, words: new Int32Array((width + 2) * (colours + 1)) };
  columns.forEach((column, x) => {
    const start = columnStart(board, x);
    board.words[start] = (1 << column.length) - 1;
    column.forEach((colour, y) => {
      board.words[start + colour] |= 1 << y;
    });
  });
  return board;
}

export const copyBoard = ({ width, height, colours, words }: Board): Board => ({
  width,
  height,
  colours,
  words: words.slice(),
});

/** `EMPTY` outside the board. */
export function colourAt(board: Board, x: number, y: number): number {
  if (x < 0 || x >= board.width || y < 0 || y >= board.height) return EMPTY;
  const start = columnStart(board, x);
  let colour = EMPTY;
  for (let other = 1; other <= board.colours; other++) colour += other * ((board.words[start + other] >> y) & 1);
  return colour;
}

/** Writes how many bubbles are left of each of the board's colours. */
export function countColours(board: Board, counts: Int32Array): void {
  const { words, colours } = board;
  for (let colour = 1; colour <= colours; colour++) {
    let count = 0;
    for (let at = columnStart(board, 0); words[at] !== 0; at += colours + 1) count += countBits(words[at + colour]);
    counts[colour] = count;
  }
}

/** How many bubbles are left, indexed by colour. */
export function colourCounts(board: Board): number[] {
  const counts = new Int32Array(MAX_COLOURS + 1);
  countColours(board, counts);
  return [...counts];
}

export function filledColumns(board: Board): number {
  let columns = 0;
  while (board.words[columnStart(board, columns)] !== 0) columns++;
  return columns;
}

export const isCleared = (board: Board): boolean => board.words[columnStart(board, 0)] === 0;

/** What a pop adds to the score, given the board that it leaves. */
export const popScore = (size: number, scoring: Scoring, after: Board): number =>
  groupPoints(size, scoring) + (isCleared(after) ? CLEAR_BONUS : 0);

/** The rows of column `x` that match the bubble above or to the right. Every group of two or more has one. */
export function joinedRows(board: Board, x: number): number {
  const { words, colours } = board;
  const start = columnStart(board, x);
  let joined = 0;
  for (let at = start + 1; at <= start + colours; at++)
    joined |= words[at] & ((words[at] >> 1) | words[at + colours + 1]);
  return joined;
}

export function hasMove(board: Board): boolean {
  for (let x = 0; x < board.width; x++) if (joinedRows(board, x) !== 0) return true;
  return false;
}

export const createGroup = (): Group => ({ colour: EMPTY, size: 0, left: 0, right: 0, rows: new Int32Array(MAX_SIDE) });

/** The unbroken runs of `rows` that hold a seed. */
function runsThrough(seeds: number, rows: number): number {
  let runs = seeds;
  for (let more = seeds; more !== 0; runs |= more) more = ((runs << 1) | (runs >> 1)) & rows & ~runs;
  return runs;
}

/** Fills `group` with the bubble at a cell, which must not be empty, and all of its colour joined to it. */
export function findGroup(board: Board, x: number, y: number, group: Group): void {
  const { words } = board;
  const { rows } = group;
  const stride = board.colours + 1;
  const colour = colourAt(board, x, y);
  let left = x;
  let right = x;
  rows[x] = runsThrough(1 << y, words[columnStart(board, x) + colour]);
  // A flood fill by whole columns. `grown` has a bit for each column that may now reach further sideways.
  for (let grown = 1 << x; grown !== 0; ) {
    const from = lowestBit(grown);
    grown &= grown - 1;
    for (let to = from - 1; to <= from + 1; to += 2) {
      const sameColour = words[(to + 1) * stride + colour];
      const touching = rows[from] & sameColour;
      if (touching === 0) continue;
      if (to < left) rows[--left] = 0;
      if (to > right) rows[++right] = 0;
      if ((touching & ~rows[to]) === 0) continue;
      rows[to] |= runsThrough(touching, sameColour);
      grown |= 1 << to;
    }
  }
  group.colour = colour;
  group.left = left;
  group.right = right;
  group.size = 0;
  for (let column = left; column <= right; column++) group.size += countBits(rows[column]);
}

/** The bubbles above the group fall. Then, and only then, empty columns close up to the left. Returns how many do. */
export function removeGroup(board: Board, group: Group): number {
  const { words, colours } = board;
  let closed = 0;
  for (let x = group.right; x >= group.left; x--) {
    const start = columnStart(board, x);
    for (let gone = group.rows[x]; gone !== 0; ) {
      const bottom = lowestBit(gone);
      const length = lowestBit(~(gone >> bottom));
      const below = (1 << bottom) - 1;
      for (let at = start; at <= start + colours; at++)
        words[at] = (words[at] & below) | ((words[at] >> length) & ~below);
      gone = (gone >> length) & ~below;
    }
    if (words[start] === 0) {
      words.copyWithin(start, start + colours + 1);
      closed++;
    }
  }
  return closed;
}

const selected = createGroup();

/** The bubble at a cell and all of its colour joined to it. Empty for an empty cell. */
export function groupAt(board: Board, x: number, y: number): Move[] {
  if (colourAt(board, x, y) === EMPTY) return [];
  findGroup(board, x, y, selected);
  const cells: Move[] = [];
  for (let column = selected.left; column <= selected.right; column++) {
    for (let rows = selected.rows[column]; rows !== 0; rows &= rows - 1) cells.push([column, lowestBit(rows)]);
  }
  return cells;
}

/** Pops the group at a cell and returns its size. Returns 0, and changes nothing, if no group of two is there. */
export function pop(board: Board, x: number, y: number): number {
  if (colourAt(board, x, y) === EMPTY) return 0;
  findGroup(board, x, y, selected);
  if (selected.size < MIN_GROUP) return 0;
  removeGroup(board, selected);
  return selected.size;
}
