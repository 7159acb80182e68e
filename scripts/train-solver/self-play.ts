import { type Random, randomBelow, randomFraction } from "../../src/core/random.ts";
import { type Board, CLEAR_BONUS, copyBoard, createBoard, isCleared } from "../../src/games/drop/rules/board.ts";
import { bubblesLeft } from "../../src/games/drop/rules/position.ts";
import { searchBeam } from "../../src/games/drop/solver/beam.ts";
import { createForecaster } from "../../src/games/drop/solver/forecast.ts";
import { playMoves } from "../../src/games/drop/solver/line.ts";
import { createNetwork, type Weights } from "../../src/games/drop/solver/network.ts";
import { coloursByCount, variantOf } from "../../src/games/drop/solver/variants.ts";

const WIDTH = 20;
const CHOICES = 5;
/** How far a move's forecast gives way to what the search found after it. */
const HINDSIGHT = 0.8;
/** A narrow beam often misses a clearance that a wide one finds, so a near miss earns some of the bonus. */
const NEAR_MISS = { points: 700, bubbles: 10 };

/** A position, and the points that should be forecast for it. */
export interface Example {
  board: Board;
  points: number;
}

interface Visit {
  board: Board;
  parent: number;
  move: number;
  score: number;
  /** The final score expected after each move. */
  values: Map<number, number>;
}

const memory = new Int32Array(1 << 20);

/** 15x15 with five colours. The saved colour is usually the commonest, and sometimes the next. */
function randomBoard(random: Random): Board {
  const board = createBoard(15, 15, () => 1 + randomBelow(random, 5));
  return variantOf(board, coloursByCount(board)[randomFraction(random) < 0.8 ? 0 : 1], false);
}

const endingPoints = (board: Board): number =>
  isCleared(board) ? CLEAR_BONUS : NEAR_MISS.points * Math.exp(-bubblesLeft(board) / NEAR_MISS.bubbles);

/** Passes each position's best value back to its parent, from the last position to the first. */
function examplesFrom(visits: Visit[]): Example[] {
  return visits.toReversed().map(({ board, parent, move, score, values }) => {
    const best = values.size > 0 ? Math.max(...values.values()) : score + endingPoints(board);
    const siblings = visits[parent]?.values;
    siblings?.set(move, HINDSIGHT * best + (1 - HINDSIGHT) * (siblings.get(move) ?? best));
    return { board, points: best - score };
  });
}

/** Searches one random board, and makes an example of every position visited. */
export function playGame(weights: Weights, random: Random): { score: number; examples: Example[] } {
  const board = randomBoard(random);
  const visits: Visit[] = [];
  const path = searchBeam({
    roots: [board],
    scoring: 2,
    goal: "score",
    choices: CHOICES,
    thrift: 0,
    maxWidth: WIDTH,
    widthFor: () => WIDTH,
    forecaster: createForecaster(createNetwork(weights)),
    memory,
    watcher: {
      visited: (now, parent, move, score) =>
        visits.push({ board: copyBoard(now), parent, move, score, values: new Map() }),
      weighed: (move, value) => visits[visits.length - 1].values.set(move, value),
    },
  });
  return { score: playMoves(board, 2, path?.moves ?? []).line.score, examples: examplesFrom(visits) };
}
