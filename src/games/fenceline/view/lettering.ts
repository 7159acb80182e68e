import { block } from "../../../platform/art/shapes.ts";
import type { Context } from "../../../platform/drawing/sprite.ts";
import { renderSprite, type Sprite } from "../../../platform/drawing/sprite.ts";
import { systemFonts } from "../../../platform/text/system-fonts.ts";
import { allRound } from "../rules/expedition/shots.ts";
import { drawRimmed } from "./pixels.ts";

/** How a line is set. Lengths are in the font's pixels, each of which covers `zoom` art pixels. */
interface Face {
  font: string;
  capitalHeight: number;
  rowHeight: number;
  zoom: number;
  /** From how much of a pixel a letter covers to how solid it is shown, both out of 255. */
  solidity(coverage: number): number;
}

const BEYOND_PIXEL_FONT = /(?!\p{Script=Latin})\p{L}/u;
const DENSE_LETTERS = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u;

/** At 8px, one pixel of the font is one art pixel. Some systems soften even a pixel font, so it is hardened. */
const pixelFace = (zoom: number): Face => ({
  font: "8px Silkscreen, sans-serif",
  capitalHeight: 5,
  rowHeight: 9,
  zoom,
  solidity: (coverage) => (coverage < 128 ? 0 : 255),
});

/** Hardened outright, a smooth font this small loses strokes, so its edges are only sharpened. */
const systemFace = (weight: string, pixels: number): Face => ({
  font: `${weight} ${pixels}px ${systemFonts()}`,
  capitalHeight: Math.round(0.75 * pixels),
  rowHeight: pixels + 2,
  zoom: 1,
  solidity: (coverage) => 1.7 * (coverage - 40),
});

/** A line with a letter that the pixel font lacks is set wholly in the system's, as small as can still be read. */
function faceFor(text: string, size: number): Face {
  if (!BEYOND_PIXEL_FONT.test(text)) return pixelFace(size);
  if (size > 1) return systemFace("bold", 14);
  return DENSE_LETTERS.test(text) ? systemFace("normal", 12) : systemFace("bold", 9);
}

/** The pixel font has one kind of space, and another font's would push what follows off the grid. */
const plainSpaced = (text: string): string => text.replace(/\s/g, " ");

const ALL_ROUND = allRound([1, 0], [1, 1]);

let ruler: Context | undefined;

function measure(text: string, { font }: Face): TextMetrics {
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d") as Context;
  ruler.font = font;
  return ruler.measureText(plainSpaced(text));
}

/** The pixel font leaves a pixel clear on each side, which the rim fills. Another has to be given one. */
const sideRoom = (text: string): number => Number(BEYOND_PIXEL_FONT.test(text));

const widthIn = (text: string, face: Face): number =>
  Math.max(1, Math.ceil(measure(text, face).width)) + 2 * sideRoom(text);

/** In art pixels. */
export function letteringWidth(text: string, size = 1): number {
  const face = faceFor(text, size);
  return face.zoom * widthIn(text, face);
}

/** From one row of a wrapped text to the next, in art pixels at size 1. */
export const rowHeightOf = (text: string): number => faceFor(text, 1).rowHeight;

/** Pixels cannot be scaled by a fraction, so words that are too wide at a size drop to the smallest. */
export const sizeThatFits = (text: string, size: number, width: number): number =>
  letteringWidth(text, size) <= width ? size : 1;

export interface Lettering {
  ink?: string;
  /** Art pixels to each pixel of the pixel font. */
  size?: number;
}

function glyphs(text: string, face: Face, ink: string): Sprite {
  const { font, capitalHeight, solidity } = face;
  const { actualBoundingBoxAscent, actualBoundingBoxDescent } = measure(text, face);
  // Room for accents, tails and the rim, alike above and below so that the capitals stay centred.
  const margin = 1 + Math.ceil(Math.max(1, actualBoundingBoxAscent - capitalHeight, actualBoundingBoxDescent));
  return block(widthIn(text, face), capitalHeight + 2 * margin, (context, palette) => {
    context.font = font;
    context.fillStyle = palette(ink);
    context.fillText(plainSpaced(text), sideRoom(text), margin + capitalHeight);
    const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    for (let alpha = 3; alpha < image.data.length; alpha += 4) image.data[alpha] = solidity(image.data[alpha]);
    context.putImageData(image, 0, 0);
  });
}

/** A line of text on the art's own pixels, with a rim of sky. */
export function lettering(text: string, { ink = "--ink", size = 1 }: Lettering = {}): Sprite {
  const face = faceFor(text, size);
  const letters = glyphs(text, face, ink);
  return block(letters.width * face.zoom, letters.height * face.zoom, (context, palette) => {
    context.imageSmoothingEnabled = false;
    context.scale(face.zoom, face.zoom);
    drawRimmed(context, renderSprite(letters, 1, palette), palette("--sky"), ALL_ROUND);
  });
}
