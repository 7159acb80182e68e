import { TURN } from "../drawing/geometry.ts";
import { type Context, type Paint, type Sprite, sprite } from "../drawing/sprite.ts";

type Style = string | CanvasGradient;

export function disc(x: number, y: number, radius: number, radiusY = radius): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radius, radiusY, 0, 0, TURN);
  return path;
}

/** Part of a circle, given in turns clockwise from the top. */
export function arc(x: number, y: number, radius: number, from: number, to: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, (from - 0.25) * TURN, (to - 0.25) * TURN);
  return path;
}

/** A rounded rectangle, given by its top left corner. */
export function box(left: number, top: number, width: number, height: number, corner: number | number[] = 0): Path2D {
  const path = new Path2D();
  path.roundRect(left, top, width, height, corner);
  return path;
}

/** The same, given by its centre. */
export const slab = (x: number, y: number, width: number, height: number, corner = 0): Path2D =>
  box(x - width / 2, y - height / 2, width, height, corner);

const toPath = (path: Path2D | string): Path2D => (typeof path === "string" ? new Path2D(path) : path);

export function fill(context: Context, path: Path2D | string, style: Style): void {
  context.fillStyle = style;
  context.fill(toPath(path));
}

export function stroke(
  context: Context,
  path: Path2D | string,
  style: Style,
  width: number,
  cap: CanvasLineCap = "round",
): void {
  context.strokeStyle = style;
  context.lineWidth = width;
  context.lineCap = cap;
  context.lineJoin = "round";
  context.stroke(toPath(path));
}

function withStops(blank: CanvasGradient, colours: string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) blank.addColorStop(index / (colours.length - 1), colour);
  return blank;
}

/** Colours spread evenly along a line. */
export const gradient = (
  context: Context,
  line: [number, number, number, number],
  ...colours: string[]
): CanvasGradient => withStops(context.createLinearGradient(...line), colours);

export const downwards = (context: Context, top: number, bottom: number, ...colours: string[]): CanvasGradient =>
  gradient(context, [0, top, 0, bottom], ...colours);

/** Shades whatever it is laid over as an upright cylinder that is lit from the left. */
export function roundness(context: Context, x: number, width: number): CanvasGradient {
  const colours = ["#ffffff10", "#ffffff80", "#ffffff00", "#1a083020", "#1a083060"];
  return gradient(context, [x - width / 2, 0, x + width / 2, 0], ...colours);
}

/** An opaque colour with its opacity lowered. A canvas reads any such colour back as six hex digits. */
export function sheer(context: Context, colour: string, opacity: number): string {
  context.fillStyle = colour;
  return (
    context.fillStyle +
    Math.round(255 * opacity)
      .toString(16)
      .padStart(2, "0")
  );
}

export function glow(context: Context, x: number, y: number, radius: number, colour: string): void {
  const colours = [0.7, 0.22, 0].map((opacity) => sheer(context, colour, opacity));
  fill(context, disc(x, y, radius), withStops(context.createRadialGradient(x, y, 0, x, y, radius), colours));
}

/** Paints with the origin moved to `x`, `y`, and everything `scale` times its size. */
export function at(context: Context, x: number, y: number, scale: number, paint: () => void): void {
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  paint();
  context.restore();
}

/** A sprite that is painted from its top left corner. */
export const block = (width: number, height: number, paint: Paint): Sprite =>
  sprite(width, height, (context, palette) => {
    context.translate(-width / 2, -height / 2);
    paint(context, palette);
  });

/** The same picture at another size. Unlike a scaled pose, it stays sharp and is drawn as a plain copy. */
export const enlarged = (source: Sprite, across: number, down = across): Sprite =>
  sprite(source.width * across, source.height * down, (context, palette) => {
    context.save();
    context.scale(across, down);
    source.paint(context, palette);
    context.restore();
  });
