import { useLayoutEffect, useMemo } from "preact/hooks";
import { createSlicedSolver, type SlicedSolver } from "../play/sliced-solver.ts";

/** A solver whose search is called off when the component leaves the screen. */
export function useSolver(): SlicedSolver {
  const solver = useMemo(createSlicedSolver, []);
  // An ordinary effect's clean-up can wait for the next paint, and an answer could come in between.
  useLayoutEffect(() => solver.stop, []);
  return solver;
}
