import { type Board, CLEAR_BONUS, copyBoard, isCleared } from "../../src/games/drop/rules/board.ts";
import { bubblesLeft } from "../../src/games/drop/rules/position.ts";
import { searchBeam } from "../../src/games/drop/solver/beam.ts";
import type { Forecaster } from "../../src/games/drop/solver/forecast.ts";
import { playMoves } from "../../src/games/drop/solver/line.ts";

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
  moves: number[];
  /** The final score expected after each of those moves. */
  values: number[];
}

const memory = new Int32Array(1 << 20);

const endingPoints = (board: Board): number =>
  isCleared(board) ? CLEAR_BONUS : NEAR_MISS.points * Math.exp(-bubblesLeft(board) / NEAR_MISS.bubbles);

/** Passes each position's best value back to its parent, from the last position to the first. */
function examplesFrom(visits: Visit[]): Example[] {
  return visits.toReversed().map(({ board, parent, move, score, values }) => {
    const best = values.length > 0 ? Math.max(...values) : score + endingPoints(board);
    if (parent >= 0) {
      const at = visits[parent].moves.indexOf(move);
      visits[parent].values[at] += HINDSIGHT * (best - visits[parent].values[at]);
    }
    return { board, points: best - score };
  });
}

/** Searches a board with a beam of this width, and makes an example of every position visited. */
export function playGame(board: Board, width: number, forecaster: Forecaster): { score: number; examples: Example[] } {
  const visits: Visit[] = [];
  const path = searchBeam({
    roots: [board],
    scoring: 2,
    goal: "score",
    choices: CHOICES,
    thrift: 0,
    toBeat: -Infinity,
    maxWidth: width,
    widthFor: () => width,
    forecaster,
    memory,
    watcher: {
      visited: (now, parent, move, score) =>
        visits.push({ board: copyBoard(now), parent, move, score, moves: [], values: [] }),
      weighed(move, value) {
        visits[visits.length - 1].moves.push(move);
        visits[visits.length - 1].values.push(value);
      },
    },
  });
  const examples = examplesFrom(visits).filter((example) => !isCleared(example.board));
  return { score: playMoves(board, 2, path?.moves ?? []).line.score, examples };
}
