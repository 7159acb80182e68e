import type { Point } from "../drawing/geometry.ts";

/** One moment of a move that is acted out for a newcomer: where their finger is, or what their keys have moved. */
export interface Beat extends Point {
  /** Whether the finger or the mouse button is down. */
  isDown?: boolean;
  /** The command that leads here. A move that has any is shown with keys, or a gamepad's buttons. */
  command?: string;
}

/** A tap or a click. */
export const tapAt = (point: Point): Beat[] => [point, { ...point, isDown: true }, point];

/** A finger that lands on the first point, slides through the rest, and lifts. */
export const dragThrough = (points: readonly Point[]): Beat[] => [
  points[0],
  ...points.map((point) => ({ ...point, isDown: true })),
  points[points.length - 1],
];
