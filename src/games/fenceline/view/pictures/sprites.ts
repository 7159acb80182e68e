import { block } from "../../../../platform/art/shapes.ts";
import { type Palette, renderSprite, type Sprite, spriteFamily } from "../../../../platform/drawing/sprite.ts";
import type { MapId } from "../../rules/expedition/maps.ts";
import { CROSS } from "../../rules/expedition/shots.ts";
import type { BossId } from "../../rules/state.ts";
import { drawRimmed } from "../pixels.ts";
import { BOSS_SIZE, BOSS_SKETCHES } from "./bosses.ts";
import { SCENE_SIZE, SCENES } from "./scenes.ts";
import { type Bitmap, CLEAR, mixed, sketch } from "./sketch.ts";

/** Says how a look shows each colour of a picture. */
type Tint = (palette: Palette) => (colour: number) => number;

/** The looks' colours are written as #rgb or #rrggbb. */
function colourOf(palette: Palette, property: string): number {
  const digits = palette(property).slice(1);
  return Number.parseInt(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, 16);
}

const brightnessOf = (colour: number): number =>
  (0.3 * (colour >> 16) + 0.59 * ((colour >> 8) & 255) + 0.11 * (colour & 255)) / 255;

/** A look that has only its greens shows each colour by its brightness. */
const inLook: Tint = (palette) => {
  if (!palette("--darkest")) return (colour) => colour;
  const greens = ["--darkest", "--dark", "--light", "--lightest"].map((name) => colourOf(palette, name));
  return (colour) => {
    const place = Math.max(0, 3.3 * brightnessOf(colour) - 0.5);
    return mixed(greens[Math.floor(place)], greens[Math.ceil(place)], place % 1);
  };
};

const veiled: Tint = (palette) => {
  const [tint, tone, veil] = [inLook(palette), colourOf(palette, "--veil-tone"), Number(palette("--veil"))];
  return (colour) => mixed(tint(colour), tone, veil);
};

function spriteOf({ size, pixels }: Bitmap, tint?: Tint): Sprite {
  return block(size, size, (context, palette) => {
    const shown = spriteFamily<number, number>(tint?.(palette) ?? ((colour) => colour));
    const image = new ImageData(size, size);
    const bytes = new DataView(image.data.buffer);
    pixels.forEach((colour, pixel) => {
      if (colour !== CLEAR) bytes.setUint32(4 * pixel, (shown(colour) << 8) | 255);
    });
    context.putImageData(image, 0, 0);
  });
}

/** A map's picture in its own colours, and as claimed land shows it. */
export const pictureOf = spriteFamily((map: MapId) => {
  const bitmap = sketch(SCENES[map][1], SCENE_SIZE);
  return { finished: spriteOf(bitmap), onLand: spriteOf(bitmap, veiled) };
});

/** With a pale rim, since its own dark outline would be lost against the night or a picture. */
function bossSprite(bitmap: Bitmap, facing: 1 | -1): Sprite {
  const body = spriteOf(bitmap, inLook);
  return block(BOSS_SIZE + 2, BOSS_SIZE + 2, (context, palette) => {
    const rim = palette(palette("--weather") === "stars" ? "--ink" : "--sky");
    context.transform(facing, 0, 0, 1, facing < 0 ? BOSS_SIZE + 1 : 1, 1);
    drawRimmed(context, renderSprite(body, 1, palette), rim, CROSS);
  });
}

export const bossFrames = spriteFamily((boss: BossId) => {
  const [first, second, rest] = BOSS_SKETCHES[boss];
  const bitmaps = [first, second].map((moving) => sketch(`${moving} ${rest}`, BOSS_SIZE));
  return {
    right: bitmaps.map((bitmap) => bossSprite(bitmap, 1)),
    left: bitmaps.map((bitmap) => bossSprite(bitmap, -1)),
  };
});
