import fc from "fast-check";
import { expect, test } from "vitest";
import { damageBetween, overlaps } from "./damage.ts";
import { fitField } from "./surface.ts";

const SIDE = 200;
const mark = fc
  .tuple(
    fc.nat(SIDE - 40),
    fc.nat(SIDE - 40),
    fc.integer({ min: 1, max: 40 }),
    fc.integer({ min: 1, max: 40 }),
    fc.nat(3),
  )
  .map(([left, top, width, height, ink]) => ({ left, top, right: left + width, bottom: top + height, ink }));
const areTwins = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** Each pixel is a number that tells what covers it, and in which order. */
function paint(pixels, marks, box = { left: 0, top: 0, right: SIDE, bottom: SIDE }) {
  for (let y = box.top; y < box.bottom; y++) pixels.fill(0, y * SIDE + box.left, y * SIDE + box.right);
  for (const { left, top, right, bottom, ink } of marks) {
    for (let y = Math.max(top, box.top); y < Math.min(bottom, box.bottom); y++) {
      for (let x = Math.max(left, box.left); x < Math.min(right, box.right); x++) {
        pixels[y * SIDE + x] = 5 * pixels[y * SIDE + x] + ink + 1;
      }
    }
  }
  return pixels;
}

test("repainting the damage gives the new picture, whatever was added, removed, repeated or reordered", () => {
  const twoFrames = fc.array(mark, { minLength: 1, maxLength: 80, size: "max" }).chain((marks) => {
    const frame = fc.oneof(fc.subarray(marks), fc.shuffledSubarray(marks), fc.array(fc.constantFrom(...marks)));
    return fc.tuple(frame, frame);
  });
  fc.assert(
    fc.property(twoFrames, ([before, after]) => {
      const patched = paint(new Int32Array(SIDE * SIDE), before);
      for (const box of damageBetween(before, after, areTwins)) paint(patched, after, box);
      const fresh = paint(new Int32Array(SIDE * SIDE), after);
      expect(patched.findIndex((pixel, index) => pixel !== fresh[index])).toBe(-1);
    }),
  );
});

test("an unchanged frame has no damage, and one changed mark has only its own box", () => {
  fc.assert(
    fc.property(fc.array(mark), mark, fc.array(mark), (behind, changing, inFront) => {
      const frame = (ink) => [...behind, { ...changing, ink }, ...inFront];
      expect(damageBetween(frame(-1), frame(-1), areTwins)).toEqual([]);
      const { left, top, right, bottom } = changing;
      expect(damageBetween(frame(-1), frame(-2), areTwins)).toEqual([{ left, top, right, bottom }]);
    }),
  );
});

test("marks that stay are left alone, however many before them have moved", () => {
  const square = (left, top) => ({ left, top, right: left + 9, bottom: top + 9 });
  const row = (top) => Array.from({ length: 500 }, (_, index) => square(10 * index, top));
  const boxes = damageBetween([...row(0), ...row(900)], [...row(2), ...row(900)], areTwins);
  expect(boxes.length).toBeGreaterThan(0);
  expect(boxes.filter((box) => overlaps(box, { left: 0, top: 11, right: 5000, bottom: 999 }))).toEqual([]);
});

const space = fc.record({ width: fc.integer({ min: 200, max: 3000 }), height: fc.integer({ min: 200, max: 2000 }) });
const ratio = fc.constantFrom(1, 1.25, 1.5, 2, 2.625, 3);

test("a smooth field fills its space one way, at a backing ratio of min(pixel ratio, 2)", () => {
  fc.assert(
    fc.property(space, ratio, (room, pixelRatio) => {
      const { css, backing } = fitField({ width: 480, height: 720 }, room, pixelRatio);
      const spare = [room.width - css.width, room.height - css.height];
      expect(Math.min(...spare)).toBeGreaterThan(-1e-6);
      expect(Math.min(...spare)).toBeLessThan(3);
      expect(backing.width / css.width).toBeCloseTo(Math.min(pixelRatio, 2));
    }),
  );
});

test("a pixel of pixel art is a whole number of device pixels", () => {
  fc.assert(
    fc.property(space, ratio, (room, pixelRatio) => {
      const { css, backing } = fitField({ width: 192, height: 128, pixelArt: true }, room, pixelRatio);
      const devicePixels = (css.width * pixelRatio) / backing.width;
      expect(devicePixels).toBeCloseTo(Math.round(devicePixels), 9);
      expect(css.width).toBeLessThan(room.width + 1e-6);
    }),
  );
});

test("pixel art shrinks into a room that is smaller than it", () => {
  const { css } = fitField({ width: 192, height: 128, pixelArt: true }, { width: 96, height: 96 }, 1);
  expect(css).toEqual({ width: 96, height: 64 });
});
