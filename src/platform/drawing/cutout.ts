import type { Point } from "./geometry.ts";
import type { Painter } from "./painter.ts";
import { type Paint, type Sprite, sprite } from "./sprite.ts";
import type { Pose } from "./stroke.ts";

/** A rectangle of a larger picture, which knows its place in it. */
export interface Cutout extends Point {
  sprite: Sprite;
}

/** `paint` works in the larger picture's coordinates. */
export function cutOut(left: number, top: number, width: number, height: number, paint: Paint): Cutout {
  const [x, y] = [left + width / 2, top + height / 2];
  const picture = sprite(width, height, (context, palette) => {
    context.translate(-x, -y);
    paint(context, palette);
  });
  return { sprite: picture, x, y };
}

export const drawCutout = (painter: Painter, { sprite: picture, x, y }: Cutout, pose?: Pose): void =>
  painter.draw(picture, x, y, pose);
