import { lerp, range } from "../../../core/numbers.ts";
import { pieceColour } from "../../../platform/art/pieces.ts";
import { disc, downwards, fill, glow, roundness, slab, stroke } from "../../../platform/art/shapes.ts";
import type { Cutout } from "../../../platform/drawing/cutout.ts";
import type { Context, Paint, Palette } from "../../../platform/drawing/sprite.ts";
import { FIELD } from "../rules/tuning.ts";
import { band, type Layout } from "./layout.ts";

const GROUND = FIELD.height;
const POLE_WIDTH = 16;
const STRIPE = 40;
/** Where the awning's scallops begin, and how far they hang. */
const HEM = { y: 2, drop: 15 };
const RAIL_HEIGHT = 11;
/** Cutouts reach a little past the canvas, so that rounding never leaves a bare edge. */
const BLEED = 2;

/** What lies behind the booth. */
export interface Scenery {
  /** Gives the booth's `--fair-` colours as they are in this place. */
  tint(palette: Palette): Palette;
  /** In the field's coordinates, from `top` down. */
  paint(context: Context, palette: Palette, top: number): void;
}

/** The shooting booth that frames the field. Things pass in front of its backdrop, and behind the other two. */
export interface Booth {
  scenery: Scenery;
  backdrop: Cutout;
  awning: Cutout;
  counter: Cutout;
}

function paintPole(context: Context, palette: Palette, x: number): void {
  const pole = slab(x, GROUND / 2, POLE_WIDTH, GROUND);
  fill(context, pole, palette("--fair-canvas"));
  for (let y = 0; y < GROUND; y += STRIPE) {
    fill(context, `M${x - POLE_WIDTH / 2} ${y}l${POLE_WIDTH} -12v20l${-POLE_WIDTH} 12Z`, palette("--fair-stripe"));
  }
  fill(context, pole, roundness(context, x, POLE_WIDTH));
}

/** A line of flags that sags from a pole to the edge of the widest layout. */
function paintBunting(context: Context, palette: Palette, fromX: number, toX: number): void {
  const flags = 14;
  const pointAt = (flag: number, drop = 0): string => {
    const share = flag / flags;
    return `${lerp(fromX, toX, share)} ${36 + 190 * share * (1.1 - share) + drop}`;
  };
  for (const flag of range(flags)) {
    const corners = [pointAt(flag + 0.15), pointAt(flag + 0.85), pointAt(flag + 0.5, 28)];
    fill(context, `M${corners}Z`, pieceColour(palette, flag % 4));
  }
  stroke(context, `M${range(flags + 1).map((flag) => pointAt(flag))}`, palette("--fair-string"), 1.5);
}

function paintBackdrop(context: Context, palette: Palette, { side, above }: Layout, scenery: Scenery): void {
  scenery.paint(context, palette, -above);
  for (const [edge, outwards] of [
    [0, -1],
    [FIELD.width, 1],
  ]) {
    const width = side + BLEED;
    fill(context, slab(edge + (outwards * width) / 2, 0, width, 2 * GROUND), palette("--fair-outside"));
    paintBunting(context, palette, edge + outwards * POLE_WIDTH, edge + outwards * 560);
    paintPole(context, palette, edge + outwards * (POLE_WIDTH / 2 + 1));
  }
}

function paintAwning(context: Context, palette: Palette, { above }: Layout): void {
  const top = -above - BLEED;
  const lampsY = HEM.y - 13;
  for (let x = -STRIPE, stripe = 1; x <= FIELD.width; x += STRIPE, stripe++) {
    const scallop = `M${x} ${HEM.y}a${STRIPE / 2} ${HEM.drop} 0 0 0 ${STRIPE} 0`;
    stroke(context, scallop, "#1a083026", 6);
    const cloth = `${scallop}V${top}H${x}Z`;
    fill(context, cloth, palette(stripe % 2 ? "--fair-canvas" : "--fair-stripe"));
    fill(context, cloth, downwards(context, lampsY - 90, lampsY, "#1a083048", "#1a083000"));
  }
  fill(context, slab(FIELD.width / 2, lampsY, FIELD.width + 2 * STRIPE, 13, 3), palette("--fair-wood-dark"));
  for (let x = -STRIPE / 2; x < FIELD.width + STRIPE; x += STRIPE) {
    glow(context, x, lampsY, 13, "#ffd75e");
    fill(context, disc(x, lampsY, 3.8), "#fff6cf");
  }
}

function paintCounter(context: Context, palette: Palette, { side, below }: Layout): void {
  const across = (top: number, height: number): Path2D =>
    slab(FIELD.width / 2, top + height / 2, FIELD.width + 2 * (side + BLEED), height);
  const boards = across(GROUND, below + BLEED);
  fill(context, boards, palette("--fair-wood"));
  for (let x = -14 * STRIPE; x < FIELD.width + side; x += 2 * STRIPE) {
    fill(context, slab(x + STRIPE / 2, GROUND + below, STRIPE, 2 * below), "#ffffff0f");
  }
  fill(context, boards, downwards(context, GROUND, GROUND + 240, "#1a083000", "#1a083055"));
  fill(context, across(GROUND + RAIL_HEIGHT, 4), "#1a083040");
  fill(context, across(GROUND, RAIL_HEIGHT), palette("--fair-rail"));
  fill(context, across(GROUND, 3), "#ffffff55");
}

export function buildBooth(layout: Layout, scenery: Scenery): Booth {
  const [side, top, bottom] = [layout.side + BLEED, -layout.above - BLEED, GROUND + layout.below + BLEED];
  const tinted =
    (paint: typeof paintBackdrop): Paint =>
    (context, palette) =>
      paint(context, scenery.tint(palette), layout, scenery);
  return {
    scenery,
    backdrop: band(side, top, GROUND + BLEED, tinted(paintBackdrop)),
    awning: band(STRIPE + 3, top, HEM.y + HEM.drop + 4, tinted(paintAwning)),
    counter: band(side, GROUND, bottom, tinted(paintCounter)),
  };
}
