import { clamp } from "../../../core/numbers.ts";
import { randomStream } from "../../../core/random.ts";
import { colourCounts, hasMove } from "../rules/board.ts";
import { bubblesLeft } from "../rules/position.ts";
import { createField } from "./field.ts";
import { firstLine, isBetter, type Line, type Problem } from "./line.ts";
import { planPass } from "./plan.ts";
import type { Outcome, Task } from "./task.ts";

export interface Solution extends Line {
  /** Proved: no line clears the board. */
  unclearable: boolean;
  /** Proved: no line is better. */
  optimal: boolean;
}

/** Runs one task at a time, in a page's worker or a thread. */
export interface Searcher {
  ask(task: Task): Promise<Outcome>;
  close(): void;
}

export interface SolveOptions {
  milliseconds: number;
  /** Called with each line that is better than the last. */
  onLine?: (best: Solution) => void;
}

export interface Solving {
  done: Promise<Solution>;
  /** Ends the search now. `done` then gives the best line so far. */
  stop(): void;
}

/** Shared out among the searchers. */
const MEMORY_MEGABYTES = 160;
/** Trying every line is worth a go on a board this small, for about this many positions a millisecond. */
const PROOF = { maxBubbles: 40, positionsPerMs: 5, minPositions: 2000, maxPositions: 50_000 };
export const SHORTEST_PASS_MS = 2;

export const memoryBytesEach = (searchers: readonly Searcher[]): number =>
  Math.floor(MEMORY_MEGABYTES / searchers.length) * 2 ** 20;

function firstSolution(problem: Problem): Solution {
  const line = firstLine(problem);
  const ended = !hasMove(problem.board);
  const lastOfItsColour = colourCounts(problem.board).includes(1);
  return { ...line, optimal: ended, unclearable: lastOfItsColour || (ended && !line.cleared) };
}

/** Keeps every searcher busy until time is up, the best line is proved or it is stopped, and then closes them. */
export function solve(
  problem: Problem,
  searchers: readonly Searcher[],
  { milliseconds, onLine }: SolveOptions,
): Solving {
  const endMs = performance.now() + milliseconds;
  const memoryBytes = memoryBytesEach(searchers);
  let best = firstSolution(problem);
  const field = createField(best, problem.goal);
  let passesBegun = 0;
  let running = true;
  let stop = (): void => {};
  const stopped = new Promise<void>((resolve) => {
    stop = resolve;
  });

  function consider({ line, clearable }: Outcome): void {
    if (!running || !line) return;
    if (clearable !== undefined) best = { ...line, optimal: true, unclearable: !clearable };
    else if (isBetter(line, best, problem.goal)) best = { ...best, ...line };
    else return;
    onLine?.(best);
    if (best.optimal) stop();
  }

  async function keepBusy(searcher: Searcher, worker: number): Promise<void> {
    const random = randomStream(String(worker), "passes");
    for (let passesDone = 0; running && !best.optimal; passesDone++) {
      const leftMs = endMs - performance.now();
      if (leftMs < SHORTEST_PASS_MS) return;
      const time = { totalMs: milliseconds * searchers.length, spent: 1 - leftMs / milliseconds, leftMs };
      const plan = planPass({ board: problem.board, passesBegun: passesBegun++, lines: field.lines, ...time }, random);
      const outcome = await searcher.ask({ kind: "pass", problem, memoryBytes, ...plan });
      if (outcome.line) field.offer(outcome.line, plan.retry?.line);
      consider(outcome);
      if (worker === 0 && passesDone === 0 && bubblesLeft(problem.board) <= PROOF.maxBubbles) {
        const maxPositions = clamp(leftMs * PROOF.positionsPerMs, PROOF.minPositions, PROOF.maxPositions);
        consider(await searcher.ask({ kind: "proof", problem, maxPositions }));
      }
    }
  }

  const timer = setTimeout(stop, milliseconds);
  const done = Promise.race([stopped, Promise.all(searchers.map(keepBusy))])
    .then(() => best)
    .finally(() => {
      running = false;
      clearTimeout(timer);
      for (const searcher of searchers) searcher.close();
    });
  return { done, stop };
}
