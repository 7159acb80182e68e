import { hashText } from "../../../../core/hash.ts";
import { clamp, lerp } from "../../../../core/numbers.ts";

/** A picture's pixels, row by row, each 0xRRGGBB or `CLEAR`. */
export interface Bitmap {
  size: number;
  pixels: Int32Array;
}

export const CLEAR = -1;

const PAINTS = {
  ink: 0x2b2140,
  white: 0xfffaf0,
  grey: 0xb3b2c6,
  slate: 0x676a8a,
  navy: 0x232f6b,
  indigo: 0x44459c,
  violet: 0x9163cb,
  blue: 0x3f86db,
  sky: 0x7ccbf2,
  ice: 0xc4eef6,
  teal: 0x1f9aa0,
  pine: 0x22704e,
  green: 0x52b04e,
  lime: 0xa5db5c,
  yellow: 0xffd84d,
  orange: 0xf58a31,
  red: 0xe04343,
  pink: 0xf99cb8,
  plum: 0x8e3560,
  brown: 0x855036,
  tan: 0xcf9356,
  sand: 0xf6d796,
};

const SHADE_SHARE = 0.22;
const OUTLINE_SHARE = 0.72;
const SHADE_PIXELS = 2;
const DITHER = [0, 2, 3, 1];

export function mixed(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(lerp((from >> shift) & 255, (to >> shift) & 255, share)) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** The pixels that one stroke covers. Each shape says which points within a box are inside it. */
type Cover = (
  left: number,
  top: number,
  right: number,
  bottom: number,
  inside: (x: number, y: number) => boolean,
) => void;
type Shape = (cover: Cover, numbers: number[]) => void;

const FAR = Number.POSITIVE_INFINITY;
/** Specks are scattered across a whole scene. */
const SPECK_COLUMNS = 96;

const pointsOf = (numbers: number[]): number[][] =>
  numbers.flatMap((x, index) => (index % 2 === 0 ? [[x, numbers[index + 1]]] : []));

const oval: Shape = (cover, [middleX, middleY, radiusX, radiusY = radiusX]) =>
  cover(
    middleX - radiusX,
    middleY - radiusY,
    middleX + radiusX,
    middleY + radiusY,
    (x, y) => ((x - middleX) / radiusX) ** 2 + ((y - middleY) / radiusY) ** 2 <= 1,
  );

const polygon: Shape = (cover, numbers) => {
  const points = pointsOf(numbers);
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  cover(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys), (x, y) => {
    let isInside = false;
    for (let to = 0, from = xs.length - 1; to < xs.length; from = to++) {
      const crosses = ys[from] > y !== ys[to] > y;
      if (crosses && x < lerp(xs[from], xs[to], (y - ys[from]) / (ys[to] - ys[from]))) isInside = !isInside;
    }
    return isInside;
  });
};

const line: Shape = (cover, [width, ...numbers]) => {
  const points = pointsOf(numbers.map((number) => number + (width % 2) / 2));
  points.slice(1).forEach(([toX, toY], index) => {
    const [fromX, fromY] = points[index];
    const [across, down] = [toX - fromX, toY - fromY];
    const [left, top] = [Math.min(fromX, toX) - width, Math.min(fromY, toY) - width];
    cover(left, top, Math.max(fromX, toX) + width, Math.max(fromY, toY) + width, (x, y) => {
      const share = clamp(((x - fromX) * across + (y - fromY) * down) / (across ** 2 + down ** 2), 0, 1);
      return (x - fromX - share * across) ** 2 + (y - fromY - share * down) ** 2 <= (width / 2) ** 2 + 0.01;
    });
  });
};

const SHAPES: Readonly<Record<string, Shape>> = {
  O: oval,
  P: polygon,
  L: line,
  R: (cover, [left, top, width, height = width]) => cover(left, top, left + width, top + height, () => true),
  /** All below a height, dithered in from the height above it. */
  F: (cover, [from, to = from]) =>
    cover(0, from, FAR, FAR, (x, y) => y > lerp(from, to, (DITHER[(x & 1) + 2 * (y & 1)] + 1) / 4)),
  /** All below rolling hills, or waves. */
  H: (cover, [middle, height, length, shift = 0]) =>
    cover(0, middle - height, FAR, FAR, (x, y) => y > middle + height * Math.sin((2 * Math.PI * (x + shift)) / length)),
  /** Specks between two heights: stars, flowers or glints. */
  S(cover, [count, top, bottom, width = 1]) {
    for (let speck = 0; speck < count; speck++) {
      const luck = hashText(`${speck} ${count} ${top}`) >>> 0;
      SHAPES.R(cover, [luck % SPECK_COLUMNS, top + ((luck >>> 12) % (bottom - top)), width, 1]);
    }
  },
  /** A cloud or a bush, with a flat bottom. */
  C(cover, [x, y, size]) {
    const aboveBase: Cover = (left, top, right, _, inside) => cover(left, top, right, y, inside);
    for (const [across, radius] of pointsOf([-1.1, 0.6, -0.1, 1, 1, 0.7])) {
      oval(aboveBase, [x + across * size, y - radius * size * 0.4, radius * size]);
    }
  },
  /** A fir tree. */
  T(cover, [x, y, height]) {
    for (const [up, spread] of pointsOf([0, 0.32, 0.27, 0.25, 0.52, 0.18])) {
      const base = y - up * height;
      polygon(cover, [x - spread * height, base, x + spread * height, base, x, base - height / 2]);
    }
  },
};

function maskOf(shapes: string, size: number, isMirrored: boolean): Uint8Array {
  const mask = new Uint8Array(size * size);
  const cover: Cover = (left, top, right, bottom, inside) => {
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(size, bottom); y++) {
      for (let x = Math.max(0, Math.floor(left)); x < Math.min(size, right); x++) {
        if (!inside(x + 0.5, y + 0.5)) continue;
        mask[y * size + x] = 1;
        if (isMirrored) mask[y * size + size - 1 - x] = 1;
      }
    }
  };
  for (const [, name, numbers] of shapes.matchAll(/([A-Z])([^A-Z]*)/g)) {
    SHAPES[name](cover, numbers.trim().split(" ").map(Number));
  }
  return mask;
}

/**
 * Paints a square picture from strokes, back to front. A stroke is a paint and then shapes, each a capital and its
 * numbers. `!` after the paint gives the stroke an outline and a shaded side, and `=` mirrors it left to right.
 */
export function sketch(strokes: string, size: number): Bitmap {
  const pixels = new Int32Array(size * size).fill(CLEAR);
  for (const [, name, marks, shapes] of strokes.matchAll(/([a-z]+)([!=]*) ([^a-z]+)/g)) {
    const paint = PAINTS[name as keyof typeof PAINTS];
    const [shade, outline] = [SHADE_SHARE, OUTLINE_SHARE].map((share) => mixed(paint, PAINTS.ink, share));
    const mask = maskOf(shapes, size, marks.includes("="));
    const isSolid = marks.includes("!");
    const covers = (x: number, y: number): number => mask[Math.min(y, size - 1) * size + clamp(x, 0, size - 1)];
    const [top, bottom] = [mask.indexOf(1), mask.lastIndexOf(1)].map((pixel) => Math.floor(pixel / size));
    for (let y = Math.max(0, top - 1), pixel = y * size; y < Math.min(size, bottom + 2); y++) {
      for (let x = 0; x < size; x++, pixel++) {
        if (mask[pixel]) {
          const isShaded = isSolid && !covers(x + 1, y + SHADE_PIXELS) && covers(x - 1, y - SHADE_PIXELS);
          pixels[pixel] = isShaded ? shade : paint;
        } else if (isSolid && (covers(x - 1, y) || covers(x + 1, y) || covers(x, y - 1) || covers(x, y + 1))) {
          pixels[pixel] = outline;
        }
      }
    }
  }
  return { size, pixels };
}
