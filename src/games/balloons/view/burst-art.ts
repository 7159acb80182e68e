import { range } from "../../../core/numbers.ts";
import { swell } from "../../../platform/art/effects.ts";
import { pieceColour, pieceRim } from "../../../platform/art/pieces.ts";
import { enlarged, fill, stroke } from "../../../platform/art/shapes.ts";
import { TURN } from "../../../platform/drawing/geometry.ts";
import { type Sprite, sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";

const SCRAP = "M-7 2Q-3-7 7-3L3 0 5 4-1 1-3 5Z";
const SCRAP_ANGLES = 16;
const RAYS = 10;
export const RAY_STEPS = 10;

const turnedScraps = spriteFamily((piece: number) =>
  range(SCRAP_ANGLES).map((angle) =>
    sprite(18, 18, (context, palette) => {
      context.rotate((angle / SCRAP_ANGLES) * TURN);
      fill(context, SCRAP, pieceColour(palette, piece));
      stroke(context, SCRAP, pieceRim(palette, piece), 1);
    }),
  ),
);

/** A scrap of a burst balloon's skin. */
export const shred = (piece: number, rotation: number): Sprite =>
  turnedScraps(piece).at(Math.round((rotation / TURN) * SCRAP_ANGLES) % SCRAP_ANGLES) as Sprite;

const growingRays = spriteFamily((radius: number) => {
  const rays = sprite(3.2 * radius + 4, 3.2 * radius + 4, (context, palette) => {
    for (const _ of range(RAYS)) {
      context.rotate(TURN / RAYS);
      stroke(context, `M0 ${radius * 1.2}V${radius * 1.6}`, palette("--fair-spark"), 3);
    }
  });
  return range(RAY_STEPS + 1).map((step) => enlarged(rays, swell(step / RAY_STEPS)));
});

/** Short lines that fly outward from a pop, as `age` goes from 0 to 1. */
export const popRays = (radius: number, age = 1): Sprite => growingRays(radius)[Math.round(age * RAY_STEPS)];

/** Every picture of a burst, for balloons of these sizes and colours. */
export const burstSprites = (radii: readonly number[], pieces: readonly number[]): Sprite[] => [
  ...radii.flatMap(growingRays),
  ...pieces.flatMap(turnedScraps),
];
