import type { Box } from "./damage.ts";
import type { Size } from "./geometry.ts";

export interface Pose {
  scale?: number;
  /** Sideways stretch on top of `scale`; negative mirrors. */
  scaleX?: number;
  /** Radians, clockwise. */
  rotation?: number;
  alpha?: number;
}

/** The size is kept beside the image, where it is far quicker to read. */
export interface Rendered extends Size {
  image: ImageBitmap;
}

/** One entry in a frame's list, with the box of whole pixels that it can touch. */
export interface Stroke extends Box {
  /** A picture, or a colour. */
  ink: Rendered | string;
  alpha: number;
  /** Only for a picture that is not a plain copy. */
  warp: Warp | undefined;
}

interface Warp {
  scaleX: number;
  scaleY: number;
  rotation: number;
}

export const looksSame = (a: Stroke, b: Stroke): boolean =>
  a.left === b.left &&
  a.top === b.top &&
  a.ink === b.ink &&
  a.right === b.right &&
  a.bottom === b.bottom &&
  a.alpha === b.alpha &&
  a.warp?.scaleX === b.warp?.scaleX &&
  a.warp?.scaleY === b.warp?.scaleY &&
  a.warp?.rotation === b.warp?.rotation;

export function warpOf({ scale = 1, scaleX = 1, rotation = 0 }: Pose): Warp | undefined {
  const isPlain = scale === 1 && scaleX === 1 && rotation === 0;
  return isPlain ? undefined : { scaleX: scale * scaleX, scaleY: scale, rotation };
}

/** Grows or shrinks a stroke's box about its centre, to hold its picture once that is warped. */
export function fitToWarp(stroke: Stroke, { width, height }: Size, { scaleX, scaleY, rotation }: Warp): void {
  const [cos, sin] = [Math.abs(Math.cos(rotation)), Math.abs(Math.sin(rotation))];
  const [across, down] = [Math.abs(width * scaleX), Math.abs(height * scaleY)];
  const outX = Math.ceil((across * cos + down * sin - width) / 2) + 1;
  const outY = Math.ceil((across * sin + down * cos - height) / 2) + 1;
  stroke.left -= outX;
  stroke.right += outX;
  stroke.top -= outY;
  stroke.bottom += outY;
}
