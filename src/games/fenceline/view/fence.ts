import type { Point } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { isSlowFence } from "../rules/claim.ts";
import type { Fence } from "../rules/state.ts";
import { type Layout, placeOfCell } from "./layout.ts";

export const CELLS_A_POST = 3;

/** A straight rail with a post at its end. A slow fence has two rails, so it differs by more than its colour. */
export function drawRail(painter: Painter, colour: string, from: Point, to: Point, double: boolean): void {
  const [left, top] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
  const [width, height] = [Math.abs(from.x - to.x), Math.abs(from.y - to.y)];
  if (double) {
    painter.fill(colour, left - 1, top - 1, width + 3, height + 3);
    painter.fill(painter.palette("--sky"), left, top, width + 1, height + 1);
  } else painter.fill(colour, left, top, width + 1, height + 1);
  painter.fill(colour, to.x - 1, to.y - 2, 3, 4);
}

/** Draws it from post to post, with one more at each corner. What the fuse has burnt still glows. */
export function drawFence(painter: Painter, layout: Layout, fence: Fence): void {
  const { cells, post, burnt } = fence;
  const slow = isSlowFence(fence);
  let from = placeOfCell(layout, post);
  cells.forEach((cell, index) => {
    const goesStraightOn = cells[index + 1] - cell === cell - (index === 0 ? post : cells[index - 1]);
    if (goesStraightOn && (index + 1) % CELLS_A_POST > 0) return;
    const to = placeOfCell(layout, cell);
    drawRail(painter, painter.palette(index < burnt ? "--enemy" : slow ? "--slow-fence" : "--ink"), from, to, slow);
    from = to;
  });
}
