import { range } from "../../src/core/numbers.ts";
import { type Random, randomBelow, randomBetween, randomFraction, randomItem } from "../../src/core/random.ts";
import { type Board, createBoard, MAX_COLOURS, MAX_SIDE } from "../../src/games/drop/rules/board.ts";
import { MIN_COLOURS, PRESETS } from "../../src/games/drop/rules/tuning.ts";
import { coloursByCount, variantOf } from "../../src/games/drop/solver/variants.ts";

interface Shape {
  width: number;
  height: number;
  colours: number;
}

const anyUpTo =
  (side: number, colours: number) =>
  (random: Random): Shape => ({
    width: randomBetween(random, 5, side),
    height: randomBetween(random, 5, side),
    colours: randomBetween(random, MIN_COLOURS, colours),
  });

/** How many boards in a hundred have each shape. */
const SHAPES: readonly [share: number, shape: (random: Random) => Shape][] = [
  [45, () => PRESETS.standard],
  [30, () => PRESETS.normal],
  [8, () => PRESETS.easy],
  [14, anyUpTo(18, 6)],
  [3, anyUpTo(MAX_SIDE, MAX_COLOURS)],
];
const DRAW = SHAPES.flatMap(([share, shape]) => range(share).map(() => shape));
/** How often the commonest colour is the saved one, and the commonest of the rest the spared one. */
const COMMONEST = 0.7;

/** A random board, recoloured as a search would have it. */
export function trainingBoard(random: Random): Board {
  const { width, height, colours } = randomItem(random, DRAW)(random);
  const board = createBoard(width, height, () => 1 + randomBelow(random, colours));
  const left = coloursByCount(board);
  const pick = (): number[] => left.splice(randomFraction(random) < COMMONEST ? 0 : randomBelow(random, 3), 1);
  return variantOf(board, [...pick(), ...pick()], false);
}
