import { MAX_PUZZLE_ROWS, type TwistId } from "./options.ts";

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
  counts: "misses" | "shots" | "nothing";
  /** How many popping shots in a row load a special, in a mode that has them. */
  streakForSpecial?: number;
  /** Whether a new row holds only colours that are still on the board. */
  keepsColoursOut?: boolean;
  /** The last one repeats. */
  levels: readonly Level[];
  points: { pop: number; drop: number; clear: number };
  /** The game ends after this many shots. */
  shotLimit?: number;
  /** A drop of at least `least` bubbles pays `each` more for every one. */
  bigDrop?: { least: number; each: number };
  /** What a shot that came off a wall has its points multiplied by. */
  bankFactor?: number;
}

const points = { pop: 12, drop: 18, clear: 100 };

const levels = (...table: [rows: number, colours: number, countdown: number][]): Level[] =>
  table.map(([rows, colours, countdown]) => ({ rows, colours, countdown }));

/** One rule book's numbers, keyed by its version. Stored runs rest on them: a change is a new version. */
export type TuningByVersion<Own extends Tuning = Tuning> = Readonly<Record<number, Own>>;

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

export interface SprintTuning extends Tuning {
  shotLimit: number;
  bigDrop: NonNullable<Tuning["bigDrop"]>;
  /** What each twist changes. */
  twists: Readonly<Record<TwistId, Partial<Tuning>>>;
}

export const SPRINT_TUNING: TuningByVersion<SprintTuning> = {
  1: {
    columns: 10,
    losingRow: 14,
    contact: 0.82,
    counts: "misses",
    levels: levels([8, 4, 5]),
    points: { ...points, clear: 300 },
    shotLimit: 40,
    bigDrop: { least: 4, each: 30 },
    bankFactor: 2,
    twists: {
      cleanSweep: { levels: levels([3, 3, 9]), keepsColoursOut: true, points: { ...points, clear: 1000 } },
      bankHoliday: { bankFactor: 5 },
      chimney: { columns: 6, levels: levels([9, 4, 6]) },
      avalanche: { points: { pop: 0, drop: 50, clear: 300 } },
      fireworks: { streakForSpecial: 2, levels: levels([9, 5, 5]) },
      downpour: { counts: "shots", levels: levels([7, 3, 2]) },
      bigTop: { columns: 14, levels: levels([8, 6, 10]) },
    },
  },
};

export interface DuelTuning {
  /** A shot sends what it pops and drops, less this many. */
  keptBubbles: number;
  sentForClear: number;
  /** How many sent bubbles push a row onto the other board. */
  bubblesPerRow: number;
  /** From a shot until what it sends sets off, which is about when its bubbles are seen to pop. */
  sendingTicks: number;
  warningTicks: number;
  /** Between rows that were warned of together. */
  followingTicks: number;
  /** Before each of the clock's rows. The last one repeats. */
  clockSeconds: readonly number[];
  reloadTicks: number;
  /** A shot that is not taken in this time fires itself. */
  patienceTicks: number;
  /** The first board of a seat with a head start. */
  headStartRows: number;
}

export interface VersusTuning extends Tuning {
  duel: DuelTuning;
}

export const VERSUS_TUNING: TuningByVersion<VersusTuning> = {
  1: {
    columns: 10,
    losingRow: 14,
    contact: 0.82,
    counts: "nothing",
    levels: levels([5, 4, 0]),
    points,
    duel: {
      keptBubbles: 3,
      sentForClear: 10,
      bubblesPerRow: 10,
      sendingTicks: 24,
      warningTicks: 75,
      followingTicks: 15,
      clockSeconds: [
        30, 22, 17, 13, 10, 8, 7, 6, 6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 0.25,
      ],
      reloadTicks: 21,
      patienceTicks: 480,
      headStartRows: 3,
    },
  },
};

export const levelOf = (tuning: Tuning, level: number): Level =>
  tuning.levels[Math.min(level, tuning.levels.length) - 1];

export const newestVersion = (tunings: TuningByVersion): number => Math.max(...Object.keys(tunings).map(Number));
