import { clamp } from "../../core/numbers.ts";
import { type Context, type Sprite, sprite } from "../drawing/sprite.ts";
import { systemFonts } from "../text/system-fonts.ts";
import { downwards } from "./shapes.ts";

/** Text is set at this size and then scaled: a field unit can be far below the smallest size that fonts space well. */
const EM = 64;
const BASELINE = EM * 0.35;
const HEADLINE_OUTLINE = "#2c1646";

let ruler: Context | undefined;

/** Sets centred text in the arcade's font. */
export function setFont(context: Context, size: number): void {
  context.font = `600 ${size}px Fredoka, ${systemFonts()}`;
  context.textAlign = "center";
}

/** How wide a line of text comes out. Measure when it is first shown, once the fonts have loaded. */
export function textWidth(text: string, size: number): number {
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d") as Context;
  setFont(ruler, EM);
  return (ruler.measureText(text).width * size) / EM;
}

/** The size, at most `size`, at which a line of text fits a width. */
export const sizeToFit = (text: string, size: number, width: number): number =>
  Math.min(size, width / textWidth(text, 1));

function setType(context: Context, size: number): void {
  context.scale(size / EM, size / EM);
  setFont(context, EM);
  context.lineJoin = "round";
  context.lineWidth = EM / 4;
}

/** Outlined text in the arcade's font. `colour` names a CSS custom property. */
export function labelSprite(text: string, size: number, colour = "--ink"): Sprite {
  return sprite(textWidth(text, size) + size / 2, size * 1.5, (context, palette) => {
    context.save();
    setType(context, size);
    context.strokeStyle = palette("--panel");
    context.strokeText(text, 0, BASELINE);
    context.fillStyle = palette(colour);
    context.fillText(text, 0, BASELINE);
    context.restore();
  });
}

/** Paints bright, raised lettering that reads on any ground, centred on the origin. `colour` is a CSS colour. */
export function paintHeadline(context: Context, text: string, size: number, colour: string): void {
  context.save();
  setType(context, size);
  context.strokeStyle = HEADLINE_OUTLINE;
  for (const drop of [EM * 0.08, 0]) context.strokeText(text, 0, BASELINE + drop);
  context.fillStyle = downwards(context, -BASELINE * 1.3, BASELINE * 0.4, "#fff", colour);
  context.fillText(text, 0, BASELINE);
  context.restore();
}

/** The nearest place to `x` at which a label fits between 0 and `width`, or the middle if it is too wide. */
export function fittedX(label: Sprite, x: number, width: number): number {
  const margin = Math.min(label.width, width) / 2;
  return clamp(x, margin, width - margin);
}
