import { colourCounts, groupAt, hasMove, type Move } from "../../rules/board.ts";
import { bubblesLeft, type Position } from "../../rules/position.ts";
import { firstLine, type Line, playMoves } from "../line.ts";
import { carryOver } from "./carry.ts";

/** A position under review, with all that is known of it. Its lines all begin at the start of the game. */
export interface Spot extends Position {
  /** The moves that led here, and their score. */
  readonly path: Line;
  readonly bubbles: number;
  readonly before: Spot | undefined;
  /** Where each move that was played or tried from here leads. */
  readonly after: Spot[];
  /** The best known game through here. It is never worse than that of a spot after it. */
  best: Line;
  /** A game through here that clears the board. */
  clear: Line | undefined;
  /** Proved: no game through here scores more. */
  optimal: boolean;
  /** Proved: none clears the board. */
  unclearable: boolean;
  /** What the search has spent on it. */
  readonly effort: { passes: number; milliseconds: number; proof?: "begun" | "tooLarge" };
}

const joined = (path: Line, rest: Line): Line => ({
  moves: [...path.moves, ...rest.moves],
  score: path.score + rest.score,
  cleared: rest.cleared,
});

/** How many moves were made before it. */
export const depthOf = ({ path }: Spot): number => path.moves.length;

/** The moves of the best known game that are still to come. */
export const bestMovesFrom = ({ best, path }: Spot): Move[] => best.moves.slice(path.moves.length);

/** Those moves as a line of their own, scored from the spot. */
export const bestLineFrom = (spot: Spot): Line => ({
  moves: bestMovesFrom(spot),
  score: spot.best.score - spot.path.score,
  cleared: spot.best.cleared,
});

export const moveTo = ({ path }: Spot): Move => path.moves[path.moves.length - 1];

export const leadsTo = (move: Move, next: Spot): boolean =>
  next.before !== undefined &&
  groupAt(next.before.board, ...move)
    .map(String)
    .includes(String(moveTo(next)));

/** Without a `known` game through it, any way to finish will do. */
function createSpot({ board, scoring }: Position, path: Line, before?: Spot, known?: Line): Spot {
  const best = known ?? joined(path, firstLine({ board, scoring, goal: "score" }));
  const optimal = !hasMove(board);
  return {
    board,
    scoring,
    path,
    bubbles: bubblesLeft(board),
    before,
    after: [],
    best,
    clear: best.cleared ? best : undefined,
    optimal,
    unclearable: colourCounts(board).includes(1) || (optimal && !best.cleared),
    effort: { passes: 0, milliseconds: 0 },
  };
}

function spotAfter(before: Spot, move: Move, known?: Line): Spot {
  const { board, line } = playMoves(before.board, before.scoring, [move]);
  const spot = createSpot({ board, scoring: before.scoring }, joined(before.path, line), before, known);
  before.after.push(spot);
  return spot;
}

/** A line through a spot passes through all those before it. Of equals, the one that stays longer with the player wins. */
function shareBack(from: Spot, line: Line): void {
  for (let spot: Spot | undefined = from; spot; spot = spot.before) {
    if (line.score >= spot.best.score) spot.best = line;
    if (line.cleared) spot.clear ??= line;
  }
}

/** Offers a line from the spot before. It is handed further on for as long as it loses nothing. */
function handOn(next: Spot, line: Line): void {
  const { board, path } = next.before as Spot;
  const rest = line.moves.slice(path.moves.length);
  const carried = leadsTo(rest[0], next)
    ? { ...line, moves: [...next.path.moves, ...rest.slice(1)] }
    : lineFrom(next, carryOver(board, rest, moveTo(next)));
  if (!isNews(next, carried)) return;
  shareBack(next, carried);
  if (carried.score >= line.score) for (const later of next.after) handOn(later, carried);
}

const lineFrom = ({ board, scoring, path }: Spot, known: readonly Move[]): Line =>
  joined(path, firstLine({ board, scoring, goal: "score", known }));

const isNews = ({ best, clear }: Spot, line: Line): boolean => line.score > best.score || (line.cleared && !clear);

/** Takes in moves that were found from a spot. They are played and scored here, so every figure has a line that replays. */
export function learn(spot: Spot, moves: readonly Move[]): void {
  const line = lineFrom(spot, moves);
  if (!isNews(spot, line)) return;
  shareBack(spot, line);
  for (const next of spot.after) handOn(next, line);
}

/** The spot that a legal move leads to, which is added if the move is new. */
export function tryMove(from: Spot, move: Move): Spot {
  const visited = from.after.find((next) => leadsTo(move, next));
  if (visited) return visited;
  const spot = spotAfter(from, move);
  shareBack(spot, spot.best);
  for (const line of [from.best, from.clear]) if (line) handOn(spot, line);
  return spot;
}

/** A game's review: the spot before its first move, and the one after each. `line` is any that is known from the start. */
export function startReview(start: Position & { line?: readonly Move[] | undefined }, played: readonly Move[]): Spot[] {
  const own = firstLine({ ...start, goal: "score", known: played });
  const spots = [createSpot(start, { moves: [], score: 0, cleared: false }, undefined, own)];
  for (const move of played) spots.push(spotAfter(spots[spots.length - 1], move, own));
  if (start.line) learn(spots[0], start.line);
  return spots;
}
