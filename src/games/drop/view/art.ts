import { range } from "../../../core/numbers.ts";
import { setFont, textWidth } from "../../../platform/art/label.ts";
import { paintBubble, paintShape, pieceColour } from "../../../platform/art/pieces.ts";
import { disc, fill, slab, stroke } from "../../../platform/art/shapes.ts";
import { easeOut } from "../../../platform/drawing/easing.ts";
import { TURN } from "../../../platform/drawing/geometry.ts";
import { type Sprite, sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import { ALL_QUARTERS, type Outline, outlineOf } from "./outline.ts";

/** A bubble's radius as a share of its cell. */
const RADIUS = 0.465;
const BURST_FRAMES = 10;
const SWELL_FRAMES = 3;
const DROPLETS = 7;
const SQUASH = 0.1;

/** Every picture for one size of cell. All are drawn unposed, which is the cheap way. Colours count from 1. */
export interface Art {
  cell: number;
  bubble(colour: number): Sprite;
  squashed(colour: number): Sprite;
  /** `age` runs from 0 up to 1. */
  burst(colour: number, age: number): Sprite;
  spark(colour: number): Sprite;
  cursor: Sprite;
  outline: Outline;
}

function bubbleSprite(cell: number, colour: number, squash: number): Sprite {
  return sprite(cell * (1 + squash / 2), cell, (context, palette) => {
    context.transform(1 + squash * 0.7, 0, 0, 1 - squash, 0, squash * cell * RADIUS);
    paintBubble(context, palette, colour - 1, cell * RADIUS);
  });
}

/** The bubble swells, then leaves a thinning ring and a spray of droplets. */
function burstSprite(cell: number, colour: number, frame: number): Sprite {
  return sprite(cell * 1.7, cell * 1.7, (context, palette) => {
    if (frame < SWELL_FRAMES) {
      paintBubble(context, palette, colour - 1, cell * RADIUS * (1.08 + 0.07 * frame));
      return;
    }
    const age = (frame - SWELL_FRAMES + 1) / (BURST_FRAMES - SWELL_FRAMES + 1);
    const spread = easeOut(age);
    const paint = pieceColour(palette, colour - 1);
    stroke(context, disc(0, 0, cell * (0.34 + 0.26 * spread)), paint, cell * 0.3 * (1 - spread) + 0.01);
    for (const droplet of range(DROPLETS)) {
      context.rotate(TURN / DROPLETS);
      fill(context, disc(cell * (0.45 + (droplet % 2 ? 0.26 : 0.35) * spread), 0, cell * 0.11 * (1 - age)), paint);
    }
    paintShape(context, palette, colour - 1, cell * 0.2 * (1 - age));
  });
}

const sparkSprite = (cell: number, colour: number): Sprite =>
  sprite(cell / 4, cell / 4, (context, palette) =>
    fill(context, disc(0, 0, cell / 8), pieceColour(palette, colour - 1)),
  );

const cursorSprite = (cell: number): Sprite =>
  sprite(cell, cell, (context, palette) => {
    const ring = disc(0, 0, cell * 0.36);
    stroke(context, ring, palette("--panel"), cell * 0.17);
    stroke(context, ring, palette("--drop-outline"), cell * 0.08);
  });

export function createArt(cell: number): Art {
  const bursts = spriteFamily((key: number) => burstSprite(cell, Math.floor(key / BURST_FRAMES), key % BURST_FRAMES));
  return {
    cell,
    bubble: spriteFamily((colour: number) => bubbleSprite(cell, colour, 0)),
    squashed: spriteFamily((colour: number) => bubbleSprite(cell, colour, SQUASH)),
    burst: (colour, age) => bursts(colour * BURST_FRAMES + Math.floor(age * BURST_FRAMES)),
    spark: spriteFamily((colour: number) => sparkSprite(cell, colour)),
    cursor: cursorSprite(cell),
    outline: outlineOf(cell),
  };
}

/** The pictures of selecting a group of one of these colours, and then of popping it. */
export function moveSprites({ outline, burst, squashed }: Art, colours: readonly number[]): Sprite[] {
  const corners = range(ALL_QUARTERS).map((quarters) => quarters + 1);
  return [
    ...corners.map(outline.line),
    ...colours.flatMap((colour) => corners.map((quarters) => outline.tint(quarters, colour))),
    ...colours.flatMap((colour) => range(BURST_FRAMES).map((frame) => burst(colour, (frame + 0.5) / BURST_FRAMES))),
    ...colours.map(squashed),
  ];
}

/** A pill of text. Its colours name CSS custom properties. */
export const badgeSprite = (text: string, size: number, ground = "--drop-outline", ink = "--panel"): Sprite => {
  const [width, height] = [textWidth(text, size) + size * 1.1, size * 1.55];
  return sprite(width + 4, height + 4, (context, palette) => {
    const pill = slab(0, 0, width, height, height / 2);
    stroke(context, pill, palette("--panel"), 4);
    fill(context, pill, palette(ground));
    setFont(context, size);
    context.fillStyle = palette(ink);
    context.fillText(text, 0, size * 0.35);
  });
};
