import { CERTAIN, type Coder } from "./range-coder.ts";
import { chanceOf, countOf, MAX_COUNT, withBit } from "./tally.ts";

// A script is packed as single bytes and as copies of what came before. A copy's source must follow the same byte as
// the copy does, so it is named by its rank among those places, which takes fewer bits than a distance.

export const MIN_COPY = 2;
export const RANK_BITS = 15;

/** Where each kind of question keeps its tallies. */
const IS_COPY = 0;
const RANK = 1 << 9;
const BYTE = 1 << 16;
const GOES_ON = 2 << 16;
const BYTE_AFTER_TWO = 6 << 16;
const HASH_BITS = 21;
export const TALLY_COUNT = BYTE_AFTER_TWO + (1 << HASH_BITS) + 256;

const EVEN = CERTAIN / 2;
/** In 256ths, by how many bits a context has seen. */
const TRUST = Uint8Array.from({ length: MAX_COUNT + 1 }, (_, count) => (256 * count) / (count + 4));

const [SMALL, CAPITAL, DIGIT] = [1, 2, 3];
/** Each sign is a kind of its own. */
const KINDS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const kind = [/[a-z]/, /[A-Z_$]/, /\d/].findIndex((pattern) => pattern.test(String.fromCharCode(byte)));
  return [SMALL, CAPITAL, DIGIT][kind] ?? byte;
});

/** The text starts with this many zeros, so that every place has bytes before it. */
export const MARGIN = 2;

/** No copy starts in the middle of a word, which keeps ranks low. */
export const mayStartCopy = (text: Uint8Array, at: number): boolean =>
  KINDS[text[at - 1]] !== SMALL || KINDS[text[at - 2]] > CAPITAL;

/** Each question takes the answer if it is being written, and returns it. */
export interface ScriptModel {
  isCopy(at: number, followsCopy: number, answer: number): number;
  byte(at: number, answer: number): number;
  /** 1 is the latest of the places that follow the same byte. */
  rank(at: number, answer: number): number;
  /** Whether a copy that has `length` bytes takes the one at `next` too. Copies tend to end where words do. */
  goesOn(next: number, length: number, answer: number): number;
}

/** A model that does not learn leaves its tallies alone, and so can price a choice before it is made. */
export function createScriptModel(text: Uint8Array, tallies: Int32Array, code: Coder, learns: boolean): ScriptModel {
  function ask(slot: number, answer: number): number {
    const tally = tallies[slot];
    const bit = code(chanceOf(tally), answer);
    if (learns) tallies[slot] = withBit(tally, bit);
    return bit;
  }

  return {
    isCopy: (at, followsCopy, answer) => ask(IS_COPY + 2 * text[at - 1] + followsCopy, answer),

    byte(at, answer) {
      const afterOne = BYTE + (text[at - 1] << 8);
      const afterTwo =
        BYTE_AFTER_TWO + (Math.imul((text[at - 1] << 8) | text[at - 2], 0x9e3779b1) >>> (32 - HASH_BITS));
      let node = 1;
      for (let shift = 7; shift >= 0; shift--) {
        const broad = tallies[afterOne + node];
        const narrow = tallies[afterTwo + node];
        // The narrow context counts for more as it sees more.
        const trust = TRUST[countOf(narrow)];
        const bit = code((chanceOf(narrow) * trust + chanceOf(broad) * (256 - trust)) >> 8, (answer >> shift) & 1);
        if (learns) {
          tallies[afterOne + node] = withBit(broad, bit);
          tallies[afterTwo + node] = withBit(narrow, bit);
        }
        node = 2 * node + bit;
      }
      return node & 255;
    },

    rank(at, answer) {
      const width = 31 - Math.clz32(answer);
      let node = 1;
      for (let shift = 3; shift >= 0; shift--)
        node = 2 * node + ask(RANK + 16 * text[at - 1] + node, (width >> shift) & 1);
      let rank = 1;
      for (let shift = (node & 15) - 1; shift >= 0; shift--) rank = 2 * rank + code(EVEN, (answer >> shift) & 1);
      return rank;
    },

    goesOn(next, length, answer) {
      const kinds = (KINDS[text[next - 1]] << 8) | KINDS[text[next]];
      return ask(GOES_ON + 4 * kinds + Math.min(30 - Math.clz32(length), 3), answer);
    },
  };
}
