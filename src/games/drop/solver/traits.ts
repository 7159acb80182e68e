import { type Board, columnStart, countBits, lowestBit, MAX_SIDE } from "../rules/board.ts";

/** The search recolours its boards so that this is the colour it saves for one huge pop. */
export const SAVED = 1;

/**
 * What the network is told about a bubble: six traits, each made of a few small whole numbers. This lists how many
 * values each of those parts can take. Parts are joined into traits so that one look-up serves several.
 */
export const TRAIT_PARTS = [
  [8, 6], // how far it can fall; the saved bubbles under it
  [4, 5, 4], // the bubbles over it; those under it that can be popped now; what it rests on
  [10, 8], // the nearest of its colour in the left column: level or higher; lower
  [10, 8], // the same in the right column
  [7, 7], // the nearest of its colour in its own column: higher; lower
  [8], // its row
];
export const TRAITS = TRAIT_PARTS.length;

/** Each trait has this many rows in the network's table, first for ordinary bubbles and then for saved ones. */
export const TRAIT_ROWS = 80;

/** Numbers each amount by the steps that it has reached, since large ones need not be told apart. */
export const graded = (steps: number[], largest = MAX_SIDE): Uint8Array =>
  Uint8Array.from({ length: largest + 1 }, (_, amount) => steps.filter((step) => amount >= step).length);
const SIX_GRADES = graded([1, 2, 3, 4, 6]);
const EIGHT_GRADES = graded([1, 2, 3, 4, 5, 7, 10]);

const highestBit = (bits: number): number => 31 - Math.clz32(bits);
const rowsUnder = (y: number): number => (1 << y) - 1;

/** Can a bubble in row `y`, which cannot fall below `floor`, meet its colour in the column that begins at `start`? */
function partnersBeside(words: Int32Array, start: number, colour: number, y: number, floor: number): number {
  const rows = words[start + colour];
  let higher = words[start] === 0 ? 0 : words[start] >> y === 0 ? 1 : 2;
  if (rows >> y !== 0) {
    const distance = lowestBit(rows >> y);
    const heldUp = countBits(words[start + SAVED] & rowsUnder(y + distance)) > y;
    higher = heldUp ? 3 : 4 + SIX_GRADES[distance];
  }
  const row = highestBit(rows & rowsUnder(y));
  const lower = row < 0 ? 0 : row < floor ? 1 : 2 + SIX_GRADES[y - row - 1];
  return higher * 8 + lower;
}

/** Can a bubble in row `y` meet its colour in its own column, or is a saved bubble in the way? */
function partnersInColumn(rows: number, saved: number, y: number): number {
  const gap = lowestBit(rows >> (y + 1));
  const higher = gap < 0 ? 0 : (saved >> (y + 1)) & rowsUnder(gap) ? 1 : 2 + Math.min(gap, 4);
  const row = highestBit(rows & rowsUnder(y));
  const lower = row < 0 ? 0 : (saved & rowsUnder(y)) >> (row + 1) ? 1 : 2 + Math.min(y - row - 1, 4);
  return higher * 7 + lower;
}

/** Writes a table row for each trait of each bubble in column `x`, and returns how many that makes. */
export function describeColumn(board: Board, x: number, traits: Uint16Array): number {
  const { words, colours } = board;
  const start = columnStart(board, x);
  const left = columnStart(board, x - 1);
  const right = columnStart(board, x + 1);
  const saved = words[start + SAVED];
  const top = highestBit(words[start]);
  let poppable = 0;
  for (let colour = SAVED + 1; colour <= colours; colour++) {
    const rows = words[start + colour];
    poppable |= rows & ((rows << 1) | (rows >> 1) | words[left + colour] | words[right + colour]);
  }

  let count = 0;
  for (let colour = 1; colour <= colours; colour++) {
    const first = colour === SAVED ? TRAITS * TRAIT_ROWS : 0;
    for (let rest = words[start + colour]; rest !== 0; rest &= rest - 1) {
      const y = lowestBit(rest);
      const floor = countBits(saved & rowsUnder(y));
      const loose = Math.min(4, countBits(poppable & rowsUnder(y)));
      const under = (1 << y) >> 1;
      const restsOn = y === 0 ? 0 : saved & under ? 1 : poppable & under ? 2 : 3;
      traits[count++] = first + EIGHT_GRADES[y - floor] * 6 + SIX_GRADES[floor];
      traits[count++] = first + TRAIT_ROWS + (Math.min(3, top - y) * 5 + loose) * 4 + restsOn;
      traits[count++] = first + 2 * TRAIT_ROWS + partnersBeside(words, left, colour, y, floor);
      traits[count++] = first + 3 * TRAIT_ROWS + partnersBeside(words, right, colour, y, floor);
      traits[count++] = first + 4 * TRAIT_ROWS + partnersInColumn(words[start + colour], saved, y);
      traits[count++] = first + 5 * TRAIT_ROWS + EIGHT_GRADES[y];
    }
  }
  return count;
}
