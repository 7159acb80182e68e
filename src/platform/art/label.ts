import { clamp } from "../../core/numbers.ts";
import type { Context } from "../drawing/sprite.ts";
import { type Palette, type Sprite, sprite } from "../drawing/sprite.ts";
import { downwards } from "./shapes.ts";

/** Wider than the average letter of the arcade's font, so that no label is cut off. */
export const LETTER_WIDTH = 0.68;
/** Text is set at this size and then scaled: a field unit can be far below the smallest size that fonts space well. */
const EM = 64;
const BASELINE = EM * 0.35;
const HEADLINE_OUTLINE = "#2c1646";

/** Sets centred text in the arcade's font. */
export function setFont(context: Context, palette: Palette, size: number): void {
  context.font = `600 ${size}px ${palette("--font")}`;
  context.textAlign = "center";
}

function setType(context: Context, palette: Palette, size: number): void {
  context.scale(size / EM, size / EM);
  setFont(context, palette, EM);
  context.lineJoin = "round";
  context.lineWidth = EM / 4;
}

/** Outlined text in the arcade's font. `colour` names a CSS custom property. */
export function labelSprite(text: string, size: number, colour = "--ink"): Sprite {
  const ems = (text.length + 0.5) * LETTER_WIDTH;
  return sprite((ems + 0.5) * size, size * 1.5, (context, palette) => {
    context.save();
    setType(context, palette, size);
    context.strokeStyle = palette("--panel");
    context.strokeText(text, 0, BASELINE, ems * EM);
    context.fillStyle = palette(colour);
    context.fillText(text, 0, BASELINE, ems * EM);
    context.restore();
  });
}

/** Paints bright, raised lettering that reads on any ground, centred on the origin. `colour` is a CSS colour. */
export function paintHeadline(context: Context, palette: Palette, text: string, size: number, colour: string): void {
  context.save();
  setType(context, palette, size);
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
