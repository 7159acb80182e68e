import type { Size } from "./geometry.ts";

/** Reads a CSS custom property, such as `--ink`, as it stands on the canvas. */
export type Palette = (property: string) => string;

export type Context = OffscreenCanvasRenderingContext2D;

/** Paints in the field's own units, with the origin at the sprite's centre. */
export type Paint = (context: Context, palette: Palette) => void;

/** A picture that is painted once for each screen size and colour scheme, and copied from then on. */
export interface Sprite extends Size {
  readonly paint: Paint;
}

export const sprite = (width: number, height: number, paint: Paint): Sprite => ({ width, height, paint });

/** Makes each member of a family on first use. The oldest is forgotten once there are `limit`. */
export function spriteFamily<Key extends string | number, Member = Sprite>(
  make: (key: Key) => Member,
  limit = 256,
): (key: Key) => Member {
  const made = new Map<Key, Member>();
  return (key) => {
    let member = made.get(key);
    if (!member) {
      if (made.size >= limit) made.delete(made.keys().next().value as Key);
      member = make(key);
      made.set(key, member);
    }
    return member;
  };
}

/** `willReadFrequently` keeps it off the graphics chip, so that neither it nor its pictures can be lost. */
const newEasel = (alpha: boolean): Context =>
  new OffscreenCanvas(1, 1).getContext("2d", { alpha, willReadFrequently: true }) as Context;

/** Making a canvas costs more than painting a small sprite. There can be several, as one sprite may render another. */
const idleEasels: Context[] = [];

function renderOn(easel: Context, source: Sprite, scale: number, palette: Palette): ImageBitmap {
  const { canvas } = easel;
  // The nudge keeps a size such as 120.00000001 from gaining a blank pixel.
  canvas.width = Math.max(1, Math.ceil(source.width * scale - 0.01));
  canvas.height = Math.max(1, Math.ceil(source.height * scale - 0.01));
  easel.save();
  easel.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
  source.paint(easel, palette);
  easel.restore();
  return canvas.transferToImageBitmap();
}

export function renderSprite(source: Sprite, scale: number, palette: Palette): ImageBitmap {
  const easel = idleEasels.pop() ?? newEasel(true);
  const image = renderOn(easel, source, scale, palette);
  idleEasels.push(easel);
  return image;
}

/** For a sprite with nothing behind it. Such a picture is copied without blending. */
export const renderOpaque = (source: Sprite, scale: number, palette: Palette): ImageBitmap =>
  renderOn(newEasel(false), source, scale, palette);
