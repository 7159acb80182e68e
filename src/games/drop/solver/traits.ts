import { type Board, columnStart, countBits, lowestBit, MAX_COLOURS, MAX_SIDE } from "../rules/board.ts";

/** The search recolours its boards: it saves the first colour for one huge pop, and spares the second for a large one. */
export const SAVED = 1;
export const SPARED = 2;
/** The network has weights for each kind of colour: ordinary, saved and spared. */
export const KINDS = 3;
export const kindOf = (colour: number): number => (colour > SPARED ? 0 : colour);

export const countInColumn = (board: Board, x: number, colour: number): number =>
  colour > board.colours ? 0 : countBits(board.words[columnStart(board, x) + colour]);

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
  [8, 8], // how far its colour will be on the left and on the right, once the saved colour and the rest are parted
];
export const TRAITS = TRAIT_PARTS.length;

/** Each trait has this many rows in the network's table, for each kind of colour. */
export const TRAIT_ROWS = 80;

/** Numbers each amount by the steps that it has reached, since large ones need not be told apart. */
export const graded = (steps: number[], largest = MAX_SIDE): Uint8Array =>
  Uint8Array.from({ length: largest + 1 }, (_, amount) => steps.filter((step) => amount >= step).length);
const FOUR_GRADES = graded([1, 2, 4]);
const SIX_GRADES = graded([1, 2, 3, 4, 6]);
const EIGHT_GRADES = graded([1, 2, 3, 4, 5, 7, 10]);

/** The distance to a row that is not there. */
const NONE = 32;
/** How far it is from row `y` up to the nearest of `rows`, which may be `y` itself. */
const gapFrom = (rows: number, y: number): number => NONE - Math.clz32(~(rows >> y) & ((rows >> y) - 1));
/** How many rows lie between row `y` and the nearest of `rows` under it. */
const gapUnder = (rows: number, y: number): number => Math.clz32((rows << 1) << (31 - y));

/** A rule on two distances, worked out ahead: in a search, its branches would cost more than the network does. */
const tabulated = (rule: (a: number, b: number) => number): Uint8Array =>
  Uint8Array.from({ length: (NONE + 1) << 6 }, (_, at) => rule(at >> 6, at & 63));
const both = (a: number, b: number): number => (a << 6) | b;

/** A higher partner beside a bubble cannot come down to it if too many saved bubbles hold it up. */
const HIGHER = tabulated((gap, prop) => (gap === NONE ? 0 : prop < gap ? 3 : 4 + SIX_GRADES[gap]));
/** Nor can a bubble fall to a lower partner if the saved ones under it stop it first. */
const LOWER = tabulated((gap, fall) => (gap === NONE ? 0 : gap >= fall ? 1 : 2 + SIX_GRADES[gap]));
/** In its own column, a saved bubble may be in the way. */
const IN_COLUMN = tabulated((gap, savedGap) => (gap === NONE ? 0 : savedGap < gap ? 1 : 2 + Math.min(gap, 4)));
const NEAREST = tabulated((up, under) =>
  up === NONE && under === NONE ? 0 : up <= under + 1 && up < NONE ? 1 + FOUR_GRADES[up] : 4 + FOUR_GRADES[under + 1],
);

/** Can a bubble meet its colour's `rows` in the next column? `props` are the saved bubbles there, less the lowest `y`. */
function partnersBeside(rows: number, filled: number, props: number, y: number, fall: number): number {
  const gap = gapFrom(rows, y);
  const whyNone = +(gap === NONE) * (+(filled !== 0) + +(filled >> y !== 0));
  return (HIGHER[both(gap, gapFrom(props, y))] + whyNone) * 8 + LOWER[both(gapUnder(rows, y), fall)];
}

const nearest = (rows: number, y: number): number => NEAREST[both(gapFrom(rows, y), gapUnder(rows, y))];

/** Writes each colour's rows in the column that begins at `start`, if the saved bubbles and the rest fell apart. */
function part({ words, colours }: Board, start: number, parted: Int32Array): void {
  for (let colour = SPARED; colour <= colours; colour++) parted[colour] = words[start + colour];
  let count = 0;
  for (let saved = words[start + SAVED]; saved !== 0; saved &= saved - 1) {
    const below = ((saved & -saved) >> count++) - 1;
    for (let colour = SPARED; colour <= colours; colour++)
      parted[colour] = (parted[colour] & below) | ((parted[colour] >> 1) & ~below);
  }
  parted[SAVED] = (1 << count) - 1;
}

const partedLeft = new Int32Array(MAX_COLOURS + 1);
const partedRight = new Int32Array(MAX_COLOURS + 1);
const colourOfRow = new Uint8Array(MAX_SIDE);
const FIRST_ROW = Uint16Array.from({ length: MAX_COLOURS + 1 }, (_, colour) => kindOf(colour) * TRAITS * TRAIT_ROWS);

/** Writes a table row for each trait of each bubble in column `x`, and returns how many that makes. */
export function describeColumn(board: Board, x: number, traits: Uint16Array): number {
  const { words, colours } = board;
  const start = columnStart(board, x);
  const left = columnStart(board, x - 1);
  const right = columnStart(board, x + 1);
  const saved = words[start + SAVED];
  const height = gapFrom(~words[start], 0);
  part(board, left, partedLeft);
  part(board, right, partedRight);
  let poppable = 0;
  for (let colour = 1; colour <= colours; colour++) {
    const rows = words[start + colour];
    poppable |= rows & ((rows << 1) | (rows >> 1) | words[left + colour] | words[right + colour]) & ~saved;
    for (let rest = rows; rest !== 0; rest &= rest - 1) colourOfRow[lowestBit(rest)] = colour;
  }

  let leftProps = words[left + SAVED];
  let rightProps = words[right + SAVED];
  for (let y = 0, floor = 0, loose = 0, restsOn = 0, at = 0; y < height; y++, at += TRAITS) {
    const colour = colourOfRow[y];
    const first = FIRST_ROW[colour];
    const rows = words[start + colour];
    const isSaved = (saved >> y) & 1;
    const isPoppable = (poppable >> y) & 1;
    const fall = y - floor;
    const partedY = fall + isSaved * (floor - fall);
    const higher = IN_COLUMN[both(gapFrom(rows, y + 1), gapFrom(saved, y + 1))];
    const lower = IN_COLUMN[both(gapUnder(rows, y), gapUnder(saved, y))];
    const onLeft = partnersBeside(words[left + colour], words[left], leftProps, y, fall);
    const onRight = partnersBeside(words[right + colour], words[right], rightProps, y, fall);
    traits[at] = first + EIGHT_GRADES[fall] * 6 + SIX_GRADES[floor];
    traits[at + 1] = first + TRAIT_ROWS + (Math.min(3, height - 1 - y) * 5 + Math.min(4, loose)) * 4 + restsOn;
    traits[at + 2] = first + 2 * TRAIT_ROWS + onLeft;
    traits[at + 3] = first + 3 * TRAIT_ROWS + onRight;
    traits[at + 4] = first + 4 * TRAIT_ROWS + higher * 7 + lower;
    traits[at + 5] =
      first + 5 * TRAIT_ROWS + nearest(partedLeft[colour], partedY) * 8 + nearest(partedRight[colour], partedY);
    floor += isSaved;
    loose += isPoppable;
    restsOn = 3 - 2 * isSaved - isPoppable;
    leftProps &= leftProps - 1;
    rightProps &= rightProps - 1;
  }
  return height * TRAITS;
}
