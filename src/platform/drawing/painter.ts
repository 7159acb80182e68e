import { type Box, damageBetween, overlaps } from "./damage.ts";
import type { Size } from "./geometry.ts";
import { type Palette, renderOpaque, renderSprite, type Sprite } from "./sprite.ts";
import { fitToWarp, looksSame, type Pose, type Rendered, type Stroke, warpOf } from "./stroke.ts";

/**
 * A view lists its whole picture every frame, back to front, in the field's own units. The first thing is opaque.
 * The painter compares the list with the last one and repaints only where they differ.
 * A sprite that is neither scaled nor rotated is a plain copy, and by far the cheapest.
 */
export interface Painter extends Size {
  /** Draws a sprite centred on a point. */
  draw(sprite: Sprite, x: number, y: number, pose?: Pose): void;
  /** Fills a rectangle, given by its top left corner, with a CSS colour. */
  fill(colour: string, x: number, y: number, width: number, height: number, alpha?: number): void;
  readonly palette: Palette;
}

export interface CanvasPainter extends Painter {
  /** Paints a sprite's picture now, so that its first `draw` is only a copy. */
  prepare(sprite: Sprite): void;
  /** Puts the frame on the canvas and starts the next. */
  finish(): void;
}

/** A painter serves one canvas size and one colour scheme; make a new one when either changes. */
export function createPainter(canvas: HTMLCanvasElement, field: Size, smooth: boolean): CanvasPainter {
  const context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
  // A plain copy looks the same without smoothing, and is quicker.
  context.imageSmoothingEnabled = false;
  const whole = { left: 0, top: 0, right: canvas.width, bottom: canvas.height };
  const pixelsPerUnit = canvas.width / field.width;
  const palette = readPalette(canvas);
  const pictures = new WeakMap<Sprite, Rendered>();
  let shown: Stroke[] = [];
  let strokes: Stroke[] = [];

  /** `| 0` turns -0 into 0, which would make the engine hold every box in floating point. */
  const toPixel = (units: number, lessPixels = 0): number => Math.round(units * pixelsPerUnit - lessPixels) | 0;

  function pictureOf(sprite: Sprite, render = renderSprite): Rendered {
    let picture = pictures.get(sprite);
    if (!picture) {
      const image = render(sprite, pixelsPerUnit, palette);
      picture = { image, width: image.width, height: image.height };
      pictures.set(sprite, picture);
    }
    return picture;
  }

  function draw(sprite: Sprite, x: number, y: number, pose?: Pose): void {
    const alpha = pose?.alpha ?? 1;
    const warp = pose && warpOf(pose);
    if (alpha <= 0 || warp?.scaleX === 0 || warp?.scaleY === 0) return;
    const ink = pictureOf(sprite, strokes.length === 0 ? renderOpaque : renderSprite);
    const left = toPixel(x, ink.width / 2);
    const top = toPixel(y, ink.height / 2);
    const stroke = { left, top, right: left + ink.width, bottom: top + ink.height, ink, alpha, warp };
    if (warp) fitToWarp(stroke, ink, warp);
    if (overlaps(stroke, whole)) strokes.push(stroke);
  }

  function fill(ink: string, x: number, y: number, width: number, height: number, alpha = 1): void {
    const left = toPixel(x);
    const top = toPixel(y);
    const right = toPixel(x + width);
    const bottom = toPixel(y + height);
    if (alpha > 0 && right > left && bottom > top)
      strokes.push({ left, top, right, bottom, ink, alpha, warp: undefined });
  }

  function paint({ ink, warp, alpha, left, top, right, bottom }: Stroke): void {
    if (alpha < 1) context.globalAlpha = alpha;
    if (typeof ink === "string") {
      context.fillStyle = ink;
      context.fillRect(left, top, right - left, bottom - top);
    } else if (warp) {
      const { scaleX, scaleY, rotation } = warp;
      const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
      context.setTransform(
        cos * scaleX,
        sin * scaleX,
        -sin * scaleY,
        cos * scaleY,
        (left + right) / 2,
        (top + bottom) / 2,
      );
      context.imageSmoothingEnabled = smooth;
      context.drawImage(ink.image, -ink.width / 2, -ink.height / 2);
      context.imageSmoothingEnabled = false;
      context.resetTransform();
    } else {
      context.drawImage(ink.image, left, top);
    }
    if (alpha < 1) context.globalAlpha = 1;
  }

  /** Whole images under a clip are plain copies. Drawing only the part that is needed is slower. */
  function repaint(box: Box): void {
    context.save();
    context.beginPath();
    context.rect(box.left, box.top, box.right - box.left, box.bottom - box.top);
    context.clip();
    for (const stroke of strokes) if (overlaps(stroke, box)) paint(stroke);
    context.restore();
  }

  function finish(): void {
    damageBetween(shown, strokes, looksSame).forEach(repaint);
    shown = strokes;
    strokes = [];
  }

  return { width: field.width, height: field.height, palette, draw, fill, prepare: pictureOf, finish };
}

function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const values = new Map<string, string>();
  return (property) => {
    let value = values.get(property);
    if (value === undefined) {
      value = style.getPropertyValue(property).trim();
      values.set(property, value);
    }
    return value;
  };
}
