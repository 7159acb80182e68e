import { readBlock, readBytes, readText, writeBlock, writeText } from "./bytes.ts";
import { problem } from "./problems.ts";
import type { Run } from "./run.ts";
import { decodeRun, encodeRun } from "./run-codec.ts";

/** It stands where a run has its format's version, and is far above those, so that an old copy asks for an update. */
const SIGNED_MARK = 0x65;
const FORMAT_VERSION = 1;
const MAX_RUNS = 16;

export const MAX_NAME_LENGTH = 24;

/** One player's runs, such as a day's dailies. */
export interface SignedRuns {
  /** Empty if they gave none. */
  name: string;
  runs: Run[];
}

/** Equal for names that read alike, whatever their capitals and invisible characters. */
export const nameKey = (name: string): string =>
  name
    .replace(/\p{DI}/gu, "")
    .trim()
    .toLowerCase();

/** One short line, without the marks that would turn the text around it back to front. An invisible name is none. */
export function tidyName(typed: string): string {
  const line = typed.normalize().replace(/[\s\p{Cc}\p{Bidi_Control}\u200b]+/gu, " ");
  const name = [...line.trim()].slice(0, MAX_NAME_LENGTH).join("").trim();
  return nameKey(name) ? name : "";
}

/** The layout is in docs/daily.md. */
export function encodeSigned({ name, runs }: SignedRuns): Uint8Array {
  const bytes = [SIGNED_MARK, FORMAT_VERSION];
  writeText(bytes, name);
  for (const run of runs) writeBlock(bytes, encodeRun(run));
  return new Uint8Array(bytes);
}

export const holdsSigned = (bytes: Uint8Array): boolean => bytes[0] === SIGNED_MARK;

export function decodeSigned(bytes: Uint8Array): SignedRuns {
  const reader = readBytes(bytes.subarray(1));
  if (reader.varint() > FORMAT_VERSION) throw problem("newerRun");
  const name = tidyName(readText(reader));
  const runs = [decodeRun(readBlock(reader))];
  while (reader.left() > 0) {
    if (runs.length === MAX_RUNS) throw problem("wrongLength");
    runs.push(decodeRun(readBlock(reader)));
  }
  return { name, runs };
}
