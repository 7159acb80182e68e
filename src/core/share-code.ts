import { fromBase64Url, readBytes, toBase64Url, writeVarint } from "./bytes.ts";
import { fingerprint } from "./hash.ts";
import { problem } from "./problems.ts";
import type { Run } from "./run.ts";
import { decodeRun, encodeRun } from "./run-codec.ts";

const CODE_VERSION = 1;
const CHECK_LENGTH = 6;
/** Of the text around a code, and of the run inside it. */
const MAX_CODE_LENGTH = 3_000_000;
const MAX_RUN_BYTES = 2_000_000;
const MAX_CLAIM = 0xfff_fffe;

const CODE_START = /pop(\d{1,4})\.([0-9a-z]{1,5})\./;
const CUT_IN_ITS_START = /(?:^|run=)(?:p|po|pop\d*(?:\.[0-9a-z]*)?)$|run=$/;

export interface SharedRun {
  run: Run;
  /** Stands in for the moves of a run that was too long for a link. Nothing can check it. */
  claimedScore?: number | undefined;
}

const checkOf = (payload: string): string => fingerprint(payload).slice(-CHECK_LENGTH);

/** The length tells a cut-off code from a damaged one. */
const codeOf = (payload: string): string =>
  `pop${CODE_VERSION}.${payload.length.toString(36)}.${payload}${checkOf(payload)}`;

const tooLarge = (): Error => problem("runTooLarge", { megabytes: MAX_RUN_BYTES / 1e6 });

function through(bytes: Uint8Array<ArrayBuffer>, stream: GenericTransformStream): ReadableStream<Uint8Array> {
  return new Blob([bytes]).stream().pipeThrough(stream);
}

async function collect(stream: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** A small code can inflate a thousandfold, so the size is checked as it grows. */
function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  let size = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_RUN_BYTES) throw tooLarge();
      output.enqueue(chunk);
    },
  });
  return collect(through(bytes, new DecompressionStream("deflate-raw")).pipeThrough(capped)).catch(() => {
    throw size > MAX_RUN_BYTES ? tooLarge() : problem("codeDamaged");
  });
}

/** A run as `pop1.<length>.<payload><check>`, safe in a URL. */
export async function packRun(run: Run, claimedScore?: number): Promise<string> {
  const claim: number[] = [];
  writeVarint(claim, claimedScore === undefined ? 0 : Math.min(claimedScore, MAX_CLAIM) + 1);
  const bytes = Uint8Array.from([...claim, ...encodeRun(run)]);
  return codeOf(toBase64Url(await collect(through(bytes, new CompressionStream("deflate-raw")))));
}

/** Mail and chat programs wrap long lines, and quote them. */
const unwrapped = (text: string): string => text.replace(/[\s>]+/g, "");

export const mentionsCode = (text: string): boolean =>
  CODE_START.test(unwrapped(text)) || CUT_IN_ITS_START.test(text.trim());

function findPayload(text: string): string {
  if (text.length > MAX_CODE_LENGTH) throw tooLarge();
  const joined = unwrapped(text);
  const start = CODE_START.exec(joined);
  if (!start) throw CUT_IN_ITS_START.test(joined) ? problem("codeCutOff") : problem("notACode");
  if (Number(start[1]) > CODE_VERSION) throw problem("newerLink");

  const length = Number.parseInt(start[2], 36);
  const [body] = /^[\w-]*/.exec(joined.slice(start.index + start[0].length)) as RegExpExecArray;
  if (body.length < length + CHECK_LENGTH) throw problem("codeCutOff");
  const payload = body.slice(0, length);
  // No base64 text is one character longer than a multiple of four.
  if (length % 4 === 1 || !body.startsWith(checkOf(payload), length)) throw problem("codeDamaged");
  return payload;
}

/** The code alone, without the link or message around it. */
export const findCode = (text: string): string => codeOf(findPayload(text));

/** Reads the run out of a code, a link, or a message that holds either. */
export async function unpackRun(text: string): Promise<SharedRun> {
  const reader = readBytes(await inflate(fromBase64Url(findPayload(text))));
  const claim = reader.varint();
  return { run: decodeRun(reader.take(reader.left())), claimedScore: claim === 0 ? undefined : claim - 1 };
}
