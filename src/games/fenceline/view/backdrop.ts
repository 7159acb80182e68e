import { randomBelow, randomStream } from "../../../core/random.ts";
import { block } from "../../../platform/art/shapes.ts";
import type { Context, Palette, Sprite } from "../../../platform/drawing/sprite.ts";
import { type Layout, leftOf, METER_HEIGHT, topOf } from "./layout.ts";
import { stamp } from "./pixels.ts";
import { CLOUD, MOON, ROCK_TEXTURE, STAR, SUN } from "./scenery-art.ts";

/** As shares of the width and height. */
const CLOUD_PLACES = [
  [0.12, 0.2],
  [0.6, 0.36],
  [0.22, 0.6],
  [0.68, 0.78],
];
const PIXELS_A_STAR = 700;

/** The look's `--weather` says whether the sky has sun and clouds or moon and stars. */
export function paintSky(context: Context, palette: Palette, width: number, height: number): void {
  const put = (map: string, across: number, down: number): void =>
    stamp(context, palette, map, Math.round(across * width), Math.round(down * height));
  context.fillStyle = palette("--sky");
  context.fillRect(0, 0, width, height);
  const starry = palette("--weather") === "stars";
  put(starry ? MOON : SUN, 0.78, 0.08);
  if (!starry) {
    for (const [across, down] of CLOUD_PLACES) put(CLOUD, across, down);
    return;
  }
  const random = randomStream("sky", "stars");
  for (let star = 0; star < (width * height) / PIXELS_A_STAR; star++) {
    put(star % 7 === 0 ? STAR : "c", randomBelow(random, 1000) / 1000, randomBelow(random, 1000) / 1000);
  }
}

/** The frame of rock, with the sky inside it. */
export function backdropFor(layout: Layout): Sprite {
  const { width, height, columns, rows } = layout;
  return block(width, height, (context, palette) => {
    context.fillStyle = palette("--backdrop-top");
    context.fillRect(0, 0, width, height);
    context.fillStyle = ROCK_TEXTURE(context, palette);
    context.fillRect(0, METER_HEIGHT, width, height);
    context.strokeStyle = palette("--edge");
    context.strokeRect(0.5, METER_HEIGHT + 0.5, width - 1, height - METER_HEIGHT - 1);

    const [left, top] = [leftOf(layout, 1), topOf(layout, 1)];
    const [skyWidth, skyHeight] = [leftOf(layout, columns - 1) - left, topOf(layout, rows - 1) - top];
    context.translate(left, top);
    context.rect(0, 0, skyWidth, skyHeight);
    context.clip();
    paintSky(context, palette, skyWidth, skyHeight);
  });
}
