import { expect, it } from "vitest";
import { DOWN, LEFT, RIGHT, UP } from "../rules/grid.ts";
import { followFinger } from "./swipe.ts";

/** The direction after each of several straight moves, made a pixel at a time. */
function directionsAfter(...moves) {
  const swipe = { x: 0, y: 0, direction: undefined };
  let [x, y] = [0, 0];
  return moves.map(([right, down]) => {
    const steps = Math.max(Math.abs(right), Math.abs(down));
    for (let step = 1; step <= steps; step++)
      followFinger(swipe, x + (right * step) / steps, y + (down * step) / steps);
    [x, y] = [x + right, y + down];
    return swipe.direction;
  });
}

it("waits for 14 pixels", () => {
  expect(directionsAfter([13, 0], [1, 0])).toEqual([undefined, RIGHT]);
});

it("turns and reverses after 14 pixels, however long the swipe was", () => {
  expect(directionsAfter([207, 0], [0, -13], [0, -1], [0, -53], [0, 13], [0, 1])).toEqual([
    RIGHT,
    RIGHT,
    UP,
    UP,
    UP,
    DOWN,
  ]);
});

it("takes neither the arc of a thumb nor its tremble for a turn", () => {
  const moves = [
    [-40, 5],
    [-60, 30],
    [-60, 50],
    [5, -5],
    [-5, 5],
  ];
  expect(directionsAfter(...moves)).toEqual(moves.map(() => LEFT));
});
