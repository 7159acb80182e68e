import type { Point, Size } from "../../../platform/drawing/geometry.ts";
import type { Field } from "../../../platform/drawing/surface.ts";
import { COLUMNS, cellAt, columnOf, ROWS, rowOf } from "../rules/grid.ts";

/** In art pixels. The frame leaves room for a figure that stands on the outer wall. */
const FRAME = 5;
export const METER_HEIGHT = 15;
const SMALLEST_CELL = 2.7;

/** Where the grid lies on the canvas. `columns` and `rows` are the screen's, which portrait swaps. */
export interface Layout extends Field {
  portrait: boolean;
  columns: number;
  rows: number;
  /** Art pixels to a cell. It need not be whole: each cell's edges are rounded, and the art keeps its own pixels. */
  cellSize: number;
}

/** Takes the largest art pixel that leaves the cells big enough, then stretches the cells to fill the space. */
export function layOut(space: Size, pixelRatio: number): Layout {
  const portrait = space.height > space.width;
  const [columns, rows] = portrait ? [ROWS, COLUMNS] : [COLUMNS, ROWS];
  const cellSizeAt = (devicePixels: number): number =>
    Math.min(
      (Math.floor((space.width * pixelRatio) / devicePixels) - 2 * FRAME) / columns,
      (Math.floor((space.height * pixelRatio) / devicePixels) - 2 * FRAME - METER_HEIGHT) / rows,
    );
  let devicePixels = 1;
  while (cellSizeAt(devicePixels + 1) >= SMALLEST_CELL) devicePixels++;
  const cellSize = Math.max(1, cellSizeAt(devicePixels));
  const width = Math.round(columns * cellSize) + 2 * FRAME;
  const height = Math.round(rows * cellSize) + 2 * FRAME + METER_HEIGHT;
  return { width, height, pixelArt: true, portrait, columns, rows, cellSize };
}

export const leftOf = ({ cellSize }: Layout, column: number): number => FRAME + Math.round(column * cellSize);
export const topOf = ({ cellSize }: Layout, row: number): number => METER_HEIGHT + FRAME + Math.round(row * cellSize);

/** The cell that shows at a column and row of the screen. */
export const cellShownAt = (layout: Layout, column: number, row: number): number =>
  layout.portrait ? cellAt(row, column) : cellAt(column, row);

/** Where a point of the grid, given in cells, lies on the canvas. */
export const placeOf = (layout: Layout, { x, y }: Point): Point => ({
  x: leftOf(layout, layout.portrait ? y : x),
  y: topOf(layout, layout.portrait ? x : y),
});

export const middleOf = (cell: number): Point => ({ x: columnOf(cell) + 0.5, y: rowOf(cell) + 0.5 });

export const placeOfCell = (layout: Layout, cell: number): Point => placeOf(layout, middleOf(cell));
