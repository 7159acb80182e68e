import * as v from "valibot";
import type { Rules } from "../../../core/rules.ts";
import { HELPS } from "../../../core/run.ts";
import { count, identifier } from "../../../core/schemas.ts";
import { nameKey, tidyName } from "../../../core/signed-runs.ts";
import type { Shelf } from "../../../platform/storage/store.ts";
import { dailyText } from "../../text/daily.ts";
import { runTextSchema } from "../stored-run.ts";

const friendRunSchema = v.object({
  /** The run's ID. */
  id: identifier,
  name: v.pipe(v.string(), v.transform(tidyName)),
  /** Stands in for a missing name: the ID of a run that came in the same link. */
  link: identifier,
  game: identifier,
  /** From the replay. */
  score: count,
  help: v.array(v.picklist(HELPS)),
  run: v.string(),
});

/** A friend's first try at a daily. */
export type FriendRun = v.InferOutput<typeof friendRunSchema>;

/** Equal for all of one friend's runs. */
export const friendKey = ({ name, link }: Pick<FriendRun, "name" | "link">): string =>
  name ? `name ${nameKey(name)}` : `link ${link}`;

export const isSecondTry = (dayRuns: readonly FriendRun[], arriving: FriendRun): boolean =>
  dayRuns.some((run) => run.game === arriving.game && friendKey(run) === friendKey(arriving));

/** A run is there once, and a friend has one for each game. One that came without a name can gain it. */
export function withRun(dayRuns: FriendRun[], arriving: FriendRun): FriendRun[] {
  const known = dayRuns.find(({ id }) => id === arriving.id);
  if (isSecondTry(dayRuns, arriving)) return dayRuns;
  if (!known) return [...dayRuns, arriving];
  if (known.name || !arriving.name) return dayRuns;
  return dayRuns.map((run) => (run === known ? { ...run, name: arriving.name } : run));
}

/** Each day's runs, under its date. */
export const createFriendShelf = (ruleBooks: readonly Rules[]): Shelf<FriendRun[]> => ({
  name: "daily-friends",
  version: 1,
  schema: v.array(v.object({ ...friendRunSchema.entries, run: runTextSchema(ruleBooks) })),
  isLazy: true,
  merge: (here, arriving) => arriving.reduce(withRun, here ?? []),
  parts: (runs) => runs.map(({ id }) => id),
  describe: (count) => dailyText.backup({ count }),
});
