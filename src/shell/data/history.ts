import { computed, type ReadonlySignal } from "@preact/signals";
import { type Result, resultSchema } from "../../core/result.ts";
import type { Rules } from "../../core/rules.ts";
import type { Run } from "../../core/run.ts";
import type { Shelf, Store } from "../../platform/storage/store.ts";
import { treasuredIds } from "./records.ts";
import { runFromText, runTextSchema, runToText } from "./stored-run.ts";
import { fromWordedResult } from "./worded-results.ts";

const REPLAYS_DROPPED_AT_ONCE = 10;

export const resultShelf: Shelf<Result> = {
  name: "result",
  version: 2,
  schema: resultSchema,
  upgrades: { 1: fromWordedResult },
};

/** Finished runs. Each has its own keys, so tabs that finish at the same moment cannot overwrite each other. */
export interface History {
  replayShelf: Shelf<string>;
  /** Oldest first. */
  results: ReadonlySignal<readonly Result[]>;
  isCounted(runId: string): boolean;
  add(result: Result, run: Run): void;
  replayOf(result: Result): Run | undefined;
  /** Drops the oldest replays that are neither a best nor recent. Returns false if there are none. */
  dropOldReplays(): boolean;
}

export function createHistory(store: Store, ruleBooks: readonly Rules[]): History {
  const replayShelf: Shelf<string> = { name: "replay", version: 1, schema: runTextSchema(ruleBooks) };
  const results = computed(() => [...store.readAll(resultShelf).values()].sort((a, b) => a.at - b.at));

  /** The results as they stood when no replay was left to drop, so that a run of failed writes asks only once. */
  let exhaustedAt: readonly Result[] | undefined;

  return {
    replayShelf,
    results,
    isCounted: (runId) => store.read(resultShelf, runId) !== undefined,
    add(result, run) {
      store.write(resultShelf, result.id, result);
      store.write(replayShelf, result.id, runToText(run));
    },
    replayOf({ id, game }) {
      const text = store.read(replayShelf, id);
      const run = text === undefined ? undefined : runFromText(text);
      return run?.game === game ? run : undefined;
    },
    dropOldReplays() {
      if (exhaustedAt === results.value) return false;
      const treasured = treasuredIds(results.value);
      const kept = new Set(store.ids(replayShelf));
      let dropped = 0;
      for (const { id } of results.value) {
        if (dropped === REPLAYS_DROPPED_AT_ONCE) break;
        if (!kept.has(id) || treasured.has(id) || store.read(replayShelf, id) === undefined) continue;
        store.remove(replayShelf, id);
        dropped++;
      }
      if (dropped === 0) exhaustedAt = results.value;
      return dropped > 0;
    },
  };
}
