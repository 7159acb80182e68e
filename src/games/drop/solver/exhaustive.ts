import { type Board, copyBoard, isCleared, pop, popScore } from "../rules/board.ts";
import { groupsOf } from "../rules/position.ts";
import { isBetter, type Line, type Problem } from "./line.ts";

export interface Proof {
  /** No line is better. */
  line: Line;
  clearable: boolean;
}

/** Tries every line, unless that takes more than `maxPositions`. Positions are compared whole, never by a hash. */
export function searchExhaustively({ board: start, scoring, goal }: Problem, maxPositions: number): Proof | undefined {
  const solved = new Map<string, Proof>();

  function solve(board: Board): Proof | undefined {
    const key = board.words.join();
    if (solved.has(key)) return solved.get(key);
    if (solved.size >= maxPositions) return undefined;

    let clearable = isCleared(board);
    let best: Line = { moves: [], score: 0, cleared: clearable };
    for (const [move] of groupsOf(board)) {
      const next = copyBoard(board);
      const points = popScore(pop(next, ...move), scoring, next);
      const rest = solve(next);
      if (!rest) return undefined;
      const line = { moves: [move, ...rest.line.moves], score: points + rest.line.score, cleared: rest.line.cleared };
      if (best.moves.length === 0 || isBetter(line, best, goal)) best = line;
      clearable ||= rest.clearable;
    }
    const proof = { line: best, clearable };
    solved.set(key, proof);
    return proof;
  }

  return solve(start);
}
