import fc from "fast-check";
import { expect, test } from "vitest";
import { createBoard } from "../rules/board.ts";
import {
  cellAt,
  centreOf,
  DIRECTIONS,
  fitCamera,
  isInView,
  isZoomable,
  openEdges,
  over,
  paged,
  refitted,
  showing,
  zoomed,
} from "./camera.ts";

const PHONE = { width: 380, height: 600 };
const size = (min, max) => fc.record({ width: fc.integer({ min, max }), height: fc.integer({ min, max }) });

test("only a board whose cells would be under 24 px zooms", () => {
  expect(isZoomable(fitCamera(PHONE, { width: 15, height: 15 }))).toBe(false);
  expect(isZoomable(fitCamera(PHONE, { width: 16, height: 15 }))).toBe(true);
});

test("at any zoom, any cell can be brought into view and pointed at", () => {
  fc.assert(
    fc.property(
      size(200, 1400),
      size(1, 30),
      fc.nat(),
      fc.nat(),
      fc.integer({ min: 1, max: 9 }),
      (space, grid, x, y, zoom) => {
        const cell = [x % grid.width, y % grid.height];
        const camera = showing(zoomed(fitCamera(space, grid), zoom, { x: 50, y: 50 }), cell);
        expect(isInView(camera, centreOf(camera, ...cell), -camera.cell / 2)).toBe(true);
        expect(cellAt(camera, centreOf(camera, ...cell))).toEqual(cell);
      },
    ),
  );
});

test("zooming keeps the cell under the pointer, and paging stops at the edge", () => {
  const whole = fitCamera(PHONE, { width: 30, height: 30 });
  const point = centreOf(whole, 12, 14);
  let camera = zoomed(whole, 3, point);
  expect(cellAt(camera, point)).toEqual([12, 14]);
  expect([openEdges(whole), openEdges(camera)]).toEqual([[], ["left", "right", "up", "down"]]);
  for (let page = 0; page < 5; page++) camera = paged(camera, "left");
  expect(openEdges(camera)).toEqual(["right", "up", "down"]);
});

test("a zoomed board keeps its cells and its middle through a resize", () => {
  const middleOf = (camera) => cellAt(camera, { x: camera.field.width / 2, y: camera.field.height / 2 });
  const camera = paged(zoomed(fitCamera(PHONE, { width: 30, height: 30 }), 4, { x: 170, y: 380 }), "right");
  for (const space of [
    { width: 380, height: 550 },
    { width: 600, height: 380 },
  ]) {
    expect(middleOf(refitted(camera, space))).toEqual(middleOf(camera));
    expect(refitted(camera, space).cell).toBe(camera.cell);
  }
});

test("however a board has shrunk and is panned, bubbles are in view, and each can be reached", () => {
  const skylines = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 30, size: "max" });
  fc.assert(
    fc.property(skylines, fc.array(fc.constantFrom(...DIRECTIONS), { size: "medium" }), (skyline, pages) => {
      const board = createBoard(30, 30, (x, y) => (y < skyline[x] ? 1 : 0));
      let camera = over(zoomed(fitCamera(PHONE, board), 4, { x: 370, y: 220 }), board);
      const bubbles = skyline.flatMap((height, x) => Array.from({ length: height }, (_, y) => [x, y]));
      const isSeen = (through, cell) => isInView(through, centreOf(through, ...cell));
      for (const direction of [...pages, "up"]) {
        expect(bubbles.some((cell) => isSeen(camera, cell))).toBe(true);
        camera = paged(camera, direction);
      }
      expect(bubbles.every((cell) => isSeen(showing(camera, cell), cell))).toBe(true);
    }),
  );
});

test("no arrow points to where the bubbles have gone", () => {
  const board = createBoard(30, 30, (x, y) => (x < 4 && y < 4 ? 1 : 0));
  const camera = over(zoomed(fitCamera(PHONE, board), 4, { x: 370, y: 220 }), board);
  expect(openEdges(camera)).toEqual(["left"]);
  expect(openEdges(paged(camera, "left"))).toEqual([]);
});
