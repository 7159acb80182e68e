import type { Move } from "../rules/board.ts";
import { bubblesLeft } from "../rules/position.ts";
import { searchBeam } from "./beam.ts";
import { searchExhaustively } from "./exhaustive.ts";
import { createForecaster } from "./forecast.ts";
import { type Gap, movesAround } from "./gap.ts";
import { type Line, type Problem, playMoves } from "./line.ts";
import { createNetwork } from "./network.ts";
import { type ColourRule, unmirror, variantsOf } from "./variants.ts";
import { WEIGHTS } from "./weights.ts";

export interface Plan {
  mirrored: boolean;
  choices: number;
  thrift: number;
  colours?: ColourRule;
  /** A line to improve, by redoing a gap or all that follows so many moves. */
  retry?: { line: Line; redo: Gap | number };
  /** For the whole board. A retry takes the share of it that it has left to search. */
  milliseconds: number;
}

/** One beam search. */
export interface Pass extends Plan {
  kind: "pass";
  problem: Problem;
  /** The same for all of a worker's passes. */
  memoryBytes: number;
}

export type Task = Pass | { kind: "proof"; problem: Problem; maxPositions: number };

export interface Outcome {
  line?: Line;
  /** Present only if every line was tried. */
  clearable?: boolean;
}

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

function openingOf({ problem, retry }: Pass): Move[] {
  if (!retry) return [];
  const { line, redo } = retry;
  return typeof redo === "number" ? line.moves.slice(0, redo) : movesAround(problem.board, line.moves, redo);
}

function runPass(pass: Pass): Outcome {
  const { problem, mirrored, choices, thrift, colours, retry, memoryBytes } = pass;
  const { scoring, goal } = problem;
  const { board, line: opening } = playMoves(problem.board, scoring, openingOf(pass));
  const millisecondsEach = pass.milliseconds / bubblesLeft(problem.board);
  memory ??= new Int32Array(memoryBytes / Int32Array.BYTES_PER_ELEMENT);
  const roots = variantsOf(board, mirrored, colours);
  const path = searchBeam({
    widthFor: createPace(millisecondsEach * bubblesLeft(board)),
    roots,
    scoring,
    goal,
    choices,
    thrift,
    toBeat: retry?.line.cleared ? retry.line.score - opening.score : -Infinity,
    maxWidth: Math.max(1, Math.ceil(millisecondsEach * MOST_VISITS_PER_MS)),
    forecaster,
    memory,
  });
  if (!path) return {};
  const moves = mirrored ? unmirror(board, path.moves) : path.moves;
  return { line: playMoves(problem.board, scoring, [...opening.moves, ...moves]).line };
}

/** What a worker does with a message. */
export const runTask = (task: Task): Outcome =>
  task.kind === "pass" ? runPass(task) : (searchExhaustively(task.problem, task.maxPositions) ?? {});
