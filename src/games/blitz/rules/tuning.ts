import { MAX_PUZZLE_ROWS } from "./options.ts";

interface Level {
  rows: number;
  colours: number;
  /** How many counted shots bring the board down a row. */
  countdown: number;
}

export interface Tuning {
  /** A puzzle brings its own width, rows and colours. */
  columns: number;
  losingRow: number;
  /** How near two centres come, in diameters, before a bubble sticks. */
  contact: number;
  /** Which shots count down to the next row. */
  counts: "misses" | "shots";
  /** How many popping shots in a row load a special, in a mode that has them. */
  streakForSpecial?: number;
  /** Whether a new row holds only colours that are still on the board. */
  keepsColoursOut?: boolean;
  /** The last one repeats. */
  levels: readonly Level[];
  points: { pop: number; drop: number; clear: number };
}

const points = { pop: 12, drop: 18, clear: 100 };

const levels = (...table: [rows: number, colours: number, countdown: number][]): Level[] =>
  table.map(([rows, colours, countdown]) => ({ rows, colours, countdown }));

/** One rule book's numbers, keyed by its version. Stored runs rest on them: a change is a new version. */
export type TuningByVersion = Readonly<Record<number, Tuning>>;

export const ARCADE_TUNING: TuningByVersion = {
  1: {
    columns: 10,
    losingRow: 14,
    contact: 0.82,
    counts: "misses",
    streakForSpecial: 5,
    keepsColoursOut: true,
    levels: levels([5, 4, 10], [6, 4, 9], [6, 5, 9], [6, 5, 9], [7, 5, 9], [7, 5, 8], [8, 6, 8], [8, 6, 6], [9, 6, 4]),
    points,
  },
};

export const CLASSIC_TUNING: TuningByVersion = {
  1: {
    columns: 10,
    losingRow: 10,
    contact: 0.95,
    counts: "shots",
    levels: levels([5, 4, 6], [6, 5, 6], [7, 5, 6], [8, 5, 6], [9, 5, 6]),
    points,
  },
};

export const PUZZLE_TUNING: TuningByVersion = {
  1: {
    columns: 8,
    losingRow: MAX_PUZZLE_ROWS,
    contact: 0.82,
    counts: "shots",
    levels: levels([0, 0, 9]),
    points,
  },
};

export const levelOf = (tuning: Tuning, level: number): Level =>
  tuning.levels[Math.min(level, tuning.levels.length) - 1];
