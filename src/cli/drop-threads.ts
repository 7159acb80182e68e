import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { range } from "../core/numbers.ts";
import type { Searcher } from "../games/drop/solver/solve.ts";

/** Each thread takes memory before it searches anything, and the whole command stays under 500 MB. */
const MAX_THREADS = 12;
const THREAD_LIMITS = { maxYoungGenerationSizeMb: 4 };

function startThread(): Searcher {
  const worker = new Worker(new URL(/* @vite-ignore */ "./solve-drop.worker.js", import.meta.url), {
    resourceLimits: THREAD_LIMITS,
  });
  return {
    async ask(task) {
      worker.postMessage(task);
      const [outcome] = await once(worker, "message");
      return outcome;
    },
    close: () => void worker.terminate(),
  };
}

/** Threads for the Bubble Drop solver. The search that is given them ends them. */
export const startThreads = (): Searcher[] => range(Math.min(MAX_THREADS, availableParallelism())).map(startThread);
