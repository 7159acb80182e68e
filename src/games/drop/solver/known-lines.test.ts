import { expect, test } from "vitest";
import { copyBoard, pop } from "../rules/board.ts";
import { readBoardFile } from "../rules/file/board-file.ts";
import { dealBoard } from "../rules/generator/deal.ts";
import { DEFAULT_OPTIONS } from "../rules/options.ts";
import { restOfLine } from "./known-lines.ts";

test("a line is picked up from any board along it", () => {
  const { board: start, line: moves } = dealBoard(DEFAULT_OPTIONS, "line");
  const board = copyBoard(start);
  moves.forEach((move, played) => {
    expect(restOfLine({ board: start, moves }, board)).toEqual(moves.slice(played));
    pop(board, ...move);
  });
});

test("a board off the line has no rest, even with as many bubbles", () => {
  const line = {
    board: readBoardFile("1122").board,
    moves: [
      [0, 0],
      [0, 0],
    ],
  };
  expect(restOfLine(line, readBoardFile("11..").board)).toBeUndefined();
  expect(restOfLine(line, readBoardFile("22..").board)).toEqual([[0, 0]]);
});

test("a line that goes on against the rules has no rest", () => {
  const { board } = readBoardFile("1122");
  expect(
    restOfLine(
      {
        board,
        moves: [
          [0, 0],
          [3, 0],
        ],
      },
      board,
    ),
  ).toBeUndefined();
});
