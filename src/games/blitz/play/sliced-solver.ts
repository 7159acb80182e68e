import { signal } from "@preact/signals";
import type { State } from "../rules/state.ts";
import { isEnoughForPar } from "../solver/par.ts";
import { type Line, search } from "../solver/solver.ts";

/** Half a frame, so that input and drawing go on while the solver thinks. */
const SLICE_MS = 8;

/** `isCutShort` is true if time ran out before the search had made the effort that par is found with. */
type OnAnswer = (line: Line | undefined, isCutShort: boolean) => void;

/** Searches a little at a time, between the page's other work. Returns a function that calls it off. */
function solveInSlices(state: State, limitMs: number, onAnswer: OnAnswer): () => void {
  const steps = search(state);
  const endMs = performance.now() + limitMs;
  let positions = 0;
  let best: Line | undefined;

  function work(): void {
    const until = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (!step.done) best = step.value;
      if (step.done || isEnoughForPar(++positions, best)) {
        onAnswer(best, false);
        return;
      }
    } while (performance.now() < until);
    if (until < endMs) timer = setTimeout(work);
    else onAnswer(best, true);
  }

  let timer = setTimeout(work);
  return () => clearTimeout(timer);
}

/** Makes one search at a time: a new question calls off the last. */
export interface SlicedSolver {
  /** A component that reads it follows it. */
  readonly isBusy: boolean;
  ask(state: State, limitMs: number, onAnswer: OnAnswer): void;
  stop(): void;
}

export function createSlicedSolver(): SlicedSolver {
  const callOff = signal<() => void>();

  function stop(): void {
    callOff.peek()?.();
    callOff.value = undefined;
  }

  return {
    get isBusy() {
      return callOff.value !== undefined;
    },
    ask(state, limitMs, onAnswer) {
      stop();
      callOff.value = solveInSlices(state, limitMs, (line, isCutShort) => {
        stop();
        onAnswer(line, isCutShort);
      });
    },
    stop,
  };
}
