import { createReader } from "./range-coder.ts";
import { createScriptModel, MARGIN, MIN_COPY, mayStartCopy, RANK_BITS, TALLY_COUNT } from "./script-model.ts";

const BYTES_A_STEP = 1 << 16;
const RING = (1 << RANK_BITS) - 1;

/** Gives the text from where the last call left off, up to a byte at which a character starts. */
type ReadTo = (end: number) => Generator<void, string>;

/** Undoes the build's `packScript`, a part at a time, and each part in short steps. */
export function scriptReader(base64: string, byteCount: number): ReadTo {
  const text = new Uint8Array(MARGIN + byteCount);
  const model = createScriptModel(text, new Int32Array(TALLY_COUNT), createReader(base64), true);
  // For each byte, a ring of the latest places that follow it.
  const places = new Int32Array(256 << RANK_BITS);
  const placeCounts = new Int32Array(256);
  let at = MARGIN;

  function put(byte: number): void {
    const last = text[at - 1];
    if (mayStartCopy(text, at)) places[(last << RANK_BITS) | (placeCounts[last]++ & RING)] = at;
    text[at++] = byte;
  }

  function copy(): void {
    const last = text[at - 1];
    const source = places[(last << RANK_BITS) | ((placeCounts[last] - model.rank(at, 0)) & RING)];
    let length = 0;
    do put(text[source + length++]);
    while (length < MIN_COPY || model.goesOn(source + length, length, 0));
  }

  let isCopy = 0;
  function unpackTo(end: number): void {
    while (at < end) {
      isCopy = mayStartCopy(text, at) ? model.isCopy(at, isCopy, 0) : 0;
      if (isCopy) copy();
      else put(model.byte(at, 0));
    }
  }

  let start = 0;
  return function* (end) {
    while (at < MARGIN + end) {
      unpackTo(Math.min(at + BYTES_A_STEP, MARGIN + end));
      yield;
    }
    const part = text.subarray(MARGIN + start, MARGIN + end);
    start = end;
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(part);
  };
}
