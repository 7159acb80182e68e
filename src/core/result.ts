import * as v from "valibot";
import { HELPS, RUN_KINDS } from "./run.ts";
import { count, identifier } from "./schemas.ts";

const label = v.pipe(v.string(), v.maxLength(80));
const day = v.pipe(v.string(), v.isoDate());

export const resultSchema = v.object({
  /** The run's ID. */
  id: identifier,
  game: identifier,
  /** The rule book, and its version. Scores from different versions do not compete. */
  mode: identifier,
  version: count,
  /** Not known for a fixed board's result that was stored in the first format. */
  options: v.optional(v.unknown()),
  /** A fixed board's ID, and the name that its maker gave it. */
  board: v.optional(label),
  title: v.optional(label),
  kind: v.picklist(RUN_KINDS),
  help: v.array(v.picklist(HELPS)),
  score: count,
  /** Added to the score in records, but not in challenges. */
  bonus: v.optional(count),
  level: v.optional(count),
  won: v.boolean(),
  /** The mode's own figures, by ID. */
  feats: v.optional(v.record(label, count)),
  /** When it ended, in milliseconds since 1970 and as the player's own calendar date. */
  at: v.pipe(count, v.maxValue(8.64e15)),
  day,
  /** The date whose daily challenge it was. */
  daily: v.optional(day),
  /** A daily that was begun after its date, and so does not feed the streak. */
  late: v.optional(v.literal(true)),
});

/** How a run ended. Bests, streaks and stars are all worked out from these. */
export type Result = v.InferOutput<typeof resultSchema>;
