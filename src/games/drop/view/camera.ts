import { clamp } from "../../../core/numbers.ts";
import type { Point, Size } from "../../../platform/drawing/geometry.ts";
import type { Board, Move } from "../rules/board.ts";
import { columnsOf } from "../rules/position.ts";

/** Cells smaller than this are hard to hit, so such a board can be zoomed. All lengths are CSS pixels. */
const MIN_EASY_CELL = 24;
const MAX_ZOOMED_CELL = 48;
const MAX_CELL = 120;
const MARGIN = 7;
/** A tall screen leaves sky above the board, up to this share of the board's height. */
export const MAX_SKY = 0.75;

/** A banner takes this share of the height, within these limits. */
const BANNER = { share: 0.09, least: 20, most: 48 };

/** Where the board lies in the field. Each change makes a new one. */
export interface Camera {
  readonly field: Size;
  /** The height kept free for a banner at the top of the field. */
  readonly headroom: number;
  /** The board's size in cells. */
  readonly grid: Size;
  /** How many bubbles stand in each column that has any. */
  readonly skyline: readonly number[];
  /** The size of a cell now, and when the whole board shows. */
  readonly cell: number;
  readonly fittedCell: number;
  /** The board's bottom left corner. */
  readonly corner: Point;
}

export const isZoomable = ({ fittedCell }: Camera): boolean => fittedCell < MIN_EASY_CELL;
export const canZoomIn = (camera: Camera): boolean => isZoomable(camera) && camera.cell < MAX_ZOOMED_CELL;
export const isZoomed = ({ cell, fittedCell }: Camera): boolean => cell > fittedCell;

/**
 * A board that fits is centred and stands on the floor; one that does not leaves no gap at any edge.
 * Nor does it move out past its last bubbles. Where those have popped it may stay at `from`, while they reach half way.
 */
function placedAt(camera: Camera, to: Point, from = to): Camera {
  const { field, headroom, grid, skyline, cell } = camera;
  const spareWidth = field.width - grid.width * cell;
  const filledWidth = skyline.length * cell;
  const leftmost = clamp(from.x, field.width / 2 - filledWidth, field.width - MARGIN - filledWidth);
  const x =
    spareWidth >= 2 * MARGIN ? spareWidth / 2 : clamp(to.x, clamp(leftmost, spareWidth - MARGIN, MARGIN), MARGIN);

  const inView = skyline.filter((_, column) => Math.abs(x + (column + 0.5) * cell - field.width / 2) < field.width / 2);
  const filledHeight = Math.max(0, ...inView) * cell + headroom;
  const lowest = Math.min(
    clamp(from.y, filledHeight + MARGIN, filledHeight + field.height / 2),
    grid.height * cell + headroom + MARGIN,
  );
  const floor = field.height - MARGIN;
  return { ...camera, corner: { x, y: clamp(to.y, floor, Math.max(floor, lowest)) } };
}

export function fitCamera(space: Size, { width, height }: Size, hasBanner = false): Camera {
  const headroom = hasBanner ? clamp(space.height * BANNER.share, BANNER.least, BANNER.most) : 0;
  const cell = clamp(
    Math.min((space.width - 2 * MARGIN) / width, (space.height - headroom - 2 * MARGIN) / height),
    1,
    MAX_CELL,
  );
  const largestCell = cell < MIN_EASY_CELL ? MAX_ZOOMED_CELL : cell;
  const field = {
    width: Math.min(space.width, width * largestCell + 2 * MARGIN),
    height: Math.min(space.height, height * largestCell * (1 + MAX_SKY) + headroom + 2 * MARGIN),
  };
  const corner = { x: 0, y: 0 };
  const skyline = Array<number>(width).fill(height);
  return placedAt({ field, headroom, grid: { width, height }, skyline, cell, fittedCell: cell, corner }, corner);
}

export const panned = (camera: Camera, by: Point): Camera =>
  placedAt(camera, { x: camera.corner.x + by.x, y: camera.corner.y + by.y }, camera.corner);

/** Follows a board that has changed, moving only if too little of it is left in view. */
export const over = (camera: Camera, board: Board): Camera =>
  placedAt({ ...camera, skyline: columnsOf(board).map((column) => column.length) }, camera.corner);

/** Fits another space. A zoomed board keeps the size of its cells, and the point in the middle of the view. */
export function refitted(camera: Camera, space: Size): Camera {
  const fitted = { ...fitCamera(space, camera.grid, camera.headroom > 0), skyline: camera.skyline };
  if (!isZoomed(camera) || !isZoomable(fitted)) return fitted;
  const cell = Math.max(camera.cell, fitted.cell);
  const kept = (axis: "x" | "y", side: keyof Size): number =>
    fitted.field[side] / 2 + ((camera.corner[axis] - camera.field[side] / 2) * cell) / camera.cell;
  return placedAt({ ...fitted, cell }, { x: kept("x", "width"), y: kept("y", "height") });
}

/** The part of the board that lies at `around` stays there, as far as the edges allow. */
export function zoomed(camera: Camera, factor: number, around: Point): Camera {
  if (!isZoomable(camera)) return camera;
  const cell = clamp(camera.cell * factor, camera.fittedCell, MAX_ZOOMED_CELL);
  const spread = (axis: "x" | "y"): number =>
    around[axis] + ((camera.corner[axis] - around[axis]) * cell) / camera.cell;
  return placedAt({ ...camera, cell }, { x: spread("x"), y: spread("y") });
}

/** `x` and `y` can lie between cells. */
export const centreOf = ({ corner, cell }: Camera, x: number, y: number): Point => ({
  x: corner.x + (x + 0.5) * cell,
  y: corner.y - (y + 0.5) * cell,
});

/** Whether a point lies in the field, or at most `reach` outside it. */
export const isInView = ({ field }: Camera, { x, y }: Point, reach = 0): boolean =>
  x >= -reach && y >= -reach && x <= field.width + reach && y <= field.height + reach;

export function cellAt(camera: Camera, point: Point): Move | undefined {
  const { corner, cell } = camera;
  if (!isInView(camera, point)) return undefined;
  return [Math.floor((point.x - corner.x) / cell), Math.floor((corner.y - point.y) / cell)];
}

/** Pans no further than it takes to show a cell and its neighbours. */
export function showing(camera: Camera, move: Move): Camera {
  const { x, y } = centreOf(camera, ...move);
  const { width, height } = camera.field;
  const room = 2 * camera.cell;
  return panned(camera, { x: clamp(x, room, width - room) - x, y: clamp(y, room, height - room) - y });
}

/** Which way the board moves to show what lies beyond each edge. */
const PANS = { left: { x: 1, y: 0 }, right: { x: -1, y: 0 }, up: { x: 0, y: 1 }, down: { x: 0, y: -1 } };
export type Direction = keyof typeof PANS;
export const DIRECTIONS = Object.keys(PANS) as Direction[];

/** Pans by half the field. */
export const paged = (camera: Camera, direction: Direction): Camera =>
  panned(camera, { x: (PANS[direction].x * camera.field.width) / 2, y: (PANS[direction].y * camera.field.height) / 2 });

/** The edges beyond which more of the board lies. */
export const openEdges = (camera: Camera): Direction[] =>
  DIRECTIONS.filter((direction) => {
    const { corner } = paged(camera, direction);
    return Math.abs(corner.x - camera.corner.x) + Math.abs(corner.y - camera.corner.y) > 1;
  });
