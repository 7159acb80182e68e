import { block } from "../../../platform/art/shapes.ts";
import type { Context } from "../../../platform/drawing/sprite.ts";
import { renderSprite, type Sprite } from "../../../platform/drawing/sprite.ts";

/** At this size, one pixel of the font is one art pixel. Its capitals are five high. */
const FONT_SIZE = 8;
const CAPITAL_HEIGHT = 5;
const WIDEST_LETTER = 7;

export interface Lettering {
  ink?: string;
  /** Art pixels to each pixel of the font. */
  size?: number;
  /** Whether it starts at the left edge of its sprite, and is not centred. */
  flush?: boolean;
}

/** Some systems soften even a pixel font, so each pixel is made wholly clear or wholly solid. */
function harden(context: Context): void {
  const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  for (let alpha = 3; alpha < image.data.length; alpha += 4) image.data[alpha] = image.data[alpha] < 128 ? 0 : 255;
  context.putImageData(image, 0, 0);
}

function glyphs(text: string, ink: string, flush: boolean): Sprite {
  const width = text.length * WIDEST_LETTER + 2;
  return block(width, CAPITAL_HEIGHT + 4, (context, palette) => {
    context.font = `${FONT_SIZE}px ${palette("--font")}`;
    context.fillStyle = palette(ink);
    context.fillText(text, flush ? 0 : Math.round((width - context.measureText(text).width) / 2), 2 + CAPITAL_HEIGHT);
    harden(context);
  });
}

/** A line of text in the pixel font, with a rim of sky. */
export function lettering(text: string, { ink = "--ink", size = 1, flush = false }: Lettering = {}): Sprite {
  const letters = glyphs(text, ink, flush);
  return block(letters.width * size, letters.height * size, (context, palette) => {
    context.imageSmoothingEnabled = false;
    context.scale(size, size);
    const rim = renderSprite(glyphs(text, "--sky", flush), 1, palette);
    for (const x of [-1, 0, 1]) for (const y of [-1, 0, 1]) context.drawImage(rim, x, y);
    context.drawImage(renderSprite(letters, 1, palette), 0, 0);
  });
}
