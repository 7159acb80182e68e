import { computed } from "@preact/signals";
import * as v from "valibot";
import type { Result } from "../../../core/result.ts";
import { isPractice, type Run } from "../../../core/run.ts";
import { identifier } from "../../../core/schemas.ts";
import type { Shelf, Store } from "../../../platform/storage/store.ts";
import type { History } from "../history.ts";
import { dailyDateOf, dayOfSeed, FIRST_DAY } from "./challenge.ts";

/** A daily that has no result yet: the run that began it and whether that was after its date, or that it was given away. */
const trySchema = v.union([v.object({ run: identifier, late: v.boolean() }), v.literal("seen")]);

export const tryShelf: Shelf<v.InferOutput<typeof trySchema>> = {
  name: "daily-try",
  version: 1,
  schema: trySchema,
  isInHand: true,
  pageCount: 8,
};

/** Knows which run of each daily is the one that counts. Whatever reads it follows its changes. */
export interface Tries {
  /** The first finish. Two devices may each have one. */
  resultOf(game: string, day: string): Result | undefined;
  /** Whether a run can still count: there is no result, and the deal has not been given away. */
  isOpen(game: string, day: string): boolean;
  /** The date of the daily that could still count, if a seed is one's. All of a game's modes deal alike from a seed. */
  spoiledBy(game: string, seed: string): string | undefined;
  /** Whether a run has a daily's seed without being its first try. */
  isExtra(run: Run): boolean;
  /** Makes a run that has just had its first action the first try, if it can be. Returns whether it did. */
  begin(run: Run, today: string): boolean;
  isLate(run: Run): boolean;
  /** Forgets a try whose result has taken its place. */
  close(run: Run): void;
  giveAway(game: string, day: string): void;
}

const idOf = (game: string, day: string | undefined): string => `${day}/${game}`;

export function createTries(store: Store, { results }: Pick<History, "results">): Tries {
  const firstResults = computed(
    () => new Map(results.value.flatMap((it) => (it.daily ? [[idOf(it.game, it.daily), it] as const] : [])).reverse()),
  );
  const resultOf = (game: string, day: string): Result | undefined => firstResults.value.get(idOf(game, day));
  const isOpen = (game: string, day: string): boolean =>
    !resultOf(game, day) && store.read(tryShelf, idOf(game, day)) !== "seen";

  function begunOf(run: Run): { run: string; late: boolean } | undefined {
    const noted = store.read(tryShelf, idOf(run.game, dailyDateOf(run)));
    return noted === "seen" ? undefined : noted;
  }

  function isExtra(run: Run): boolean {
    const day = dayOfSeed(run.seed);
    if (!day) return false;
    return run.kind !== "daily" || !isOpen(run.game, day) || (begunOf(run)?.run ?? run.id) !== run.id;
  }

  return {
    resultOf,
    isOpen,
    spoiledBy(game, seed) {
      const day = dayOfSeed(seed);
      return day && day >= FIRST_DAY && isOpen(game, day) ? day : undefined;
    },
    isExtra,
    begin(run, today) {
      const day = dailyDateOf(run);
      if (!day || isPractice(run.help) || isExtra(run) || begunOf(run)) return false;
      store.write(tryShelf, idOf(run.game, day), { run: run.id, late: today > day });
      return true;
    },
    isLate: (run) => begunOf(run)?.late ?? false,
    close(run) {
      if (begunOf(run)) store.remove(tryShelf, idOf(run.game, dailyDateOf(run)));
    },
    giveAway: (game, day) => store.write(tryShelf, idOf(game, day), "seen"),
  };
}
