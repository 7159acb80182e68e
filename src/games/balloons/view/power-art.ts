import { at, downwards, fill, sheer, slab, stroke } from "../../../platform/art/shapes.ts";
import type { Cutout } from "../../../platform/drawing/cutout.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { type Sprite, sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { FIELD, type Power } from "../rules/tuning.ts";
import { band } from "./layout.ts";

/** Outlines on a 24 by 24 grid. */
export const POWER_ICONS: Readonly<Record<Power, string>> = {
  rapid: "M6 9l6-5 6 5M6 14.5l6-5 6 5M6 20l6-5 6 5",
  tri: "M12 20V4.5M9.3 7.2 12 4l2.7 3.2M8.5 20 4 9.5M2.7 13 3.8 9l3.7 1.8M15.5 20 20 9.5M21.3 13 20.2 9l-3.7 1.8",
  freeze: "M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9M9.5 4 12 6.5 14.5 4M9.5 20l2.5-2.5 2.5 2.5",
  double: "M3 10.5l6 7M9 10.5l-6 7M13.5 9.5c0-4.5 7-4.5 7 0 0 3-7 4.5-7 8h7.2",
  laser: "M13.5 3 6 13.5h5.5L10.5 21 18 10.5h-5.5Z",
  shield: "M12 3.5 19 6v5.5c0 4.5-3 7.5-7 9-4-1.5-7-4.5-7-9V6Z",
  life: ICONS.heart,
  bomb: "M10.5 8.5a6 6 0 1 0 .01 0M14.5 9.5 17.5 6M20.5 3v.01M21.5 7v.01M16.5 2.5v.01",
};
const SOLID_ICONS: readonly Power[] = ["laser", "shield", "life", "bomb"];

const TILE_SIZE = 38;

/** Square, so that it is never taken for a balloon. `colour` names a CSS custom property. */
export const tileSprite = (icon: string, colour: string, isSolid = false): Sprite =>
  sprite(TILE_SIZE + 4, TILE_SIZE + 4, (context, palette) => {
    const tile = slab(0, 0, TILE_SIZE - 2, TILE_SIZE - 2, 10);
    stroke(context, tile, palette("--fair-outline"), 5.5);
    fill(context, tile, palette(colour));
    fill(context, tile, downwards(context, -TILE_SIZE / 2, TILE_SIZE / 2, "#ffffff40", "#ffffff00", "#00000020"));
    stroke(context, tile, "#ffffff", 2.2);
    at(context, -13.2, -13.2, 1.1, () => {
      if (isSolid) fill(context, icon, "#ffffff");
      stroke(context, icon, "#ffffff", 2.3);
    });
  });

export const tiles = spriteFamily((power: Power) =>
  tileSprite(POWER_ICONS[power], `--power-${power}`, SOLID_ICONS.includes(power)),
);

const parachutes = spriteFamily((power: Power) =>
  sprite(64, 52, (context, palette) => {
    stroke(context, "M-29 2-13 25M29 2 13 25M-10 2-5 25M10 2 5 25", palette("--fair-string"), 1.2);
    const canopy = "M-29 2C-29-32 29-32 29 2Q19.5-5 10 2Q0-5-10 2Q-19.5-5-29 2Z";
    fill(context, canopy, palette(`--power-${power}`));
    fill(context, "M0-23.5Q11-16 10 2Q0-5-10 2Q-11-16 0-23.5Z", "#ffffff");
    stroke(context, canopy, palette("--fair-string"), 1.6);
  }),
);

export function drawGift(painter: Painter, power: Power, x: number, y: number): void {
  painter.draw(parachutes(power), x + 2 * Math.sin(y / 30), y - 42);
  painter.draw(tiles(power), x, y);
}

export const sparks = spriteFamily((colour: string) =>
  sprite(14, 14, (context, palette) => fill(context, "M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7Z", palette(colour))),
);

/** A glow that rises from the ground, with a line for each layer. `colour` names a CSS custom property. */
function barrier(colour: string, layers: number): Cutout {
  const top = FIELD.height - 26 - 7 * layers;
  return band(0, top, FIELD.height, (context, palette) => {
    const shades = [0, 0.6].map((opacity) => sheer(context, palette(colour), opacity));
    context.fillStyle = downwards(context, top, FIELD.height, ...shades);
    context.fillRect(0, top, FIELD.width, FIELD.height - top);
    for (let layer = 0; layer < layers; layer++) {
      const line = `M0 ${FIELD.height - 5 - 7 * layer}H${FIELD.width}`;
      stroke(context, line, palette(colour), 4.5);
      stroke(context, line, "#ffffff", 1.5);
    }
  });
}

/** By the number of shields, from 1. */
export const SHIELD_WALLS = [1, 2, 3].map((layers) => barrier("--power-shield", layers));
/** Shows while escapes are free, after a lost life. */
export const SAFE_GLOW = barrier("--fair-brass", 0);

/** Hangs from the awning during a Freeze. */
export const ICICLES = band(0, 0, 60, (context, palette) => {
  for (let x = 6, icicle = 0; x < FIELD.width; x += 13.3, icicle++) {
    const spike = `M${x - 6} 0L${x} ${28 + ((icicle * 17) % 29)} ${x + 6} 0Z`;
    fill(context, spike, "#e4f7ffd9");
    stroke(context, spike, palette("--fair-ice"), 1);
  }
});
