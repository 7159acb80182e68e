import { fromBase64Url, readBytes, toBase64Url, writeVarint } from "./bytes.ts";
import { codeOf, payloadIn } from "./code-text.ts";
import { InputError } from "./input-error.ts";
import type { Match } from "./match/match.ts";
import { decodeMatch, encodeMatch, holdsMatch } from "./match/match-codec.ts";
import { problem } from "./problems.ts";
import type { Run } from "./run.ts";
import { decodeRun, encodeRun } from "./run-codec.ts";
import { decodeSigned, encodeSigned, holdsSigned, type SignedRuns } from "./signed-runs.ts";

/** Of the text around a code, and of the run inside it. */
const MAX_CODE_LENGTH = 3_000_000;
const MAX_RUN_BYTES = 2_000_000;
const MAX_CLAIM = 0xfff_fffe;
/** A browser inflates all that it is handed before the size can be checked. */
const SLICE_BYTES = 16 * 1024;

export interface SharedRun {
  run: Run;
  /** Stands in for the moves of a run that was too long for a link. Nothing can check it. */
  claimedScore?: number | undefined;
  /** Where the code holds a name and any number of runs. `run` is then the first of them. */
  signed?: SignedRuns;
}

const tooLarge = (): Error => problem("runTooLarge", { megabytes: MAX_RUN_BYTES / 1e6 });

/** A small code can inflate a thousandfold, so the size is checked as it grows. */
async function through(
  bytes: Uint8Array<ArrayBuffer>,
  stream: GenericTransformStream,
  limit = Infinity,
): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  // Not through a `Response`: Node's needs more address space than a small server may allow.
  // Nor through a `Blob`: to make one, Chromium stops the page until another process has answered.
  const source = new ReadableStream({
    start(controller) {
      for (let at = 0; at < bytes.length; at += SLICE_BYTES) controller.enqueue(bytes.subarray(at, at + SLICE_BYTES));
      controller.close();
    },
  });
  const collector = new WritableStream<Uint8Array<ArrayBuffer>>({
    write(chunk) {
      size += chunk.length;
      if (size > limit) throw tooLarge();
      chunks.push(chunk);
    },
  });
  await source.pipeThrough(stream).pipeTo(collector);
  const whole = new Uint8Array(size);
  for (const chunk of chunks.reverse()) {
    size -= chunk.length;
    whole.set(chunk, size);
  }
  return whole;
}

const inflate = (bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> =>
  through(bytes, new DecompressionStream("deflate-raw"), MAX_RUN_BYTES).catch((error) => {
    throw error instanceof InputError ? error : problem("codeDamaged");
  });

async function pack(encoded: Uint8Array, claimedScore?: number): Promise<string> {
  const claim: number[] = [];
  writeVarint(claim, claimedScore === undefined ? 0 : Math.min(claimedScore, MAX_CLAIM) + 1);
  const bytes = Uint8Array.from([...claim, ...encoded]);
  return codeOf(toBase64Url(await through(bytes, new CompressionStream("deflate-raw"))));
}

/** A run as a code that is safe in a URL. */
export const packRun = (run: Run, claimedScore?: number): Promise<string> => pack(encodeRun(run), claimedScore);

export const packSigned = (signed: SignedRuns): Promise<string> => pack(encodeSigned(signed));

export const packMatch = (match: Match): Promise<string> => pack(encodeMatch(match));

function findPayload(text: string): string {
  if (text.length > MAX_CODE_LENGTH) throw tooLarge();
  return payloadIn(text);
}

/** The code alone, without the link or message around it. */
export const findCode = (text: string): string => codeOf(findPayload(text));

/** Reads the run or match out of a code, a link, or a message that holds either. */
export async function unpack(text: string): Promise<SharedRun | { match: Match }> {
  const reader = readBytes(await inflate(fromBase64Url(findPayload(text))));
  const claim = reader.varint();
  const encoded = reader.take(reader.left());
  if (holdsMatch(encoded)) return { match: decodeMatch(encoded) };
  if (holdsSigned(encoded)) {
    const signed = decodeSigned(encoded);
    return { run: signed.runs[0], signed };
  }
  return { run: decodeRun(encoded), claimedScore: claim === 0 ? undefined : claim - 1 };
}

export async function unpackRun(text: string): Promise<SharedRun> {
  const shared = await unpack(text);
  if ("match" in shared) throw problem("notARun");
  return shared;
}
