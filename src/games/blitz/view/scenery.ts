import { lerp } from "../../../core/numbers.ts";
import { randomFraction, randomStream } from "../../../core/random.ts";
import { box, disc, fill, gradient } from "../../../platform/art/shapes.ts";
import { type Cutout, cutOut } from "../../../platform/drawing/cutout.ts";
import type { Context, Palette } from "../../../platform/drawing/sprite.ts";
import { depthY } from "../rules/board.ts";
import { type Layout, WALL } from "./layout.ts";
import { type Place, SKYLINES, type Vista } from "./places.ts";

const UNITS_PER_STAR = 14;
const CLOUD_SPACING = 11;
const TENT_STRIPES = 9;
const MIN_TENT_HEIGHT = 1.2;
const MAX_TENT_HEIGHT = 5;

function paintCloud(context: Context, colour: string, x: number, y: number, size: number): void {
  fill(context, box(x - 2.6 * size, y, 5.2 * size, 1.4 * size, size), colour);
  fill(context, disc(x - 0.8 * size, y + 0.1 * size, 1.2 * size), colour);
  fill(context, disc(x + 0.8 * size, y + 0.25 * size, 0.9 * size), colour);
}

function coloursOf(palette: Palette, place: Place): Record<"sky" | "land" | "ground", string[]> {
  const [sky, land, ground] = palette(`--blitz-place-${place}`)
    .split(",")
    .map((group) => group.trim().split(/\s+/));
  return { sky, land, ground };
}

export function paintSky(context: Context, palette: Palette, vista: Vista, place: Place): void {
  const { left, top, right, bottom, groundY } = vista;
  const [width, height] = [right - left, groundY - top];
  const colours = coloursOf(palette, place);
  const sky = gradient(context, [0, top, 0, groundY], ...colours.sky);
  fill(context, box(left - 1, top - 1, width + 2, bottom - top + 2), sky);

  const random = randomStream("scenery", "sky");
  const chance = (): number => randomFraction(random);
  for (let star = 0; star < (width * height) / UNITS_PER_STAR; star++) {
    fill(
      context,
      disc(left + chance() * width, top + chance() * height, 0.03 + chance() * 0.07),
      palette("--blitz-star"),
    );
  }
  for (const halo of [2, 1.5, 1]) {
    context.globalAlpha = halo === 1 ? 1 : 0.16;
    fill(context, disc(right - width * 0.12, groundY - height * 0.3, height * 0.085 * halo), palette("--blitz-sun"));
  }
  for (let x = left + 4, high = true; x < right; x += CLOUD_SPACING, high = !high) {
    const y = top + height * (high ? 0.05 : 0.56) + chance() * height * 0.04;
    paintCloud(context, palette("--blitz-cloud"), x + chance() * 2, y, height * (0.024 + chance() * 0.016));
  }
  const [far, near] = colours.land;
  SKYLINES[place](context, vista, far, near);
}

export function paintGround(
  context: Context,
  palette: Palette,
  { left, right, bottom, groundY }: Vista,
  place: Place,
): void {
  const [trim, ...depths] = coloursOf(palette, place).ground;
  const soil = gradient(context, [0, groundY, 0, bottom], ...depths);
  fill(context, box(left - 1, groundY, right - left + 2, bottom - groundY + 1), soil);
  fill(context, box(left - 1, groundY, right - left + 2, 0.3), trim);
  for (let x = Math.floor(left); x <= right + 1; x++) fill(context, disc(x, groundY + 0.3, 0.3), trim);
}

function paintWell(context: Context, palette: Palette, { wellWidth, dangerY, groundY }: Layout): void {
  const glass = gradient(context, [0, 0, 0, groundY], palette("--field-top"), palette("--field-bottom"));
  context.globalAlpha = Number(palette("--blitz-glass-opacity"));
  fill(context, box(0, 0, wellWidth, groundY), glass);
  context.globalAlpha = 1;
  for (let row = 0; depthY(row) < dangerY; row++) {
    for (let x = 1 + (row % 2); x < wellWidth; x += 2)
      fill(context, disc(x, depthY(row), 0.09), palette("--blitz-peg"));
  }
  for (let x = 0.22; x < wellWidth; x++) fill(context, box(x, dangerY - 0.06, 0.56, 0.12, 0.06), palette("--danger"));
  fill(context, box(0, 0, wellWidth, 0.9), gradient(context, [0, 0, 0, 0.9], "#0003", "#0000"));
  for (const x of [-WALL, wellWidth]) {
    const post = gradient(context, [x, 0, x + WALL, 0], palette("--blitz-frame-light"), palette("--blitz-frame"));
    fill(context, box(x, -0.5, WALL, groundY + 0.5), post);
  }
}

/** A striped fairground tent on the beam, where a tall screen leaves room for one. */
function paintTent(context: Context, palette: Palette, { wellWidth, origin, beamHeight }: Layout): void {
  const height = Math.min(MAX_TENT_HEIGHT, origin.y - beamHeight - 1.3);
  if (height < MIN_TENT_HEIGHT) return;
  const [middle, eaves] = [wellWidth / 2, -beamHeight];
  const peak = eaves - height;
  const slope = (x: number): string => `${lerp(middle, x, 0.45)} ${eaves - height * 0.38}`;
  for (let stripe = 0; stripe < TENT_STRIPES; stripe++) {
    const [from, to] = [stripe, stripe + 1].map((edge) => (edge * wellWidth) / TENT_STRIPES);
    fill(
      context,
      `M${middle} ${peak}Q${slope(from)} ${from} ${eaves}H${to}Q${slope(to)} ${middle} ${peak}`,
      palette(stripe % 2 ? "--blitz-tent-pale" : "--blitz-tent"),
    );
  }
  fill(context, `M${middle} ${peak - 1.05}l1.4 .36-1.4 .36Z`, palette("--blitz-brass"));
  fill(context, box(middle - 0.06, peak - 1.1, 0.12, 1.2, 0.06), palette("--blitz-frame-light"));
  fill(context, disc(middle, peak + 0.1, 0.24), palette("--blitz-brass"));
}

export interface Scenery {
  backdrop: Cutout;
  /** The sky above the well once more, which hides the rows that are still to slide in. */
  roof: Cutout;
}

export function createScenery(layout: Layout, place: Place): Scenery {
  const { field, origin, groundY, wellWidth } = layout;
  const [left, top] = [-origin.x, -origin.y];
  const vista = { left, top, right: left + field.width, bottom: top + field.height, groundY };

  function paint(context: Context, palette: Palette): void {
    paintSky(context, palette, vista, place);
    paintWell(context, palette, layout);
    paintTent(context, palette, layout);
    paintGround(context, palette, vista, place);
  }

  // A little too large, so that rounding leaves no edge of the canvas bare.
  const bleed = 0.2;
  return {
    backdrop: cutOut(left - bleed, top - bleed, field.width + 2 * bleed, field.height + 2 * bleed, paint),
    roof: cutOut(0, top - bleed, wellWidth, origin.y - layout.beamHeight / 2, paint),
  };
}
