import { CERTAIN, type Coder } from "../../../src/platform/packing/range-coder.ts";
import {
  createScriptModel,
  MARGIN,
  MIN_COPY,
  mayStartCopy,
  TALLY_COUNT,
} from "../../../src/platform/packing/script-model.ts";
import { type Source, sourceFinder } from "./sources.ts";
import { written } from "./writer.ts";

/** Prices are taken afresh for each stretch of this many bytes. */
const STRETCH = 4096;
const PRICES = Float32Array.from({ length: CERTAIN }, (_, chance) => Math.log2(CERTAIN / chance));

/** A copy, or without a source a single byte. */
interface Step {
  at: number;
  length: number;
  source: Source | undefined;
}

/** Gives the steps that write a stretch in the fewest bits, going by what `tallies` hold by then. */
function planner(text: Uint8Array, tallies: Int32Array): (start: number, end: number) => Step[] {
  const sourcesFor = sourceFinder(text);
  let bits = 0;
  const charge: Coder = (chanceOfOne, bit) => {
    bits += PRICES[bit ? chanceOfOne : CERTAIN - chanceOfOne];
    return bit;
  };
  const model = createScriptModel(text, tallies, charge, false);

  return (start, end) => {
    // The cheapest way to each place, and its last step.
    const costs = new Float64Array(end - start + 1).fill(Infinity, 1);
    const lastSteps: Step[] = Array(costs.length);
    function offer(at: number, length: number, source?: Source): void {
      if (bits >= costs[at + length - start]) return;
      costs[at + length - start] = bits;
      lastSteps[at + length - start] = { at, length, source };
    }

    for (let at = start; at < end; at++) {
      const followsCopy = lastSteps[at - start]?.source ? 1 : 0;
      const mayCopy = mayStartCopy(text, at);
      bits = costs[at - start];
      if (mayCopy) model.isCopy(at, followsCopy, 0);
      model.byte(at, text[at]);
      offer(at, 1);
      for (const source of mayCopy ? sourcesFor(at, end) : []) {
        bits = costs[at - start];
        model.isCopy(at, followsCopy, 1);
        model.rank(at, source.rank);
        for (let length = MIN_COPY; length <= source.length; length++) {
          const bitsSoFar = bits;
          model.goesOn(source.at + length, length, 0);
          offer(at, length, source);
          bits = bitsSoFar;
          model.goesOn(source.at + length, length, 1);
        }
      }
    }

    const steps: Step[] = [];
    for (let at = end; at > start; at = lastSteps[at - start].at) steps.push(lastSteps[at - start]);
    return steps.reverse();
  };
}

/** In base64, for `scriptReader`. */
export function packScript(script: string): string {
  const text = Buffer.from("\0".repeat(MARGIN) + script);
  const tallies = new Int32Array(TALLY_COUNT);
  const plan = planner(text, tallies);

  return written((code) => {
    const model = createScriptModel(text, tallies, code, true);
    let isCopy = 0;
    for (let start = MARGIN; start < text.length; start += STRETCH) {
      for (const { at, length, source } of plan(start, Math.min(start + STRETCH, text.length))) {
        isCopy = mayStartCopy(text, at) ? model.isCopy(at, isCopy, source ? 1 : 0) : 0;
        if (!source) model.byte(at, text[at]);
        else {
          model.rank(at, source.rank);
          for (let done = MIN_COPY; done <= length; done++) model.goesOn(source.at + done, done, done < length ? 1 : 0);
        }
      }
    }
  });
}
