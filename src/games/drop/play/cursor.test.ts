import { expect, test } from "vitest";
import { readBoardFile } from "../rules/file/board-file.ts";
import { adjacentGroup, nearestBubble } from "./cursor.ts";

const { board } = readBoardFile("1...\n122.\n344.");

test("the cursor stays on a bubble", () => {
  expect(
    [
      [1, 2],
      [3, 0],
      [-1, -1],
      [0, 3],
    ].map((cell) => nearestBubble(board, cell)),
  ).toEqual([
    [1, 1],
    [2, 0],
    [0, 0],
    [0, 2],
  ]);
});

test("stepping through groups visits each once, either way, and wraps round", () => {
  expect([undefined, [0, 1], [2, 1], [0, 0], [2, 0]].map((cell) => adjacentGroup(board, cell, 1))).toEqual([
    [0, 2],
    [1, 1],
    [1, 0],
    [1, 0],
    [0, 2],
  ]);
  expect(
    [
      [0, 1],
      [2, 1],
      [2, 0],
    ].map((cell) => adjacentGroup(board, cell, -1)),
  ).toEqual([
    [1, 0],
    [0, 2],
    [1, 1],
  ]);
});
