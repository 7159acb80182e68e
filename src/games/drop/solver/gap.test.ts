import fc from "fast-check";
import { expect, test } from "vitest";
import { randomBelow, randomStream } from "../../../core/random.ts";
import { createBoard } from "../rules/board.ts";
import { readBoardFile } from "../rules/file/board-file.ts";
import { movesAround } from "./gap.ts";
import { firstLine } from "./line.ts";
import { columnOfTag, tagged } from "./tagged.ts";

test("a later move is kept when an earlier one is dropped, at the place where its bubbles then are", () => {
  const { board } = readBoardFile("abcc\nabcc");
  const line = [
    [0, 0],
    [0, 0],
    [0, 0],
  ];
  expect(movesAround(board, line, { left: 0, right: 1 })).toEqual([[1, 1]]);
  expect(movesAround(board, line, { left: 1, right: 2 })).toEqual([[0, 1]]);
});

test("every kept move pops one of the line's own groups, and none from the gap", () => {
  const popsOf = (board, moves) => {
    const { pop } = tagged(board);
    return moves.map((move) => pop(move).sort());
  };
  fc.assert(
    fc.property(fc.string(), fc.nat(7), (seed, left) => {
      const random = randomStream(seed, "test");
      const board = createBoard(9, 9, () => 1 + randomBelow(random, 4));
      const { moves } = firstLine({ board, scoring: 2, goal: "score" });
      const planned = popsOf(board, moves);
      for (const tags of popsOf(board, movesAround(board, moves, { left, right: left + 2 }))) {
        expect(planned).toContainEqual(tags);
        expect(tags.map(columnOfTag).filter((x) => x === left || x === left + 1)).toEqual([]);
      }
    }),
  );
});
