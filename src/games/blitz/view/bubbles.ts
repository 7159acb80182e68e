import { range } from "../../../core/numbers.ts";
import { bubbleSprites, paintBall, paintGloss, pieceColour, pieceRim } from "../../../platform/art/pieces.ts";
import { arc, at, box, disc, enlarged, fill, stroke } from "../../../platform/art/shapes.ts";
import { easeOut } from "../../../platform/drawing/easing.ts";
import { TURN } from "../../../platform/drawing/geometry.ts";
import type { Context } from "../../../platform/drawing/sprite.ts";
import { type Palette, type Sprite, sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import { COLOUR_COUNT } from "../rules/board.ts";
import { type Ammo, isSpecial } from "../rules/landing.ts";

/** A hair under the rules' radius, so that neighbours show their own rims. */
const RADIUS = 0.98;
/** Pieces in the order of the spectrum. */
const SPECTRUM = [0, 5, 1, 3, 6, 2, 4];
const SPARKLE = "M0-1Q.16-.16 1 0Q.16.16 0 1Q-.16.16-1 0Q-.16-.16 0-1Z";

const ammoColour = (palette: Palette, ammo: Ammo): string =>
  isSpecial(ammo) ? palette("--blitz-brass") : pieceColour(palette, ammo);

export const ammoRim = (palette: Palette, ammo: Ammo): string =>
  isSpecial(ammo) ? palette("--ink") : pieceRim(palette, ammo);

function paintSparkle(context: Context, colour: string, x: number, y: number, reach: number): void {
  at(context, x, y, reach, () => fill(context, SPARKLE, colour));
}

const rainbow = sprite(2, 2, (context, palette) => {
  const middleOfRim = disc(0, 0, RADIUS - 0.04);
  // The rim hides this clip's edge, which Chromium does not smooth on an offscreen canvas.
  context.save();
  context.clip(middleOfRim);
  for (const [band, piece] of SPECTRUM.entries())
    fill(context, disc(0.6, 1.2, 2.36 - band * 0.28), pieceColour(palette, piece));
  context.restore();
  paintGloss(context, middleOfRim, RADIUS);
  stroke(context, middleOfRim, palette("--ink"), 0.08);
  paintSparkle(context, "#fff", 0.05, 0.05, 0.55);
});

const bomb = sprite(2.7, 2.7, (context, palette) => {
  context.save();
  context.rotate(0.7);
  fill(context, box(-0.24, -1.12, 0.48, 0.4, 0.08), palette("--blitz-brass"));
  context.restore();
  paintBall(context, "#3a3350", palette("--ink"), 0.92);
  paintSparkle(context, "#ff7a2e", 0.88, -0.95, 0.42);
  paintSparkle(context, "#fff3b0", 0.88, -0.95, 0.24);
  paintSparkle(context, palette("--blitz-brass"), 0, 0.05, 0.5);
});

/** The picture of each colour and special. */
export const ammoSprites: readonly Sprite[] = [...bubbleSprites(RADIUS).slice(0, COLOUR_COUNT), rainbow, bomb];

/** A bubble swells and squashes in steps of a few pixels. Each is a sprite, which is cheaper than scaling. */
const SCALE = { step: 0.07, most: 17 };
const SQUASH = { step: 0.03, least: -3, most: 7 };

const scaled = ammoSprites.map((bubble) => spriteFamily((steps: number) => enlarged(bubble, steps * SCALE.step)));

const squashed = ammoSprites.map((bubble) =>
  spriteFamily((steps: number) => enlarged(bubble, 1 + steps * SQUASH.step, 1 - steps * SQUASH.step)),
);

export const scaledBubble = (ammo: Ammo, scale: number): Sprite =>
  scale === 1 ? ammoSprites[ammo] : scaled[ammo](Math.round(scale / SCALE.step));

/** Wider and flatter by the share `squash`. */
export function squashedBubble(ammo: Ammo, squash: number): Sprite {
  const steps = Math.round(squash / SQUASH.step);
  return steps === 0 ? ammoSprites[ammo] : squashed[ammo](steps);
}

/** What every bubble turns into when the game is lost. */
export const stone = sprite(2, 2, (context) => {
  paintBall(context, "#9a96a8", "#5d586e", RADIUS);
  for (const side of [-1, 1]) fill(context, disc(side * 0.3, -0.05, 0.1), "#453f57");
  context.translate(0, 0.6);
  stroke(context, arc(0, 0, 0.3, -0.14, 0.14), "#453f57", 0.1);
});

export const sparkle = sprite(0.8, 0.8, (context, palette) =>
  paintSparkle(context, palette("--blitz-brass"), 0, 0, 0.4),
);

export const dotSprites = ammoSprites.map((_, ammo) =>
  sprite(0.5, 0.5, (context, palette) => {
    fill(context, disc(0, 0, 0.22), ammoRim(palette, ammo));
    fill(context, disc(0, 0, 0.16), ammoColour(palette, ammo));
  }),
);

/** The puffs behind a flying bubble, nearest first. */
export const trailSprites = ammoSprites.map((_, ammo) =>
  [0.62, 0.45, 0.3, 0.17].map((radius) =>
    sprite(2 * radius, 2 * radius, (context, palette) => {
      context.globalAlpha = 0.15 + radius / 2;
      fill(context, disc(0, 0, radius), ammoColour(palette, ammo));
    }),
  ),
);

const BURST_FRAMES = 8;
const BURST_REACH = 2;
const DROPLETS = 8;

const burstFrames = ammoSprites.map((_, ammo) =>
  range(BURST_FRAMES).map((frame) =>
    sprite(2 * BURST_REACH, 2 * BURST_REACH, (context, palette) => {
      const age = (frame + 0.5) / BURST_FRAMES;
      const colour = ammoColour(palette, ammo);
      if (age < 0.3) fill(context, disc(0, 0, 1.15 - 2 * age), "#fff");
      if (age < 0.75) stroke(context, disc(0, 0, 0.85 + 0.55 * easeOut(age)), colour, 0.36 * (0.75 - age));
      for (let droplet = 0; droplet < DROPLETS; droplet++) {
        const isLarge = droplet % 2 === 0;
        const reach = 0.7 + (isLarge ? 1.15 : 0.85) * easeOut(age);
        const angle = (droplet / DROPLETS) * TURN + ammo + 0.3;
        const [x, y] = [reach * Math.cos(angle), reach * Math.sin(angle)];
        if (isLarge) fill(context, disc(x, y, 0.3 * (1.1 - age)), colour);
        else paintSparkle(context, palette("--blitz-brass"), x, y, 0.42 * (1.1 - age));
      }
    }),
  ),
);

/** A pop is a flip book: copying its pages costs far less than moving its droplets one by one. */
export const burstSprite = (ammo: Ammo, age: number): Sprite => burstFrames[ammo][Math.floor(age * BURST_FRAMES)];

/** The pictures of a bubble's arrival, flight, landing and pop. */
export const shotSprites = (ammo: Ammo): Sprite[] => [
  dotSprites[ammo],
  ...trailSprites[ammo],
  ...range(SCALE.most + 1).map(scaled[ammo]),
  ...range(SQUASH.most - SQUASH.least + 1).map((index) => squashed[ammo](SQUASH.least + index)),
  ...burstFrames[ammo],
];
