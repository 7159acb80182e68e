import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { State } from "../rules/state.ts";
import { isEnoughForPar } from "../solver/par.ts";
import { type Line, search } from "../solver/solver.ts";

/** Half a frame, so that input and drawing go on while the solver thinks. */
const SLICE_MS = 8;

type OnAnswer = (line: Line | undefined) => void;

/** Searches a little at a time, between the page's other work. Returns a function that calls it off. */
export function solveInSlices(state: State, onAnswer: OnAnswer): () => void {
  const steps = search(state);
  let positions = 0;
  let best: Line | undefined;

  function work(): void {
    const until = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (!step.done) best = step.value;
      if (step.done || isEnoughForPar(++positions, best)) {
        onAnswer(best);
        return;
      }
    } while (performance.now() < until);
    timer = setTimeout(work);
  }

  let timer = setTimeout(work);
  return () => clearTimeout(timer);
}

interface Solver {
  isBusy: boolean;
  ask(state: State, onAnswer: OnAnswer): void;
  stop(): void;
}

/** One search at a time for a component. A new question, or leaving the screen, calls off the last. */
export function useSolver(): Solver {
  const [isBusy, setBusy] = useState(false);
  const cancel = useRef<() => void>(null);
  // An ordinary effect's clean-up can wait for the next paint, and an answer could come in between.
  useLayoutEffect(() => () => cancel.current?.(), []);

  function stop(): void {
    cancel.current?.();
    setBusy(false);
  }

  function ask(state: State, onAnswer: OnAnswer): void {
    cancel.current?.();
    setBusy(true);
    cancel.current = solveInSlices(state, (line) => {
      stop();
      onAnswer(line);
    });
  }

  return { isBusy, ask, stop };
}
