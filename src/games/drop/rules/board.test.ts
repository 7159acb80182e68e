import fc from "fast-check";
import { expect, test } from "vitest";
import { colourAt, colourCounts, createBoard, groupAt, hasMove, isCleared, MAX_SIDE, pop } from "./board.ts";
import { columnsOf } from "./position.ts";

const boardOf = (columns) => createBoard(MAX_SIDE, MAX_SIDE, (x, y) => columns[x]?.[y] ?? 0);

function naiveGroup(columns, x, y, found = new Set()) {
  found.add(`${x},${y}`);
  for (const [nx, ny] of [
    [x - 1, y],
    [x + 1, y],
    [x, y - 1],
    [x, y + 1],
  ]) {
    if (columns[nx]?.[ny] === columns[x][y] && !found.has(`${nx},${ny}`)) naiveGroup(columns, nx, ny, found);
  }
  return found;
}

test("bubbles given above gaps fall, and empty columns close", () => {
  expect(columnsOf(boardOf([[0, 0], [0, 3, 0, 9], [], [1]]))).toEqual([[3, 9], [1]]);
});

test("the largest board pops as one group", () => {
  const board = createBoard(MAX_SIDE, MAX_SIDE, () => 9);
  expect(pop(board, 29, 29)).toBe(900);
  expect([isCleared(board), hasMove(board)]).toEqual([true, false]);
});

test("nothing is outside the board", () => {
  const board = createBoard(2, 2, () => 1);
  for (const [x, y] of [
    [-1, 0],
    [2, 0],
    [0, -1],
    [0, 2],
    [0, 32],
  ]) {
    expect([colourAt(board, x, y), groupAt(board, x, y), pop(board, x, y)]).toEqual([0, [], 0]);
  }
});

test("the bit sets agree with plain lists of colours, up to the largest size", () => {
  const lists = fc.integer({ min: 1, max: 9 }).chain((max) => {
    const column = fc.array(fc.integer({ min: 1, max }), { minLength: 1, maxLength: MAX_SIDE, size: "max" });
    return fc.array(column, { minLength: 1, maxLength: MAX_SIDE, size: "max" });
  });
  fc.assert(
    fc.property(lists, fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 8 }), (start, picks) => {
      const board = boardOf(start);
      let columns = start;
      for (const [across, up] of picks) {
        if (columns.length === 0) break;
        const x = across % columns.length;
        const y = up % columns[x].length;
        const group = naiveGroup(columns, x, y);
        expect(new Set(groupAt(board, x, y).map(String))).toEqual(group);
        expect(pop(board, x, y)).toBe(group.size > 1 ? group.size : 0);
        if (group.size === 1) continue;
        columns = columns.map((column, cx) => column.filter((_, cy) => !group.has(`${cx},${cy}`)));
        columns = columns.filter((column) => column.length > 0);
      }
      expect(columnsOf(board)).toEqual(columns);
      expect(colourCounts(board)[1]).toBe(columns.flat().filter((colour) => colour === 1).length);
      expect(hasMove(board)).toBe(
        columns.some((column, x) => column.some((_, y) => naiveGroup(columns, x, y).size > 1)),
      );
    }),
  );
});
