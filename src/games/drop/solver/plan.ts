import { lerp } from "../../../core/numbers.ts";
import { type Random, randomBelow, randomFraction } from "../../../core/random.ts";
import type { Move } from "../rules/board.ts";
import type { Pass } from "./task.ts";

/** What is known when a worker needs its next pass. */
export interface Progress {
  worker: number;
  passesDone: number;
  totalMs: number;
  leftMs: number;
  best: readonly Move[];
}

export interface Plan extends Pick<Pass, "mirrored" | "choices" | "thrift" | "milliseconds"> {
  /** Moves to play before searching. */
  opening: readonly Move[];
}

/** Quick passes lead up to the main one, so that stopping early still gives a good line. */
const FIRST_PASS_MS = 15;
const GROWTH = 12;
/** Memory would limit the width of a longer one. */
const LONGEST_PASS_MS = 10_000;
/** Shares of the whole time. */
const MAIN_PASS = 0.25;
const RETRY = { shortest: 0.015, longest: 0.06 };
/** A pass takes at most this share of the time left, so that its line arrives before the end. */
const MOST_OF_TIME_LEFT = 0.85;
/** The huge pop usually comes about this far through a line, and little is to be gained after it. */
const LONGEST_OPENING = 0.8;
const CHOICES = { usual: 5, most: 14 };
const THRIFT = { usual: 0.1, most: 0.6 };

function freshPassLengths(totalMs: number): number[] {
  const lengths = [Math.min(MAIN_PASS * totalMs, LONGEST_PASS_MS)];
  while (lengths[0] > 2 * FIRST_PASS_MS) lengths.unshift(Math.max(FIRST_PASS_MS, lengths[0] / GROWTH));
  return lengths;
}

/** Searches the whole board. Each worker goes about it a little differently. */
const freshPass = (worker: number, milliseconds: number): Plan => ({
  opening: [],
  mirrored: worker % 2 === 1,
  choices: CHOICES.usual + (worker >> 1),
  thrift: THRIFT.usual,
  milliseconds,
});

/** Looks for a better ending to the best line, with settings drawn at random so as not to find the same one again. */
function retry({ totalMs, best }: Progress, random: Random): Plan {
  const kept = LONGEST_OPENING * randomFraction(random);
  return {
    opening: best.slice(0, Math.floor(kept * best.length)),
    mirrored: randomBelow(random, 2) === 1,
    choices: lerp(CHOICES.usual, CHOICES.most, randomFraction(random)),
    thrift: THRIFT.most * randomFraction(random),
    milliseconds: totalMs * lerp(RETRY.shortest, RETRY.longest, randomFraction(random)) * (1 - kept),
  };
}

export function planPass(progress: Progress, random: Random): Plan {
  const freshMs = freshPassLengths(progress.totalMs).at(progress.passesDone);
  const plan = freshMs === undefined ? retry(progress, random) : freshPass(progress.worker, freshMs);
  return { ...plan, milliseconds: Math.min(plan.milliseconds, LONGEST_PASS_MS, MOST_OF_TIME_LEFT * progress.leftMs) };
}
