import { range } from "../../src/core/numbers.ts";
import {
  type Board,
  CLEAR_BONUS,
  countColours,
  filledColumns,
  MAX_COLOURS,
  MAX_SIDE,
} from "../../src/games/drop/rules/board.ts";
import { countWeightAt, POINTS_UNIT } from "../../src/games/drop/solver/forecast.ts";
import {
  CLEARING,
  GATHERED,
  LINK,
  POINTS,
  partsOfRows,
  SPARED_GATHERED,
  SPARED_LINK,
  squash,
  UNITS,
} from "../../src/games/drop/solver/network.ts";
import { countInColumn, SAVED, SPARED } from "../../src/games/drop/solver/traits.ts";
import { createColumn, runColumn, unrunColumn } from "./column.ts";
import { LAYERS, type Layers, layersOf } from "./layers.ts";

/** One of the two great pops: its colour, its two ratings, and how many of its bubbles reach each column from the left. */
interface Chain {
  colour: number;
  gathered: number;
  link: number;
  reach: Float64Array;
}

const CHAINS: readonly Chain[] = [
  { colour: SAVED, gathered: GATHERED, link: LINK, reach: new Float64Array(MAX_SIDE + 1) },
  { colour: SPARED, gathered: SPARED_GATHERED, link: SPARED_LINK, reach: new Float64Array(MAX_SIDE + 1) },
];
/** Pairs of where a row of the table begins, and where one of the parts that add up to it does. */
const ROW_PARTS = Int32Array.from(
  partsOfRows().flatMap((parts, row) => parts.flatMap((part) => [row * UNITS, part * UNITS])),
);

const table = new Float64Array(partsOfRows().length * UNITS);
const tableSlopes = table.slice();
const gradient = layersOf(() => 0);
const columns = range(MAX_SIDE).map(createColumn);
const counts = new Int32Array(MAX_COLOURS + 1);

const squashSlope = (odds: number): number => 0.5 / ((1 + odds * odds) * Math.sqrt(1 + odds * odds));

function pairsIn({ colour, gathered, link, reach }: Chain, board: Board, width: number): number {
  let pairs = 0;
  for (let x = 0; x < width; x++) {
    const { ratings } = columns[x];
    const here = countInColumn(board, x, colour) * squash(ratings[gathered]);
    pairs += here * (here + 2 * reach[x]);
    reach[x + 1] = (reach[x] + here) * squash(ratings[link]);
  }
  return pairs;
}

function setSlopesOf({ colour, gathered, link, reach }: Chain, board: Board, width: number, factor: number): void {
  for (let x = width - 1, reachSlope = 0; x >= 0; x--) {
    const { ratings, ratingSlopes } = columns[x];
    const count = countInColumn(board, x, colour);
    const here = count * squash(ratings[gathered]);
    const onward = reachSlope * squash(ratings[link]);
    ratingSlopes[gathered] = (2 * factor * (here + reach[x]) + onward) * count * squashSlope(ratings[gathered]);
    ratingSlopes[link] = reachSlope * (reach[x] + here) * squashSlope(ratings[link]);
    reachSlope = onward + 2 * factor * here;
  }
}

function addBoard(weights: Layers, board: Board, factorFor: (forecast: number) => number): void {
  const width = filledColumns(board);
  let clearing = 0;
  let points = 0;
  for (let x = 0; x < width; x++) {
    runColumn(weights, table, board, x, columns[x]);
    clearing += columns[x].ratings[CLEARING];
    points += columns[x].ratings[POINTS];
  }
  countColours(board, counts);
  for (let colour = 1; colour <= board.colours; colour++) {
    clearing += weights.count[countWeightAt(colour, counts[colour])];
    points += weights.count[countWeightAt(colour, counts[colour]) + 1];
  }
  let forecast = CLEAR_BONUS * squash(clearing) + POINTS_UNIT * points;
  for (const chain of CHAINS) forecast += pairsIn(chain, board, width);

  const factor = factorFor(forecast);
  const clearingSlope = factor * CLEAR_BONUS * squashSlope(clearing);
  for (const chain of CHAINS) setSlopesOf(chain, board, width, factor);
  for (let colour = 1; colour <= board.colours; colour++) {
    gradient.count[countWeightAt(colour, counts[colour])] += clearingSlope;
    gradient.count[countWeightAt(colour, counts[colour]) + 1] += factor * POINTS_UNIT;
  }
  for (let x = 0; x < width; x++) {
    columns[x].ratingSlopes[CLEARING] = clearingSlope;
    columns[x].ratingSlopes[POINTS] = factor * POINTS_UNIT;
    unrunColumn(weights, gradient, tableSlopes, columns[x]);
  }
}

/** Adds a row of `from` to a row of `to` for each of `ROW_PARTS`, whose second word is for `to` if `side` is 1. */
function addRows(from: Float64Array, to: Float64Array, side: 0 | 1): void {
  for (let pair = 0; pair < ROW_PARTS.length; pair += 2) {
    const toAt = ROW_PARTS[pair + side];
    const fromAt = ROW_PARTS[pair + 1 - side];
    for (let unit = 0; unit < UNITS; unit++) to[toAt + unit] += from[fromAt + unit];
  }
}

/**
 * Works out the solver's forecast for each example, without its cache or its fixed-point numbers, and sums how each
 * changes with each weight, times `factorFor` it. The result holds until the next call.
 */
export function gradientOf<Example extends { board: Board }>(
  weights: Layers,
  examples: readonly Example[],
  factorFor: (forecast: number, example: Example) => number,
): Layers {
  for (const numbers of [table, tableSlopes, ...LAYERS.map((layer) => gradient[layer])]) numbers.fill(0);
  addRows(weights.bubble, table, 0);
  for (const example of examples) addBoard(weights, example.board, (forecast) => factorFor(forecast, example));
  addRows(tableSlopes, gradient.bubble, 1);
  return gradient;
}
