import { colourAt, colourCounts, copyBoard, groupPoints, pop } from "../../rules/board.ts";
import { bestMovesFrom, moveTo, type Spot } from "./spot.ts";

const MARKED_MOVES = 3;

/** Why a move cost points. `from` and `to` are the size of the saved colour's great pop, without the move and with it. */
export type Cause =
  | { id: "stranded"; colour: number }
  | { id: "spent" | "split"; colour: number; from: number; to: number }
  | { id: "noClearKnown" | "noClear" };

/** What the move that led to a spot took off the best known score. */
export const costOf = ({ before, best }: Spot): number => (before ? before.best.score - best.score : 0);

/** The spots after the costliest moves, the worst first. */
export const costliest = (spots: readonly Spot[]): Spot[] =>
  spots
    .filter((spot) => costOf(spot) > 0)
    .sort((a, b) => costOf(b) - costOf(a))
    .slice(0, MARKED_MOVES);

export const lastClear = (spots: readonly Spot[]): Spot | undefined => spots.findLast((spot) => spot.clear);

/** By colour, the largest pop still to come in the best known game. */
function largestPops(spot: Spot): number[] {
  const board = copyBoard(spot.board);
  const sizes = Array<number>(board.colours + 1).fill(0);
  for (const move of bestMovesFrom(spot)) {
    const colour = colourAt(board, ...move);
    sizes[colour] = Math.max(sizes[colour], pop(board, ...move));
  }
  return sizes;
}

/** Names a cause only where it is clear: a lost clear, or a smaller great pop that is worth about the cost. */
export function causeOf(spot: Spot): Cause | undefined {
  const { before, scoring } = spot;
  const cost = costOf(spot);
  if (!before || cost === 0) return undefined;
  const popped = colourAt(before.board, ...moveTo(spot));
  const losesClear = before.best.cleared && !spot.clear;
  if (losesClear && colourCounts(spot.board)[popped] === 1) return { id: "stranded", colour: popped };

  const planned = largestPops(before);
  const from = Math.max(...planned);
  const colour = planned.indexOf(from);
  const isSpent = colour === popped;
  const to = Math.max(largestPops(spot)[colour], isSpent ? before.bubbles - spot.bubbles : 0);
  const lostPoints = groupPoints(from, scoring) - groupPoints(Math.max(to, scoring), scoring);
  // A loss far above the cost means that the solver has just turned to another colour.
  if (lostPoints >= cost / 2 && lostPoints <= 2 * cost) return { id: isSpent ? "spent" : "split", colour, from, to };
  return losesClear ? { id: spot.unclearable ? "noClear" : "noClearKnown" } : undefined;
}
