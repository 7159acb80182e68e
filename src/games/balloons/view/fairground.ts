import { lerp, range } from "../../../core/numbers.ts";
import { randomFraction, randomStream } from "../../../core/random.ts";
import { at, disc, downwards, fill, glow, slab, stroke } from "../../../platform/art/shapes.ts";
import { TURN } from "../../../platform/drawing/geometry.ts";
import type { Context, Palette } from "../../../platform/drawing/sprite.ts";
import { FIELD } from "../rules/tuning.ts";
import type { Scenery } from "./booth.ts";

const GROUND = FIELD.height;
/** The scenery reaches this far to each side, which is more than any layout shows. */
export const [WEST, EAST] = [-540, 1020];

const CLOUD = "M-52 14a15 15 0 0 1 6-29a24 24 0 0 1 44-12a19 19 0 0 1 31 12a15 15 0 1 1 12 29Z";
/** As x, y and scale. */
const CLOUDS = [
  [92, 168, 1.15],
  [420, 286, 0.85],
  [190, 392, 0.6],
  [-170, 330, 1.3],
  [-400, 130, 0.9],
  [690, 400, 1.1],
  [880, 170, 1.35],
];
const TENTS = [
  [372, 690, 1],
  [452, 694, 0.66],
  [-190, 688, 1.35],
  [-330, 692, 0.8],
  [760, 686, 1.15],
];

export function paintSky(context: Context, palette: Palette, top: number): void {
  const shades = ["--fair-sky-top", "--fair-sky-middle", "--fair-sky-bottom"].map(palette);
  context.fillStyle = downwards(context, top, GROUND - 60, ...shades);
  context.fillRect(WEST, -GROUND, EAST - WEST, 3 * GROUND);
  const random = randomStream("", "stars");
  const between = (low: number, high: number): number => lerp(low, high, randomFraction(random));
  for (let left = 190; left > 0; left--) {
    fill(context, disc(between(WEST, EAST), between(0, 520), between(0.5, 1.5)), palette("--fair-star"));
  }
  // A haze and a crescent, because a round sun or moon would look like one more balloon.
  glow(context, 392, 112, 150, palette("--fair-haze"));
  fill(context, "M396 88a25 25 0 1 0 20 36a22 22 0 0 1-20-36Z", palette("--fair-star"));
  for (const [x, y, scale] of CLOUDS) at(context, x, y, scale, () => fill(context, CLOUD, palette("--fair-cloud")));
}

export function paintHills(context: Context, colour: string, level: number, height: number, length: number): void {
  const heightAt = (x: number): number => height * (Math.sin(x / length + level) + 0.4 * Math.sin(x / (0.43 * length)));
  const ridge = range((EAST - WEST) / 6).map((step) => `${WEST + 6 * step} ${level + heightAt(6 * step)}`);
  fill(context, `M${WEST} ${GROUND + 9}L${ridge.join(" ")}V${GROUND + 9}Z`, colour);
}

/** Centred on its hub. */
export function paintWheel(context: Context, palette: Palette): void {
  const [radius, cars, colour] = [92, 12, palette("--fair-ride")];
  stroke(context, "M-46 140 0 0 46 140M-30 92H30", colour, 5);
  stroke(context, disc(0, 0, radius), colour, 3.5);
  stroke(context, disc(0, 0, radius * 0.62), colour, 2);
  fill(context, disc(0, 0, 9), colour);
  for (const car of range(cars)) {
    const [x, y] = [Math.sin, Math.cos].map((wave) => radius * wave(((car + 0.5) / cars) * TURN));
    stroke(context, `M0 0 ${x} ${y}v8`, colour, 2);
    fill(context, slab(x, y + 14, 19, 14, 5), colour);
    fill(context, slab(x, y + 12, 12, 4.5, 2), palette("--fair-lamp"));
  }
}

/** Stands on the origin. */
export function paintTent(context: Context, palette: Palette): void {
  const colour = palette("--fair-ride");
  fill(context, "M-50 14-45-36H-54Q-16-52 0-84Q16-52 54-36H45L50 14ZM-1-82V-104L18-98 1-92V-82Z", colour);
  const stripes = "M0-82Q-16-48-36-36H-20Q-7-54 0-82L-7-36H7L0-82Q7-54 20-36H36Q16-48 0-82Z";
  fill(context, stripes, palette("--fair-hill-far"));
  fill(context, "M-14 14Q-4-8 0-28Q4-8 14 14Z", palette("--fair-lamp"));
}

/** The sky and the distant fair, in the field's coordinates. It is pale or dim, so that balloons stand out. */
function paintFairground(context: Context, palette: Palette, top: number): void {
  paintSky(context, palette, top);
  paintHills(context, palette("--fair-hill-far"), 628, 20, 120);
  at(context, 118, 556, 1, () => paintWheel(context, palette));
  for (const [x, y, scale] of TENTS) at(context, x, y, scale, () => paintTent(context, palette));
  paintHills(context, palette("--fair-hill-near"), 686, 7, 75);
}

export const FAIR: Scenery = { tint: (palette) => palette, paint: paintFairground };
