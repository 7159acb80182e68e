import { expect, test } from "vitest";
import { blankSketch, flip, loosePlaces, opposite, paint, resize } from "./sketch.ts";

const SKETCH = ["01--", "2--", "---3"];

test("a blank board has ten rows, long and short in turn", () => {
  expect(blankSketch().map((row) => row.length)).toEqual([8, 7, 8, 7, 8, 7, 8, 7, 8, 7]);
});

test("painting changes one cell of a copy", () => {
  expect(paint(SKETCH, { row: 1, column: 2 }, "7")).toEqual(["01--", "2-7", "---3"]);
  expect(SKETCH[1]).toBe("2--");
});

test("mirroring allows for the short rows", () => {
  expect(flip(SKETCH)).toEqual(["--10", "--2", "3---"]);
  expect([0, 1].map((row) => opposite(SKETCH, { row, column: 0 }).column)).toEqual([3, 2]);
});

test("widening keeps the picture in the middle, and narrowing brings it back", () => {
  const wider = resize(resize(SKETCH, 5), 6);
  expect(wider).toEqual(["-01---", "-2---", "----3-"]);
  expect(resize(resize(wider, 5), 4)).toEqual(SKETCH);
});

test("a bubble with no chain to the ceiling is loose", () => {
  expect(loosePlaces(SKETCH)).toEqual([{ row: 2, column: 3 }]);
});
