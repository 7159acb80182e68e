import fc from "fast-check";
import { expect, test } from "vitest";
import { fingerprint } from "../../../../core/hash.ts";
import { range } from "../../../../core/numbers.ts";
import { colourCounts, hasMove, isCleared, pop } from "../board.ts";
import { cellsOf, matchShare } from "../position.ts";
import { PRESETS } from "../tuning.ts";
import { dealBoard, mostColours } from "./deal.ts";

const side = fc.integer({ min: 3, max: 30 });
const shapes = fc.record({ width: side, height: side, colours: fc.integer({ min: 2, max: 9 }) });
const extremes = [3, 4, 6, 30].flatMap((width) =>
  [3, 6, 30].flatMap((height) => [2, 3, 9].map((colours) => [{ width, height, colours }, "edge"])),
);

test("every generated board is full, looks random and has a clearing line that replays", () => {
  fc.assert(
    fc.property(shapes, fc.string(), (shape, seed) => {
      const { board, line } = dealBoard({ ...shape, random: false }, seed);
      const colours = Math.min(shape.colours, mostColours(shape.width, shape.height));
      const even = (shape.width * shape.height) / colours;
      expect(cellsOf(board)).not.toContain(0);
      for (const count of colourCounts(board).slice(1, colours + 1)) {
        expect(Math.abs(count - even)).toBeLessThanOrEqual(Math.max(1.5, even / 10));
      }
      expect(matchShare(board) * colours).toBeLessThanOrEqual(1.25);
      expect(matchShare(board) * colours).toBeGreaterThanOrEqual(0.75);
      expect(line.every((move) => pop(board, ...move) >= 2)).toBe(true);
      expect(isCleared(board)).toBe(true);
    }),
    { numRuns: 150, examples: extremes },
  );
});

test("a purely random board is full and has a first move", () => {
  fc.assert(
    fc.property(shapes, fc.string(), (shape, seed) => {
      const { board } = dealBoard({ ...shape, random: true }, seed);
      expect(cellsOf(board)).not.toContain(0);
      expect(hasMove(board)).toBe(true);
    }),
  );
});

test("seeds deal different boards", () => {
  const boards = range(50).map((seed) =>
    cellsOf(dealBoard({ ...PRESETS.easy, random: false }, `${seed}`).board).join(),
  );
  expect(new Set(boards).size).toBe(50);
});

test("version 1 deals the boards that stored runs were played on", () => {
  const boards = extremes.flatMap(([shape]) =>
    [false, true].map((random) => dealBoard({ ...shape, random }, "pin", 1).board),
  );
  expect(fingerprint(boards.map(cellsOf).join())).toMatchInlineSnapshot(`"1cag25c0kkd0kf"`);
});
