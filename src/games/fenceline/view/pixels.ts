import { block } from "../../../platform/art/shapes.ts";
import type { Context } from "../../../platform/drawing/sprite.ts";
import { type Palette, renderSprite, type Sprite } from "../../../platform/drawing/sprite.ts";
import type { Way } from "../rules/expedition/shots.ts";

/** The custom property behind each symbol of a string map. A dot is clear. */
const INKS: Readonly<Record<string, string>> = {
  "#": "--ink",
  o: "--sky",
  c: "--cloud",
  h: "--hero",
  f: "--face",
  k: "--hero-line",
  e: "--enemy",
  y: "--spark",
  b: "--crate",
  p: "--plant",
  l: "--land",
  m: "--land-mark",
  s: "--slow-land",
  t: "--slow-mark",
  r: "--rock",
  j: "--rock-joint",
};

const rowsOf = (map: string): string[] => map.trim().split(/\s+/);

export const mirrored = (map: string): string =>
  rowsOf(map)
    .map((row) => [...row].reverse().join(""))
    .join(" ");

function eachPixel(rows: readonly string[], visit: (ink: string, x: number, y: number) => void): void {
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x] !== ".") visit(INKS[row[x]], x, y);
  });
}

/** Paints a string map with its top left corner at a point. */
export function stamp(context: Context, palette: Palette, map: string, left: number, top: number): void {
  eachPixel(rowsOf(map), (ink, x, y) => {
    context.fillStyle = palette(ink);
    context.fillRect(left + x, top + y, 1, 1);
  });
}

export function pixelSprite(map: string): Sprite {
  const rows = rowsOf(map);
  return block(rows[0].length, rows.length, (context, palette) => stamp(context, palette, map, 0, 0));
}

/** A sprite with a rim of sky around it, so that it stands out on any ground. */
export function figure(map: string): Sprite {
  const rows = rowsOf(map);
  return block(rows[0].length + 2, rows.length + 2, (context, palette) => {
    context.fillStyle = palette("--sky");
    eachPixel(rows, (_, x, y) => {
      context.fillRect(x, y + 1, 3, 1);
      context.fillRect(x + 1, y, 1, 3);
    });
    stamp(context, palette, map, 1, 1);
  });
}

/** On a blank sprite, draws an image at the origin over its own shape in one colour, moved by each offset. */
export function drawRimmed(context: Context, image: ImageBitmap, colour: string, offsets: readonly Way[]): void {
  for (const [x, y] of offsets) context.drawImage(image, x, y);
  context.globalCompositeOperation = "source-in";
  context.fillStyle = colour;
  context.fillRect(-1, -1, image.width + 2, image.height + 2);
  context.globalCompositeOperation = "source-over";
  context.drawImage(image, 0, 0);
}

export type Texture = (context: Context, palette: Palette) => CanvasPattern;

/** A string map or a sprite as a repeating fill. It is made once for each palette. */
export function texture(source: string | Sprite, place?: DOMMatrix): Texture {
  const tile = typeof source === "string" ? pixelSprite(source) : source;
  const made = new WeakMap<Palette, CanvasPattern>();
  return (context, palette) => {
    const known = made.get(palette);
    if (known) return known;
    const pattern = context.createPattern(renderSprite(tile, 1, palette), "repeat") as CanvasPattern;
    pattern.setTransform(place);
    made.set(palette, pattern);
    return pattern;
  };
}
