import { lerp } from "../../../core/numbers.ts";
import { type Random, randomBelow, randomBetween, randomFraction } from "../../../core/random.ts";
import { type Board, filledColumns } from "../rules/board.ts";
import { bubblesLeft } from "../rules/position.ts";
import type { Gap } from "./gap.ts";
import type { Line } from "./line.ts";
import type { Plan } from "./task.ts";
import { LIKELY_COLOURS } from "./variants.ts";

/** What is known when a worker needs its next pass. */
export interface Progress {
  board: Board;
  passesBegun: number;
  /** The time of all the workers together, and the share of it that has gone. */
  totalMs: number;
  spent: number;
  /** By the clock. */
  leftMs: number;
  /** The most promising first. */
  lines: readonly Line[];
}

/** Two quick passes come first, so that stopping early still gives a good line. Two plain ones follow. */
const QUICK = { passes: 2, ms: 15 };
const PLAIN = { passes: 2, choices: 5, thrift: 0.05 };
/** The line that a search starts with, and those of the quick passes, are seldom worth a retry. */
const MAKESHIFT_LINES = 1 + QUICK.passes;
/** Fresh lines are gathered for this share of the time. The field then narrows, until only the best is worked on. */
const GATHERING_ENDS = 0.2;
const NARROWING_ENDS = 0.88;
/** A pass takes at most this share of the time left, so that its line arrives before the end. */
const MOST_OF_TIME_LEFT = 0.85;
/** For each bubble. A narrower beam seldom clears the board. */
const RETRY_MS = { least: 0.2, most: 0.7 };
/** The huge pop usually comes after these shares of a line, and little is to be gained after it. */
const OPENING = { least: 0.35, most: 0.85 };
/** As shares of the board's width. */
const GAP = { least: 0.05, most: 0.45 };
/** How often a retry redoes a gap, and not an ending. A line that fails to clear needs an ending most. */
const GAPS = { cleared: 0.6, uncleared: 0.3 };
const CHOICES = { least: 4, most: 9 };
const MOST_THRIFT = 0.35;

const between = (random: Random, { least, most }: { least: number; most: number }): number =>
  lerp(least, most, randomFraction(random));
const toss = (random: Random): boolean => randomBelow(random, 2) === 1;

/** More time goes mostly to more passes, since a wider beam soon stops paying. */
const freshMs = ({ board, totalMs }: Progress): number =>
  Math.min(Math.cbrt(totalMs * bubblesLeft(board) ** 2) / 4, (GATHERING_ENDS * totalMs) / PLAIN.passes);

/** Drawn at random, so that a pass does not find what another has. */
const varied = (random: Random): Pick<Plan, "mirrored" | "choices" | "thrift"> => ({
  mirrored: toss(random),
  choices: between(random, CHOICES),
  thrift: toss(random) ? MOST_THRIFT * randomFraction(random) : 0,
});

function freshPass(progress: Progress, random: Random): Plan {
  const { passesBegun } = progress;
  const milliseconds = Math.min(freshMs(progress), passesBegun < QUICK.passes ? QUICK.ms : Infinity);
  if (passesBegun < QUICK.passes + PLAIN.passes)
    return { mirrored: passesBegun % 2 === 1, choices: PLAIN.choices, thrift: PLAIN.thrift, milliseconds };
  const colours = {
    kept: randomBelow(random, LIKELY_COLOURS),
    unsaved: toss(random) ? randomBelow(random, 2) : undefined,
  };
  return { ...varied(random), colours, milliseconds };
}

function randomGap(board: Board, random: Random): Gap {
  const columns = filledColumns(board);
  const width = Math.max(1, Math.round(columns * between(random, GAP)));
  const left = randomBetween(random, 0, columns - width);
  return { left, right: left + width };
}

function retry(progress: Progress, random: Random): Plan {
  const { board, lines, spent } = progress;
  const narrowed = Math.min(1, (spent - GATHERING_ENDS) / (NARROWING_ENDS - GATHERING_ENDS));
  const contenders = Math.max(1, lines.length - MAKESHIFT_LINES) ** (1 - narrowed);
  const line = lines[Math.floor(randomFraction(random) * contenders)];
  const redoesGap = randomFraction(random) < (line.cleared ? GAPS.cleared : GAPS.uncleared);
  return {
    ...varied(random),
    retry: {
      line,
      redo: redoesGap ? randomGap(board, random) : Math.floor(line.moves.length * between(random, OPENING)),
    },
    milliseconds: Math.min(freshMs(progress), bubblesLeft(board) * between(random, RETRY_MS)),
  };
}

export function planPass(progress: Progress, random: Random): Plan {
  const isGathering = progress.spent < GATHERING_ENDS || progress.passesBegun < QUICK.passes + PLAIN.passes;
  const plan = isGathering ? freshPass(progress, random) : retry(progress, random);
  return { ...plan, milliseconds: Math.min(plan.milliseconds, MOST_OF_TIME_LEFT * progress.leftMs) };
}
