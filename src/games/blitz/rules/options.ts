import * as v from "valibot";
import { count, wholeNumber } from "../../../core/schemas.ts";

export const MIN_PUZZLE_COLUMNS = 2;
export const MAX_PUZZLE_COLUMNS = 32;
export const MAX_PUZZLE_ROWS = 12;
export const MAX_TITLE_LENGTH = 60;

/** Top first, long and short in turn, such as `["01-2", "0-2"]`. */
export const rowsSchema = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^[0-7-]+$/), v.maxLength(MAX_PUZZLE_COLUMNS))),
  v.maxLength(MAX_PUZZLE_ROWS),
  v.check((rows) => rows[0]?.length >= MIN_PUZZLE_COLUMNS),
  v.check((rows) => rows.every((row, index) => row.length === rows[0].length - (index % 2))),
);

export const arcadeOptions = v.object({ mode: v.literal("arcade") });

export const classicOptions = v.object({ mode: v.literal("classic") });

/** Monday's first. */
export const TWISTS = ["cleanSweep", "bankHoliday", "chimney", "avalanche", "fireworks", "downpour", "bigTop"] as const;
export type TwistId = (typeof TWISTS)[number];

export const sprintOptions = v.object({ mode: v.literal("sprint"), twist: v.optional(v.picklist(TWISTS)) });

export const HANDICAPS = ["headStart", "shortGuide"] as const;

export const versusOptions = v.object({ mode: v.literal("versus"), handicap: v.optional(v.picklist(HANDICAPS)) });

export const puzzleOptions = v.object({
  mode: v.literal("puzzle"),
  rows: v.pipe(
    rowsSchema,
    v.someItem((row) => /\d/.test(row)),
  ),
  /** The rest is only shown; the rules ignore it. A title is its maker's own text. */
  title: v.optional(v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH))),
  /** Its place in its set, counted from 1, which stands in for a title. */
  number: v.optional(count),
  /** In runs and links of the first release. Anyone can write a link, so nothing reads it. */
  par: v.optional(wholeNumber(1, 999)),
});

/** Of a game that goes on from level to level until it is lost. */
export type EndlessOptions = v.InferOutput<typeof arcadeOptions | typeof classicOptions>;
export type PuzzleOptions = v.InferOutput<typeof puzzleOptions>;
export type SprintOptions = v.InferOutput<typeof sprintOptions>;
export type VersusOptions = v.InferOutput<typeof versusOptions>;
export type Options = EndlessOptions | PuzzleOptions | SprintOptions | VersusOptions;
