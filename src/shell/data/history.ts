import { computed, type ReadonlySignal } from "@preact/signals";
import { type Result, resultSchema } from "../../core/result.ts";
import type { Rules } from "../../core/rules.ts";
import { isPractice, type Run } from "../../core/run.ts";
import type { Shelf, Store } from "../../platform/storage/store.ts";
import { text } from "../text/en.ts";
import { contentOf, continues } from "./merge-saves.ts";
import { runFromText, runTextSchema, runToText } from "./stored-run.ts";
import { fromWordedResult } from "./worded-results.ts";

export const resultShelf: Shelf<Result> = {
  name: "result",
  version: 2,
  schema: resultSchema,
  upgrades: { 1: fromWordedResult },
  isInHand: true,
  isTrusted: true,
  pageCount: 64,
  describe: (count) => text.backup.results({ count }),
};

/** Finished runs. Each has its own ID, so tabs that finish at the same moment cannot overwrite each other. */
export interface History {
  replayShelf: Shelf<string>;
  /** Oldest first. */
  results: ReadonlySignal<readonly Result[]>;
  isCounted(runId: string): boolean;
  /** Whether a waiting run was played on to its end. A copy that went another way was not, and goes on as practice. */
  hasPlayedOut(run: Run): boolean;
  /** Whether storage has refused a run's result, and still lacks it. */
  isRefused(runId: string): boolean;
  /** Stores a result, its replay and whatever `alongside` changes in one transaction. */
  add(result: Result, run: Run, alongside?: () => void): void;
  /** Fetched when first asked for, so a component that asks gets it a moment later. */
  replayOf(result: Result): Run | undefined;
}

export function createHistory(store: Store, ruleBooks: readonly Rules[]): History {
  const replayShelf: Shelf<string> = {
    name: "replay",
    version: 1,
    schema: runTextSchema(ruleBooks),
    isInHand: true,
    isLazy: true,
    pageCount: 1024,
    parts: (replay) => [contentOf(runFromText(replay))],
    describe: (count) => text.backup.replays({ count }),
  };
  const results = computed(() => [...store.readAll(resultShelf).values()].sort((a, b) => a.at - b.at));

  function replayOf({ id, game }: Result): Run | undefined {
    const replay = store.read(replayShelf, id);
    const run = replay === undefined ? undefined : runFromText(replay);
    return run?.game === game ? run : undefined;
  }

  return {
    replayShelf,
    results,
    isCounted: (runId) => store.read(resultShelf, runId) !== undefined,
    hasPlayedOut(run) {
      const result = isPractice(run.help) ? undefined : store.read(resultShelf, run.id);
      const finished = result && replayOf(result);
      return finished !== undefined && continues(finished, run);
    },
    isRefused: (runId) => store.isHeld(resultShelf, runId),
    add(result, run, alongside) {
      store.together(() => {
        store.write(resultShelf, result.id, result);
        store.write(replayShelf, result.id, runToText(run));
        alongside?.();
      });
    },
    replayOf,
  };
}
