import { createReader } from "./range-coder.ts";
import { createScriptModel, MARGIN, MIN_COPY, mayStartCopy, RANK_BITS, TALLY_COUNT } from "./script-model.ts";

const RING = (1 << RANK_BITS) - 1;

/** Undoes the build's `packScript`. */
export function unpackScript(base64: string, byteCount: number): string {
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
  while (at < text.length) {
    isCopy = mayStartCopy(text, at) ? model.isCopy(at, isCopy, 0) : 0;
    if (isCopy) copy();
    else put(model.byte(at, 0));
  }
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(text.subarray(MARGIN));
}
