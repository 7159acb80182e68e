import { hashText } from "../../../core/hash.ts";
import { type Cutout, cutOut } from "../../../platform/drawing/cutout.ts";
import type { Context, Palette } from "../../../platform/drawing/sprite.ts";
import { FENCE, type Ground, isClaimed, OPEN, ROCK, SLOW_LAND, WALL } from "../rules/grid.ts";
import { cellShownAt, type Layout, leftOf, topOf } from "./layout.ts";
import { stamp, type Texture } from "./pixels.ts";
import { GROWTH, LAND_TEXTURE, ROCK_TEXTURE, SLOW_LAND_TEXTURE } from "./scenery-art.ts";

/** A chunk is this many cells each way. */
export const CHUNK = 16;
/** Each patch of this many cells each way can grow one plant, once all of it is land. */
const PATCH = 8;
/** So many patches stay bare for each full set of plants. */
const BARE_PATCHES = 5;
const PLANT_ROOM = 13;

/** The front of a sweep. The open fence is drawn apart, so its number is free for this. */
export const CREST = FENCE;

interface Canvas {
  context: Context;
  palette: Palette;
  layout: Layout;
  picture: Texture | undefined;
  /** By column and row of the screen. All beyond the grid is rock. */
  kindAt(column: number, row: number): number;
}

function fillFor({ context, palette, picture }: Canvas, kind: number): string | CanvasPattern {
  if (kind === CREST) return palette("--crest");
  if (picture && kind !== ROCK) return picture(context, palette);
  return (kind === ROCK ? ROCK_TEXTURE : kind === SLOW_LAND ? SLOW_LAND_TEXTURE : LAND_TEXTURE)(context, palette);
}

function paintRow(canvas: Canvas, firstColumn: number, row: number): void {
  const { context, layout, kindAt } = canvas;
  const [top, bottom] = [topOf(layout, row), topOf(layout, row + 1)];
  for (let start = firstColumn, end = start; start < firstColumn + CHUNK; start = end) {
    const kind = kindAt(start, row);
    while (end < firstColumn + CHUNK && kindAt(end, row) === kind) end++;
    if (kind === OPEN) continue;
    context.fillStyle = fillFor(canvas, kind);
    context.fillRect(leftOf(layout, start), top, leftOf(layout, end) - leftOf(layout, start), bottom - top);
  }
}

const endsAt = (kind: number, beside: number): boolean => beside === OPEN || (kind === ROCK && beside !== ROCK);

/** Inks the sides of a cell that face open ground, and those of rock that face land. An old fence that lies inland shows as a row of posts. */
function paintEdges({ context, layout, picture, kindAt }: Canvas, column: number, row: number): void {
  const kind = kindAt(column, row);
  if (kind === OPEN || kind === CREST) return;
  const above = endsAt(kind, kindAt(column, row - 1));
  const below = endsAt(kind, kindAt(column, row + 1));
  const before = endsAt(kind, kindAt(column - 1, row));
  const after = endsAt(kind, kindAt(column + 1, row));
  const isInland = !(above || below || before || after);
  const isPost = isInland && !picture && kind === WALL && (column + row) % 2 === 0;
  if (isInland && !isPost) return;
  const [left, top] = [leftOf(layout, column), topOf(layout, row)];
  const [width, height] = [leftOf(layout, column + 1) - left, topOf(layout, row + 1) - top];
  if (above) context.fillRect(left, top, width, 1);
  if (below) context.fillRect(left, top + height - 1, width, 1);
  if (before) context.fillRect(left, top, 1, height);
  if (after) context.fillRect(left + width - 1, top, 1, height);
  if (isPost) context.fillRect(left + 1, top + 1, 1, 1);
}

function paintPlant({ context, palette, layout, kindAt }: Canvas, column: number, row: number): void {
  const luck = hashText(`${column} ${row}`) >>> 0;
  const plant = GROWTH[luck % (GROWTH.length + BARE_PATCHES)];
  if (!plant) return;
  for (let index = 0; index < PATCH * PATCH; index++) {
    if (!isClaimed(kindAt(column + (index % PATCH), row + Math.floor(index / PATCH)))) return;
  }
  const slack = Math.max(1, Math.floor(PATCH * layout.cellSize) - PLANT_ROOM);
  const [left, top] = [leftOf(layout, column) + ((luck >>> 8) % slack), topOf(layout, row) + ((luck >>> 16) % slack)];
  stamp(context, palette, plant, left + 1, top + 1);
}

/** The rock and land of one square of the screen, given its first column and row. With a `picture`, land shows only that. */
export function chunkAt(
  layout: Layout,
  ground: Ground,
  firstColumn: number,
  firstRow: number,
  picture?: Texture,
): Cutout {
  const [left, top] = [leftOf(layout, firstColumn), topOf(layout, firstRow)];
  const kindAt = (column: number, row: number): number =>
    column < 0 || row < 0 || column >= layout.columns || row >= layout.rows
      ? ROCK
      : ground[cellShownAt(layout, column, row)];

  return cutOut(
    left,
    top,
    leftOf(layout, firstColumn + CHUNK) - left,
    topOf(layout, firstRow + CHUNK) - top,
    (context, palette) => {
      const canvas = { context, palette, layout, picture, kindAt };
      context.imageSmoothingEnabled = false;
      function every(cells: number, paint: (canvas: Canvas, column: number, row: number) => void): void {
        for (let row = firstRow; row < firstRow + CHUNK; row += cells) {
          for (let column = firstColumn; column < firstColumn + CHUNK; column += cells) paint(canvas, column, row);
        }
      }
      for (let row = firstRow; row < firstRow + CHUNK; row++) paintRow(canvas, firstColumn, row);
      context.fillStyle = palette("--edge");
      every(1, paintEdges);
      if (!picture) every(PATCH, paintPlant);
    },
  );
}
