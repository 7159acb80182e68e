import { range } from "../../../core/numbers.ts";
import { openWorker } from "../../../platform/workers.ts";
import type { Opening } from "../rules/opening.ts";
import type { Problem } from "../solver/line.ts";
import { type Searcher, type Solution, type SolveOptions, type Solving, solve } from "../solver/solve.ts";
import type { Outcome, Task } from "../solver/task.ts";
import SearchWorker from "./search.worker.ts?worker&inline";

const MAX_WORKERS = 16;

/** One worker for each core. The search that is given them ends them. */
export const openSearchers = (): Searcher[] =>
  range(Math.min(MAX_WORKERS, navigator.hardwareConcurrency)).map(() => openWorker<Task, Outcome>(new SearchWorker()));

export const solveInPage = (problem: Problem, options: SolveOptions): Solving =>
  solve(problem, openSearchers(), options);

/** What the game-over card found on a board. It shows the same again, and a review starts from it. */
export const firstLooks = new WeakMap<Opening, Solution>();
