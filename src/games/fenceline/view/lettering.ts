import { block } from "../../../platform/art/shapes.ts";
import type { Context } from "../../../platform/drawing/sprite.ts";
import { renderSprite, type Sprite } from "../../../platform/drawing/sprite.ts";

/** At this size, one pixel of the font is one art pixel. Its capitals are five high. */
const FONT_SIZE = 8;
const CAPITAL_HEIGHT = 5;
/** The looks' `--font`. A line's width is needed before it has a canvas to read that from. */
const FONT = `${FONT_SIZE}px Silkscreen, system-ui, sans-serif`;

let ruler: Context | undefined;

function measure(text: string): TextMetrics {
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d") as Context;
  ruler.font = FONT;
  return ruler.measureText(text);
}

/** In art pixels at size 1. The font leaves a pixel clear on each side, which the rim fills. */
export const letteringWidth = (text: string): number => Math.max(1, Math.ceil(measure(text).width));

/** Pixels cannot be scaled by a fraction, so words that are too wide at a size drop to the smallest. */
export const sizeThatFits = (text: string, size: number, width: number): number =>
  size * letteringWidth(text) <= width ? size : 1;

export interface Lettering {
  ink?: string;
  /** Art pixels to each pixel of the font. */
  size?: number;
}

/** Some systems soften even a pixel font, so each pixel is made wholly clear or wholly solid. */
function harden(context: Context): void {
  const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  for (let alpha = 3; alpha < image.data.length; alpha += 4) image.data[alpha] = image.data[alpha] < 128 ? 0 : 255;
  context.putImageData(image, 0, 0);
}

function glyphs(text: string, ink: string): Sprite {
  const { actualBoundingBoxAscent, actualBoundingBoxDescent } = measure(text);
  // Room for accents, tails and the rim, alike above and below so that the capitals stay centred.
  const margin = 1 + Math.ceil(Math.max(1, actualBoundingBoxAscent - CAPITAL_HEIGHT, actualBoundingBoxDescent));
  return block(letteringWidth(text), CAPITAL_HEIGHT + 2 * margin, (context, palette) => {
    context.font = FONT;
    context.fillStyle = palette(ink);
    context.fillText(text, 0, margin + CAPITAL_HEIGHT);
    harden(context);
  });
}

/** A line of text in the pixel font, with a rim of sky. */
export function lettering(text: string, { ink = "--ink", size = 1 }: Lettering = {}): Sprite {
  const letters = glyphs(text, ink);
  return block(letters.width * size, letters.height * size, (context, palette) => {
    context.imageSmoothingEnabled = false;
    context.scale(size, size);
    const rim = renderSprite(glyphs(text, "--sky"), 1, palette);
    for (const x of [-1, 0, 1]) for (const y of [-1, 0, 1]) context.drawImage(rim, x, y);
    context.drawImage(renderSprite(letters, 1, palette), 0, 0);
  });
}
