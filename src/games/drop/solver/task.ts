import { bubblesLeft } from "../rules/position.ts";
import { searchBeam } from "./beam.ts";
import { searchExhaustively } from "./exhaustive.ts";
import { createForecaster } from "./forecast.ts";
import { type Line, type Problem, playMoves } from "./line.ts";
import { createNetwork } from "./network.ts";
import { coloursByCount, unmirror, variantOf } from "./variants.ts";
import { WEIGHTS } from "./weights.ts";

/** One beam search, which plays the problem's known moves and carries on from there. */
export interface Pass {
  kind: "pass";
  problem: Problem;
  mirrored: boolean;
  choices: number;
  thrift: number;
  milliseconds: number;
  /** The same for all of a worker's passes. */
  memoryBytes: number;
}

export type Task = Pass | { kind: "proof"; problem: Problem; maxPositions: number };

export interface Outcome {
  line?: Line;
  /** Present only if every line was tried. */
  clearable?: boolean;
}

/** The saved colour is one of this many commonest. */
const LIKELY_COLOURS = 5;
/** A pass is sized for a fast machine, and narrows on a slower one. */
const MOST_VISITS_PER_MS = 400;

const forecaster = createForecaster(createNetwork(WEIGHTS));
/** Made once, so that a long search leaves nothing large for the garbage collector. */
let memory: Int32Array | undefined;

/** Chooses each layer's width so that, at the speed of the last few layers, the search ends just in time. */
function createPace(milliseconds: number): (layersLeft: number, visited: number) => number {
  const endMs = performance.now() + milliseconds;
  let last = { ms: performance.now(), visited: 0 };
  const recent = { ms: 0, visits: 0 };
  return (layersLeft, visited) => {
    const ms = performance.now();
    recent.ms = 0.9 * recent.ms + ms - last.ms;
    recent.visits = 0.9 * recent.visits + visited - last.visited;
    last = { ms, visited };
    // Browsers round their clocks, so a few layers can seem to take no time.
    const visitsPerMs = recent.visits / Math.max(recent.ms, 0.1);
    return Math.max(1, Math.floor(((endMs - ms) * visitsPerMs) / layersLeft));
  };
}

function runPass({ problem, mirrored, choices, thrift, milliseconds, memoryBytes }: Pass): Outcome {
  const { scoring, goal, known = [] } = problem;
  const { board } = playMoves(problem.board, scoring, known);
  memory ??= new Int32Array(memoryBytes / Int32Array.BYTES_PER_ELEMENT);
  const path = searchBeam({
    widthFor: createPace(milliseconds),
    roots: coloursByCount(board)
      .slice(0, LIKELY_COLOURS)
      .map((saved) => variantOf(board, saved, mirrored)),
    scoring,
    goal,
    choices,
    thrift,
    maxWidth: Math.ceil((milliseconds * MOST_VISITS_PER_MS) / bubblesLeft(board)),
    forecaster,
    memory,
  });
  if (!path) return {};
  const moves = mirrored ? unmirror(board, path.moves) : path.moves;
  return { line: playMoves(problem.board, scoring, [...known, ...moves]).line };
}

/** What a worker does with a message. */
export const runTask = (task: Task): Outcome =>
  task.kind === "pass" ? runPass(task) : (searchExhaustively(task.problem, task.maxPositions) ?? {});
