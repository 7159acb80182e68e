import { colourAt, groupAt, MIN_GROUP, type Move } from "../rules/board.ts";
import { pointsAt, type Standing } from "../rules/points.ts";
import { type Corner, cornersOf } from "./outline.ts";

/** A group that can be popped, ready to draw. */
export interface Selection {
  group: Move[];
  colour: number;
  points: number;
  corners: Corner[];
}

export function selectionAt(standing: Standing, cell: Move | undefined): Selection | undefined {
  const { board } = standing;
  const group = cell ? groupAt(board, ...cell) : [];
  if (group.length < MIN_GROUP) return undefined;
  return {
    group,
    colour: colourAt(board, ...group[0]),
    points: pointsAt(standing, group[0]),
    corners: cornersOf(group),
  };
}
