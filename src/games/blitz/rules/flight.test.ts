import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../../core/numbers.ts";
import { MAX_AIM, rightwardOf, upwardOf } from "./aim.ts";
import { cellX, cellY, depthY, EMPTY, emptyBoard, filledCells, forEachNeighbour, rowLength, rowOf } from "./board.ts";
import { fly, shooterX, shooterY } from "./flight.ts";

const aims = fc.integer({ min: -MAX_AIM, max: MAX_AIM });

const realCells = (board) =>
  range(board.cells.length).filter((cell) => cell % board.columns < rowLength(board, rowOf(board, cell)));

const distanceTo = (board, cell, { x, y }) => Math.hypot(cellX(board, cell) - x, cellY(board, cell) - y);

const boards = fc
  .record({
    columns: fc.integer({ min: 2, max: 12 }),
    topRowIsShort: fc.boolean(),
    sunkRows: fc.nat(3),
    filled: fc.array(fc.nat(200), { maxLength: 40, size: "max" }),
  })
  .map(({ columns, filled, ...ceiling }) => {
    const board = { ...emptyBoard(columns, 12), ...ceiling };
    const open = realCells(board).filter((cell) => rowOf(board, cell) + board.sunkRows < board.losingRow);
    for (const index of filled) board.cells[open[index % open.length]] = 0;
    return board;
  });

/** The slow way: creep along the ray until something is touched. */
function creep(board, contact, aim) {
  const step = 0.01;
  const bubbles = filledCells(board);
  const at = { x: shooterX(board), y: shooterY(board) };
  let rightward = Math.sin((aim * Math.PI) / 1800);
  while (at.y > depthY(board.sunkRows) && bubbles.every((cell) => distanceTo(board, cell, at) > 2 * contact)) {
    at.x += rightward * step;
    at.y -= Math.cos((aim * Math.PI) / 1800) * step;
    const wall = at.x < 1 ? 1 : at.x > 2 * board.columns - 1 ? 2 * board.columns - 1 : 0;
    if (wall) [at.x, rightward] = [2 * wall - at.x, -rightward];
  }
  return at;
}

test("aims are a tenth of a degree apart and stop 0.15 rad short of horizontal", () => {
  for (let aim = -MAX_AIM; aim <= MAX_AIM; aim++) {
    expect(Math.atan2(rightwardOf(aim), upwardOf(aim))).toBeCloseTo((aim * Math.PI) / 1800, 10);
  }
  expect(Math.asin(upwardOf(MAX_AIM))).toBeCloseTo(0.15, 3);
});

test("a cell's neighbours are exactly the cells one diameter away", () => {
  fc.assert(
    fc.property(boards, fc.nat(), (board, index) => {
      const cells = realCells(board);
      const cell = cells[index % cells.length];
      const centre = { x: cellX(board, cell), y: cellY(board, cell) };
      const found = [];
      forEachNeighbour(board, cell, (neighbour) => found.push(neighbour));
      const touching = cells.filter((other) => Math.abs(distanceTo(board, other, centre) - 2) < 1e-9);
      expect(found.sort((a, b) => a - b)).toEqual(touching);
    }),
  );
});

test("a flight stops where creeping along the ray does", () => {
  fc.assert(
    fc.property(boards, aims, fc.constantFrom(0.82, 0.95), (board, aim, contact) => {
      const path = [];
      fly(board, contact, aim, path);
      const { x, y } = creep(board, contact, aim);
      expect(Math.hypot(path.at(-1).x - x, path.at(-1).y - y)).toBeLessThan(0.011);
    }),
  );
});

test("a bubble takes the nearest free cell that touches the ceiling or a bubble", () => {
  fc.assert(
    fc.property(boards, aims, fc.constantFrom(0.82, 0.95), (board, aim, contact) => {
      const path = [];
      const landing = fly(board, contact, aim, path);
      const allowed = realCells(board).filter((cell) => {
        let isHeld = rowOf(board, cell) === 0;
        forEachNeighbour(board, cell, (neighbour) => {
          isHeld ||= board.cells[neighbour] !== EMPTY;
        });
        return isHeld && board.cells[cell] === EMPTY;
      });
      expect(allowed).toContain(landing);
      const least = Math.min(...allowed.map((cell) => distanceTo(board, cell, path.at(-1))));
      expect(distanceTo(board, landing, path.at(-1))).toBeCloseTo(least, 9);
    }),
    { numRuns: 500 },
  );
});

test("Arcade's contact distance threads a gap that Classic's does not", () => {
  const board = emptyBoard(10, 14);
  board.cells[53] = 0;
  board.cells[55] = 0;
  expect(rowOf(board, fly(board, 0.82, 8))).toBe(0);
  expect(rowOf(board, fly(board, 0.95, 8))).toBeGreaterThan(4);
});
