import { clamp } from "../../../core/numbers.ts";
import { pieceColour } from "../../../platform/art/pieces.ts";
import { type Sprite, sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import type { Move } from "../rules/board.ts";

/** A point where four cells meet, named by the cell to its upper right. */
export interface Corner {
  x: number;
  y: number;
  /** A bit for each of the four that is in the group, clockwise from the lower right. */
  quarters: number;
}

/** A group's outline is laid from tiles, one on each corner of its cells, so any group costs only a few sprites. */
export interface Outline {
  /** Goes under the bubbles. */
  tint(quarters: number, colour: number): Sprite;
  line(quarters: number): Sprite;
  hintLine(quarters: number): Sprite;
}

export const ALL_QUARTERS = 0b1111;
/** Tiles overlap by this many pixels, so that rounding leaves no seam. */
const OVERLAP = 1;
const MIN_LINE_WIDTH = 2.5;
const MAX_LINE_WIDTH = 7;

export function cornersOf(group: readonly Move[]): Corner[] {
  const corners = new Map<string, Corner>();
  for (const [cellX, cellY] of group) {
    [
      [0, 1],
      [1, 1],
      [1, 0],
      [0, 0],
    ].forEach(([right, up], quarter) => {
      const [x, y] = [cellX + right, cellY + up];
      const quarters = (corners.get(`${x},${y}`)?.quarters ?? 0) | (1 << quarter);
      corners.set(`${x},${y}`, { x, y, quarters });
    });
  }
  return [...corners.values()];
}

/** The group's part of a tile. Its straight outer edges lie well outside the tile, where no line can show. */
function shapeOf(quarters: number, cell: number): Path2D {
  const shape = new Path2D();
  const has = (quarter: number): boolean => Boolean(quarters & (1 << (quarter % 4)));
  const inside = [0, 1, 2, 3].filter(has);
  const add = (quarter: number, left: number, radius: number): void => {
    const piece = new Path2D();
    piece.roundRect(left, 0, 2 * cell, 2 * cell, radius);
    shape.addPath(piece, new DOMMatrix().rotate(90 * quarter));
  };
  if (inside.length >= 3) {
    shape.rect(-3 * cell, -3 * cell, 6 * cell, 6 * cell);
    for (const quarter of [0, 1, 2, 3]) if (!has(quarter)) add(quarter, 0, cell * 0.3);
    return shape;
  }
  for (const quarter of inside) {
    if (has(quarter + 1)) add(quarter, -cell, 0);
    else if (!has(quarter + 3)) add(quarter, 0, cell * 0.46);
  }
  return shape;
}

export function outlineOf(cell: number): Outline {
  const size = cell + OVERLAP;
  const width = clamp(cell * 0.1, MIN_LINE_WIDTH, MAX_LINE_WIDTH);
  const lines = (strokes: [colour: string, width: number][]): ((quarters: number) => Sprite) =>
    spriteFamily((quarters: number) =>
      sprite(size, size, (context, palette) => {
        for (const [colour, lineWidth] of strokes) {
          context.strokeStyle = palette(colour);
          context.lineWidth = lineWidth;
          context.stroke(shapeOf(quarters, cell));
        }
      }),
    );
  const tints = spriteFamily((key: number) =>
    sprite(size, size, (context, palette) => {
      const shape = shapeOf(key & ALL_QUARTERS, cell);
      context.fillStyle = palette("--panel");
      context.fill(shape, "evenodd");
      context.globalAlpha = 0.45;
      context.fillStyle = pieceColour(palette, (key >> 4) - 1);
      context.fill(shape, "evenodd");
    }),
  );
  return {
    tint: (quarters, colour) => tints((colour << 4) | quarters),
    line: lines([["--drop-outline", width]]),
    hintLine: lines([
      ["--drop-outline", width * 2.2],
      ["--drop-hint", width * 1.2],
    ]),
  };
}
