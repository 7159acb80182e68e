import { EMPTY_HASH, mix } from "../../../core/hash.ts";
import { type Board, columnStart } from "../rules/board.ts";
import { type Network, RATINGS, rateColumn } from "./network.ts";

const SLOTS = 1 << 18;
/** A slot has its ratings and then its key, within one line of the processor's cache. */
const SLOT_WORDS = 8;

/** The boards of a search share most of their columns, so the network's ratings are kept. A newcomer takes its slot. */
export interface RatingCache {
  readonly network: Network;
  /** Two views of the same slots. */
  readonly keys: Int32Array;
  readonly ratings: Float32Array;
}

export function createRatingCache(network: Network): RatingCache {
  const keys = new Int32Array(SLOTS * SLOT_WORDS);
  return { network, keys, ratings: new Float32Array(keys.buffer) };
}

/** An empty column hashes to 0. */
export function hashColumn(board: Board, x: number): number {
  const { words, colours } = board;
  const start = columnStart(board, x);
  let hash = 0;
  for (let at = start + colours; at > start; at--) hash = mix(hash, words[at]);
  return hash;
}

/** A column's ratings depend on it and its two neighbours, so its key is made from their hashes. */
export const keyOf = (left: number, middle: number, right: number): number =>
  mix(mix(mix(EMPTY_HASH, left), middle), right);

/** Where `cache.ratings` has the ratings of column `x`, until the next look-up. */
export function lookUp(cache: RatingCache, board: Board, x: number, key: number): number {
  const at = (key & (SLOTS - 1)) * SLOT_WORDS;
  if (cache.keys[at + RATINGS] !== key) {
    cache.keys[at + RATINGS] = key;
    rateColumn(cache.network, board, x, cache.ratings, at);
  }
  return at;
}
