import {
  type Board,
  countColours,
  filledColumns,
  type Group,
  MAX_COLOURS,
  MAX_SIDE,
  removeGroup,
} from "../rules/board.ts";
import {
  CLEARING,
  GATHERED,
  LINK,
  type Network,
  POINTS,
  RATINGS,
  SPARED_GATHERED,
  SPARED_LINK,
  squash,
} from "./network.ts";
import { createRatingCache, hashColumn, keyOf, lookUp, type RatingCache } from "./ratings.ts";
import { graded, KINDS, kindOf, SPARED } from "./traits.ts";

/** The network counts points in hundreds. */
export const POINTS_UNIT = 100;

/** A board is hashed in strips of four columns, so that the search can tell which parts two boards share. */
export const STRIPS = 4;
const stripOf = (x: number): number => (x >> 2) & (STRIPS - 1);

/** The strips of a board, from `at`, add up to a hash of all of it. */
export function hashOfStrips(strips: Int32Array, at: number): number {
  let hash = 0;
  for (let strip = 0; strip < STRIPS; strip++) hash = (hash + strips[at + strip]) | 0;
  return hash;
}

const COUNT_GRADES = [1, 2, 3, 4, 5, 6, 8, 11, 15, 21, 30];
const GRADE_OF_COUNT = graded(COUNT_GRADES, MAX_SIDE * MAX_SIDE);

/** Where `Weights.count` has the clearing odds for a colour's count. The points come next. */
export const countWeightAt = (colour: number, count: number): number =>
  2 * (GRADE_OF_COUNT[count] + kindOf(colour) * (COUNT_GRADES.length + 1));
export const COUNT_WEIGHTS = 2 * KINDS * (COUNT_GRADES.length + 1);

/**
 * The forecast for a run of columns. A group's size squared is the number of ordered pairs in it, so the two great
 * pops are forecast by counting the pairs of saved bubbles, and of spared ones, that will be joined.
 */
interface Span {
  /** For the pairs within the span, and for everything but those two pops and the bonus. */
  points: number;
  clearing: number;
  /** How many saved bubbles, and how many spared ones, will be joined to the span's inner end. */
  reach: number;
  sparedReach: number;
}

/** Forecasts the points still to come after each move from one position, which is said to be in focus. */
export interface Forecaster {
  readonly cache: RatingCache;
  columns: number;
  readonly counts: Int32Array;
  readonly hashes: Int32Array;
  readonly keys: Int32Array;
  readonly ratings: Float32Array;
  /** The columns left of each x, and those from each x on. A move changes only the few between two of these. */
  readonly before: readonly Span[];
  readonly from: readonly Span[];
  readonly strips: Int32Array;
  /** After the move last forecast: the strips, and the chance of clearing the board. */
  readonly nextStrips: Int32Array;
  chance: number;
}

const createSpan = (): Span => ({ points: 0, clearing: 0, reach: 0, sparedReach: 0 });

export const createForecaster = (network: Network): Forecaster => ({
  cache: createRatingCache(network),
  columns: 0,
  counts: new Int32Array(MAX_COLOURS + 1),
  hashes: new Int32Array(MAX_SIDE + 1),
  keys: new Int32Array(MAX_SIDE),
  ratings: new Float32Array(MAX_SIDE * RATINGS),
  before: Array.from({ length: MAX_SIDE + 1 }, createSpan),
  from: Array.from({ length: MAX_SIDE + 1 }, createSpan),
  strips: new Int32Array(STRIPS),
  nextStrips: new Int32Array(STRIPS),
  chance: 0,
});

const changed = createSpan();

/** Makes `into` the span with one more column. */
function addColumn(span: Span, ratings: Float32Array, at: number, into: Span): void {
  const saved = ratings[at + GATHERED];
  const spared = ratings[at + SPARED_GATHERED];
  const pairs = saved * (saved + 2 * span.reach) + spared * (spared + 2 * span.sparedReach);
  into.points = span.points + pairs + POINTS_UNIT * ratings[at + POINTS];
  into.clearing = span.clearing + ratings[at + CLEARING];
  into.reach = span.reach + saved;
  into.sparedReach = span.sparedReach + spared;
}

/** Makes `into` the span as it is seen across the right edge of a column. */
function crossEdge(span: Span, ratings: Float32Array, at: number, into: Span): void {
  into.points = span.points;
  into.clearing = span.clearing;
  into.reach = span.reach * ratings[at + LINK];
  into.sparedReach = span.sparedReach * ratings[at + SPARED_LINK];
}

function addOnRight(span: Span, ratings: Float32Array, at: number, into: Span): void {
  addColumn(span, ratings, at, into);
  crossEdge(into, ratings, at, into);
}

function addOnLeft(span: Span, ratings: Float32Array, at: number, into: Span): void {
  crossEdge(span, ratings, at, into);
  addColumn(into, ratings, at, into);
}

/** Starts a span, of no columns, with what the count of each colour is worth. */
function weighCounts({ counts, cache }: Forecaster, colours: number, span: Span): void {
  span.points = span.clearing = 0;
  for (let colour = 1; colour <= colours; colour++) {
    const at = countWeightAt(colour, counts[colour]);
    span.clearing += cache.network.count[at];
    span.points += POINTS_UNIT * cache.network.count[at + 1];
  }
}

/** Call once for a position, before forecasting its moves. */
export function focusOn(forecaster: Forecaster, board: Board): void {
  const { cache, hashes, keys, ratings, before, from, strips } = forecaster;
  const columns = filledColumns(board);
  for (let x = 0; x < columns; x++) hashes[x] = hashColumn(board, x);
  hashes[columns] = 0;
  forecaster.columns = columns;
  forecaster.counts[SPARED] = 0; // A board of one colour has none to count.
  countColours(board, forecaster.counts);
  weighCounts(forecaster, board.colours, before[0]);

  for (let strip = 0; strip < STRIPS; strip++) strips[strip] = 0;
  for (let x = 0; x < columns; x++) {
    keys[x] = keyOf(x > 0 ? hashes[x - 1] : 0, hashes[x], hashes[x + 1]);
    strips[stripOf(x)] += keys[x];
    const at = lookUp(cache, board, x, keys[x]);
    for (let rating = 0; rating < RATINGS; rating++) ratings[x * RATINGS + rating] = cache.ratings[at + rating];
    addOnRight(before[x], ratings, x * RATINGS, before[x + 1]);
  }
  from[columns].points = from[columns].clearing = from[columns].reach = from[columns].sparedReach = 0;
  for (let x = columns - 1; x >= 0; x--) addOnLeft(from[x + 1], ratings, x * RATINGS, from[x]);
}

/**
 * Removes a group from `board`, a copy of the position in focus, and forecasts the points still to come,
 * apart from the bonus for clearing.
 */
export function forecastAfter(forecaster: Forecaster, board: Board, group: Group): number {
  const { cache, hashes, nextStrips } = forecaster;
  const closed = removeGroup(board, group);
  // The group's columns are rated afresh, and so is one on each side.
  const first = Math.max(0, group.left - 1);
  const end = Math.min(forecaster.columns, group.right + 2);
  for (let strip = 0; strip < STRIPS; strip++) nextStrips[strip] = forecaster.strips[strip];
  for (let x = first; x < end; x++) nextStrips[stripOf(x)] -= forecaster.keys[x];
  if (closed === forecaster.columns) {
    forecaster.chance = 1;
    return 0;
  }

  let span = forecaster.before[first];
  let left = first > 0 ? hashes[first - 1] : 0;
  let middle = first < group.left ? hashes[first] : hashColumn(board, first);
  for (let x = first; x < end - closed; x++) {
    const right = x < group.right - closed ? hashColumn(board, x + 1) : hashes[x + 1 + closed];
    const key = keyOf(left, middle, right);
    nextStrips[stripOf(x)] += key;
    addOnRight(span, cache.ratings, lookUp(cache, board, x, key), changed);
    span = changed;
    left = middle;
    middle = right;
  }

  const rest = forecaster.from[end];
  const { count } = cache.network;
  const was = countWeightAt(group.colour, forecaster.counts[group.colour]);
  const now = countWeightAt(group.colour, forecaster.counts[group.colour] - group.size);
  const pairsAcross = 2 * (span.reach * rest.reach + span.sparedReach * rest.sparedReach);
  forecaster.chance = squash(span.clearing + rest.clearing + count[now] - count[was]);
  return span.points + rest.points + pairsAcross + POINTS_UNIT * (count[now + 1] - count[was + 1]);
}
