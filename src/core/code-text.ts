import { fingerprint } from "./hash.ts";
import type { InputError } from "./input-error.ts";
import { problem } from "./problems.ts";

const CODE_VERSION = 1;
const CHECK_LENGTH = 6;

/** Phones capitalise the start of a message. The body is only looked ahead at, since it may run into the next code. */
const CODE = /pop(\d{1,4})\.([0-9a-z]{1,5})\.(?=([\w\-–—]*))/gi;
/** Also a link that was cut off before its code's body. */
const CODE_OR_STUB = new RegExp(`${CODE.source}|\\?run=(?!pop\\d{1,4}\\.[0-9a-z]{1,5}\\.)`, "gi");
const CUT_IN_ITS_START = /(?:^|run=)(?:p|po|pop\d*(?:\.[0-9a-z]*)?)$|run=$/i;

/** What an en dash and an em dash may have been typed as, before a program made them look better. */
const TYPED_DASHES = [
  ["--", "--"],
  ["--", "---"],
  ["-", "--"],
];

const checkOf = (payload: string): string => fingerprint(payload).slice(-CHECK_LENGTH);

/** `pop1.<length>.<payload><check>`. The length tells a cut-off code from a damaged one. */
export const codeOf = (payload: string): string =>
  `pop${CODE_VERSION}.${payload.length.toString(36)}.${payload}${checkOf(payload)}`;

/** Mail and chat programs wrap and quote long lines, escape signs, and slip in characters that have no width. */
const asSent = (text: string): string =>
  text.replace(/[\s>\\\p{Cf}]+/gu, "").replace(/%(2d|2e|5f)/gi, decodeURIComponent);

export const mentionsCode = (text: string): boolean =>
  asSent(text).search(CODE) >= 0 || CUT_IN_ITS_START.test(text.trim());

type Fault = "newerLink" | "codeDamaged" | "codeCutOff";

function readCode([, version, lengthText, shown]: RegExpMatchArray): { payload: string } | { fault: Fault } {
  if (Number(version) > CODE_VERSION) return { fault: "newerLink" };
  const length = Number.parseInt(lengthText, 36);
  const bodies = new Set(TYPED_DASHES.map(([en, em]) => shown.replaceAll("–", en).replaceAll("—", em)));
  const whole = [...bodies].filter((body) => body.length >= length + CHECK_LENGTH);
  const intact = whole.find((body) => body.startsWith(checkOf(body.slice(0, length)), length));
  // No base64 text is one character longer than a multiple of four.
  if (intact && length % 4 !== 1) return { payload: intact.slice(0, length) };
  return { fault: whole.length > 0 ? "codeDamaged" : "codeCutOff" };
}

function whyNone(sent: string, faults: ReadonlySet<Fault>): InputError {
  const fault = (["newerLink", "codeDamaged", "codeCutOff"] as const).find((kind) => faults.has(kind));
  return problem(fault ?? (CUT_IN_ITS_START.test(sent) ? "codeCutOff" : "notACode"));
}

/** The payload of the first whole code in a text. A chat app may have put a shortened preview of it first. */
export function payloadIn(text: string): string {
  const sent = asSent(text);
  const faults = new Set<Fault>();
  for (const match of sent.matchAll(CODE)) {
    const read = readCode(match);
    if ("payload" in read) return read.payload;
    faults.add(read.fault);
  }
  throw whyNone(sent, faults);
}

/** A code in a chat, or what is wrong with it. Lines count from 1. */
export type FoundCode = { line: number } & ({ code: string } | { error: InputError });

/** Every code in a text, in order, the broken ones too. */
export function codesIn(text: string): FoundCode[] {
  const lines = text.split(/\r\n|\r|\n/).map(asSent);
  let line = 0;
  let lineEnd = 0;
  return [...lines.join("").matchAll(CODE_OR_STUB)].map((match) => {
    while (lineEnd <= match.index) lineEnd += lines[line++].length;
    const read = match[1] ? readCode(match) : ({ fault: "codeCutOff" } as const);
    return "payload" in read ? { line, code: codeOf(read.payload) } : { line, error: problem(read.fault) };
  });
}
