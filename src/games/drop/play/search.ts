import { range } from "../../../core/numbers.ts";
import { openWorker } from "../../../platform/workers.ts";
import type { Problem } from "../solver/line.ts";
import { type SolveOptions, type Solving, solve } from "../solver/solve.ts";
import type { Outcome, Task } from "../solver/task.ts";
import SearchWorker from "./search.worker.ts?worker&inline";

const MAX_WORKERS = 16;

/** Searches in workers, which end when the search does. */
export function solveInPage(problem: Problem, options: SolveOptions): Solving {
  const count = Math.min(MAX_WORKERS, navigator.hardwareConcurrency);
  const searchers = range(count).map(() => openWorker<Task, Outcome>(new SearchWorker()));
  return solve(problem, searchers, options);
}
