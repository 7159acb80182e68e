import { type Board, columnStart, createGroup, findGroup, type Group, groupPoints, type Move } from "./board.ts";
import type { Position } from "./position.ts";

/** How a Sprint's twist departs from the usual rules. */
export interface HouseRules {
  /** The game ends after this many. */
  pops?: number;
  prized?: { colour: number; factor: number };
  /** Pops of one colour in a row multiply their points by their place in the row, up to this. */
  longestStreak?: number;
  pointsPerColumn?: number;
}

/** All that decides what a group is worth. */
export interface Standing extends Position {
  house?: HouseRules | undefined;
  /** The colour of the last pop, and how many in a row have had it. */
  streak?: { colour: number; length: number };
}

function columnsEmptiedBy(board: Board, { left, right, rows }: Group): number {
  let emptied = 0;
  for (let x = left; x <= right; x++) if (rows[x] === board.words[columnStart(board, x)]) emptied++;
  return emptied;
}

/** What the points of a group of this colour would be multiplied by. */
export function factorFor({ house, streak }: Standing, colour: number): number {
  if (colour === house?.prized?.colour) return house.prized.factor;
  return colour === streak?.colour ? Math.min(streak.length + 1, house?.longestStreak ?? 1) : 1;
}

/** Without the bonus for a clear board. */
export function pointsFor(standing: Standing, group: Group): number {
  const { board, scoring, house } = standing;
  const forColumns = house?.pointsPerColumn ? house.pointsPerColumn * columnsEmptiedBy(board, group) : 0;
  return groupPoints(group.size, scoring) * factorFor(standing, group.colour) + forColumns;
}

const pointedAt = createGroup();

/** For the group at a cell, which must not be empty. */
export function pointsAt(standing: Standing, cell: Move): number {
  findGroup(standing.board, ...cell, pointedAt);
  return pointsFor(standing, pointedAt);
}
