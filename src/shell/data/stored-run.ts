import * as v from "valibot";
import { fromBase64Url, readBytes, toBase64Url } from "../../core/bytes.ts";
import { type Rules, ticksIn } from "../../core/rules.ts";
import type { Run } from "../../core/run.ts";
import { decodeRun, encodeRun, fitToRules, type RunHeader, readHeader } from "../../core/run-codec.ts";

/** A day of play. No game lasts that long, but a damaged backup could claim to, and replaying it would hang. */
const MAX_STORED_TICKS = ticksIn(24 * 3600);

/** Runs are stored uncompressed, because a save has to be written before the page can close. */
export const runToText = (run: Run): string => toBase64Url(encodeRun(run));

export const runFromText = (text: string): Run => decodeRun(fromBase64Url(text));

export const headerFromText = (text: string): RunHeader => readHeader(readBytes(fromBase64Url(text)));

/** Accepts the text of a run that can be started here, or that belongs to a game which this build lacks. */
export function runTextSchema(ruleBooks: readonly Rules[]): v.GenericSchema<string> {
  const opens = (text: string): boolean => {
    try {
      const run = runFromText(text);
      if (ruleBooks.some(({ game }) => game === run.game)) fitToRules(ruleBooks, run);
      return run.ticks <= MAX_STORED_TICKS;
    } catch {
      return false;
    }
  };
  return v.pipe(v.string(), v.check(opens));
}
