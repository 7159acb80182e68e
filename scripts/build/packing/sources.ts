import { mix } from "../../../src/core/hash.ts";
import { MARGIN, MIN_COPY, mayStartCopy, RANK_BITS } from "../../../src/platform/packing/script-model.ts";

const MAX_TRIES = 200;
/** Once a copy is this long, only places that share as much are tried. */
const LONG_COPY = 6;
const HASH_BITS = 20;

export interface Source {
  at: number;
  rank: number;
  length: number;
}

/** For each place, the last one before it that has the same byte before it and, most likely, `length` after. */
function chainsOf(text: Uint8Array, length: number): Int32Array {
  const latest = new Int32Array(1 << HASH_BITS);
  const chains = new Int32Array(text.length);
  for (let at = MARGIN; at < text.length; at++) {
    if (!mayStartCopy(text, at)) continue;
    let hash = 1;
    for (let step = -1; step < length; step++) hash = mix(hash, text[at + step] ?? 0);
    hash >>>= 32 - HASH_BITS;
    chains[at] = latest[hash];
    latest[hash] = at;
  }
  return chains;
}

/** Gives the places from which the text between `at` and `end` could be copied: each further off, and longer. */
export function sourceFinder(text: Uint8Array): (at: number, end: number) => Source[] {
  const [short, long] = [chainsOf(text, MIN_COPY), chainsOf(text, LONG_COPY)];
  const counts = new Int32Array(256);
  const turns = new Int32Array(text.length);
  for (let at = MARGIN; at < text.length; at++) if (mayStartCopy(text, at)) turns[at] = counts[text[at - 1]]++;

  return (at, end) => {
    const sources: Source[] = [];
    let longest = MIN_COPY - 1;
    let chains = short;
    for (let from = short[at], tries = 0; from > 0 && tries < MAX_TRIES; from = chains[from], tries++) {
      if (text[from - 1] !== text[at - 1] || text[from + longest] !== text[at + longest]) continue;
      const rank = turns[at] - turns[from];
      if (rank >= 1 << RANK_BITS) break;
      let length = 0;
      while (at + length < end && text[from + length] === text[at + length]) length++;
      if (length <= longest) continue;
      sources.push({ at: from, rank, length });
      longest = length;
      if (length >= LONG_COPY) chains = long;
    }
    return sources;
  };
}
