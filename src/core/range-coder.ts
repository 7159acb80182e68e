import type { ByteReader } from "./bytes.ts";
import { problem } from "./problems.ts";

// A binary range coder that learns as it goes: what it has come to expect costs a fraction of a bit.
// Stored runs rest on every number here. docs/formats.md describes it.

/** Writes `bit`, or ignores it and reads one. Either way it returns the bit, so one model serves both ways. */
type BitCoder = (chanceOfOne: number, bit: number) => number;

/** Writes or reads a whole number. Each context learns its own odds. */
export type NumberCoder = (context: number, value: number) => number;

const CERTAIN = 4096;
const EVEN = CERTAIN / 2;
/** Odds are an average over about this many of the latest bits. */
const MEMORY = 62;
const LONGEST_BITS = 29;
/** Below a number's leading 1, this many bits are learned. The rest are as good as random. */
const LEARNED_BITS = 4;

interface Span {
  low: number;
  high: number;
}

const middleOf = ({ low, high }: Span, chanceOfOne: number): number =>
  low + Math.floor(((high - low) * chanceOfOne) / CERTAIN);

/** Keeps the bit's side of the span, and hands on each leading byte that this settles. */
function narrow(span: Span, middle: number, bit: number, settle: (byte: number) => void): void {
  if (bit) span.high = middle;
  else span.low = middle + 1;
  while (span.low >>> 24 === span.high >>> 24) {
    settle(span.low >>> 24);
    span.low = (span.low << 8) >>> 0;
    span.high = ((span.high << 8) | 0xff) >>> 0;
  }
}

/** A value plus 1 is coded as its length in unary, and then its bits below the leading 1. */
function numberCoder(codeBit: BitCoder): NumberCoder {
  /** For each context and each question, the chance of a 1 and then how often it has been asked. */
  const contexts: number[][] = [];

  function ask(odds: number[], question: number, answer: number): number {
    while (odds.length <= 2 * question) odds.push(EVEN, 0);
    const chance = odds[2 * question];
    const asked = odds[2 * question + 1];
    const bit = codeBit(chance, answer);
    odds[2 * question] += Math.trunc((bit * CERTAIN - chance) / (asked + 2));
    if (asked < MEMORY) odds[2 * question + 1]++;
    return bit;
  }

  return (context, value) => {
    contexts[context] ??= [];
    const odds = contexts[context];
    const wanted = value + 1;
    let length = 0;
    while (ask(odds, length << LEARNED_BITS, Number(wanted >> (length + 1) > 0))) {
      if (++length > LONGEST_BITS) throw problem("numberTooLarge");
    }
    let number = 1;
    for (let place = length - 1; place >= 0; place--) {
      const bit = (wanted >> place) & 1;
      const isLearned = number < 1 << LEARNED_BITS;
      number = 2 * number + (isLearned ? ask(odds, (length << LEARNED_BITS) + number, bit) : codeBit(EVEN, bit));
    }
    return number - 1;
  };
}

/** Appends to `bytes` all the numbers that `write` codes. */
export function writeNumbers(bytes: number[], write: (code: NumberCoder) => void): void {
  const span = { low: 0, high: 0xffff_ffff };
  const settle = (byte: number): number => bytes.push(byte);
  write(
    numberCoder((chanceOfOne, bit) => {
      narrow(span, middleOf(span, chanceOfOne), bit, settle);
      return bit;
    }),
  );
  for (const shift of [24, 16, 8, 0]) settle((span.low >>> shift) & 0xff);
}

/** Asked in the same contexts, it gives back what `writeNumbers` wrote, and takes exactly those bytes. */
export function readNumbers(reader: ByteReader): NumberCoder {
  const span = { low: 0, high: 0xffff_ffff, point: 0 };
  function takeByte(): void {
    span.point = ((span.point << 8) | reader.byte()) >>> 0;
  }
  for (let left = 4; left > 0; left--) takeByte();
  return numberCoder((chanceOfOne) => {
    const middle = middleOf(span, chanceOfOne);
    const bit = Number(span.point <= middle);
    narrow(span, middle, bit, takeByte);
    return bit;
  });
}
