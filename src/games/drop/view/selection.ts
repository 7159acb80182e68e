import { colourAt, groupAt, groupPoints, MIN_GROUP, type Move } from "../rules/board.ts";
import type { Position } from "../rules/position.ts";
import { type Corner, cornersOf } from "./outline.ts";

/** A group that can be popped, ready to draw. */
export interface Selection {
  group: Move[];
  colour: number;
  points: number;
  corners: Corner[];
}

export function selectionAt({ board, scoring }: Position, cell: Move | undefined): Selection | undefined {
  const group = cell ? groupAt(board, ...cell) : [];
  if (group.length < MIN_GROUP) return undefined;
  return {
    group,
    colour: colourAt(board, ...group[0]),
    points: groupPoints(group.length, scoring),
    corners: cornersOf(group),
  };
}
