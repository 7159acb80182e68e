import * as v from "valibot";
import { wholeNumber } from "../../../core/schemas.ts";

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

const puzzleOptions = v.object({
  mode: v.literal("puzzle"),
  rows: v.pipe(
    rowsSchema,
    v.someItem((row) => /\d/.test(row)),
  ),
  /** These two are only shown; the rules ignore them. */
  title: v.optional(v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH))),
  par: v.optional(wholeNumber(1, 999)),
});

export const optionsSchema = v.variant("mode", [v.object({ mode: v.picklist(["arcade", "classic"]) }), puzzleOptions]);

export type Options = v.InferOutput<typeof optionsSchema>;
export type PuzzleOptions = v.InferOutput<typeof puzzleOptions>;
