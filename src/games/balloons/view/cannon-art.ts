import { range } from "../../../core/numbers.ts";
import { paintShape } from "../../../platform/art/pieces.ts";
import { at, disc, downwards, fill, roundness, sheer, slab, stroke } from "../../../platform/art/shapes.ts";
import { TURN } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import type { Context } from "../../../platform/drawing/sprite.ts";
import { type Palette, type Sprite, sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";

/** What the cannon is loaded with. It colours the barrel and the bullets. */
export type Ammunition = "plain" | "rapid" | "laser";

export interface CannonLook {
  ammunition: Ammunition;
  tri: boolean;
  twin?: boolean;
  double: boolean;
  /** How far the barrel is pushed in. */
  recoil: number;
}

const WHEEL = { radius: 11, spokes: 6, frames: 6, x: 16, y: 21 };
const SIDE_BARREL_RADIANS = 0.5;
const TRAIL_LENGTH = { plain: 22, rapid: 32, laser: 50 };
const STAR = 1;

const colourOf = (palette: Palette, ammunition: Ammunition): string =>
  palette(ammunition === "plain" ? "--fair-cannon" : `--power-${ammunition}`);

/** Points up from its pivot at the origin. */
function paintBarrel(context: Context, palette: Palette, ammunition: Ammunition): void {
  const parts: [Path2D | string, string][] = [
    ["M-9.5-42H9.5L13 0H-13Z", colourOf(palette, ammunition)],
    [slab(0, -44, 25, 9, 4), palette("--fair-brass")],
    [slab(0, -24, 24, 5, 2), palette("--fair-brass")],
  ];
  for (const [part, colour] of parts) {
    fill(context, part, colour);
    fill(context, part, roundness(context, 0, 26));
    stroke(context, part, palette("--fair-cannon-rim"), 1.8);
  }
}

const barrels = spriteFamily((ammunition: Ammunition) =>
  sprite(30, 54, (context, palette) => at(context, 0, 24, 1, () => paintBarrel(context, palette, ammunition))),
);

const sideBarrels = spriteFamily((ammunition: Ammunition) =>
  sprite(64, 54, (context, palette) => {
    for (const side of [-1, 1]) {
      at(context, 3 * side, 22, 0.8, () => {
        context.rotate(side * SIDE_BARREL_RADIANS);
        paintBarrel(context, palette, ammunition);
      });
    }
  }),
);

const carriages = spriteFamily((colour: string) =>
  sprite(52, 36, (context, palette) => {
    const body = "M-24 11V8A24 23 0 0 1 24 8V11Q24 16 19 16H-19Q-24 16-24 11Z";
    fill(context, body, palette(colour));
    fill(context, body, downwards(context, -15, 16, "#ffffff66", "#ffffff00", "#1a083044"));
    stroke(context, body, palette("--fair-cannon-rim"), 1.8);
    at(context, 0, -3, 1, () => paintShape(context, (): string => "#ffffff", STAR, 7));
  }),
);

const wheels = range(WHEEL.frames).map((frame) =>
  sprite(2 * WHEEL.radius + 2, 2 * WHEEL.radius + 2, (context, palette) => {
    const { radius, spokes, frames } = WHEEL;
    fill(context, disc(0, 0, radius), palette("--fair-outline"));
    context.rotate(((frame / frames) * TURN) / spokes);
    for (const _ of range(spokes)) {
      context.rotate(TURN / spokes);
      stroke(context, `M0 0V${radius - 3}`, palette("--fair-brass"), 1.6);
    }
    stroke(context, disc(0, 0, radius - 2.6), palette("--fair-brass"), 2.4);
    fill(context, disc(0, 0, 2.8), palette("--fair-brass"));
  }),
);

export const cannonSprites = (ammunitions: readonly Ammunition[]): Sprite[] => [
  ...wheels,
  carriages("--power-double"),
  ...ammunitions.flatMap((ammunition) => [barrels(ammunition), sideBarrels(ammunition)]),
];

/** `x` and `y` are where bullets start. The wheels stand 32 below that. */
export function drawCannon(painter: Painter, look: CannonLook, x: number, y: number): void {
  const barrelY = y - 16 + look.recoil;
  if (look.tri) painter.draw(sideBarrels(look.ammunition), x, barrelY);
  for (const offset of look.twin ? [-10, 10] : [0]) painter.draw(barrels(look.ammunition), x + offset, barrelY);
  painter.draw(carriages(look.double ? "--power-double" : "--fair-stripe"), x, y + 7 + look.recoil / 4);
  const spokesPassed = (x * WHEEL.spokes) / (TURN * WHEEL.radius);
  const wheel = wheels[Math.floor(spokesPassed * WHEEL.frames) % WHEEL.frames];
  painter.draw(wheel, x - WHEEL.x, y + WHEEL.y);
  painter.draw(wheel, x + WHEEL.x, y + WHEEL.y);
}

/** `slope` is how far it flies sideways for each unit that it rises. */
function bulletSprite(ammunition: Ammunition, slope: number): Sprite {
  const length = TRAIL_LENGTH[ammunition];
  return sprite(14 + length * Math.abs(slope) * 2, length + 12, (context, palette) => {
    const colour = colourOf(palette, ammunition);
    context.translate(0, -length / 2);
    context.rotate(Math.atan(slope));
    if (ammunition === "laser") {
      stroke(
        context,
        `M0 0V${length}`,
        downwards(context, 0, length + 5, colour, colour, sheer(context, colour, 0)),
        9,
      );
      stroke(context, `M0 0V${length - 14}`, "#ffffff", 3);
      return;
    }
    fill(context, `M-4.5 0H4.5L0 ${length + 5}Z`, downwards(context, 0, length + 5, colour, sheer(context, colour, 0)));
    fill(context, disc(0, 0, 5), colour);
    stroke(context, disc(0, 0, 4.6), palette("--fair-cannon-rim"), 1.4);
    fill(context, disc(-1.3, -1.5, 1.7), "#ffffffd0");
  });
}

const bullets = spriteFamily((ammunition: Ammunition) =>
  spriteFamily((slope: number) => bulletSprite(ammunition, slope)),
);

export function drawBullet(painter: Painter, ammunition: Ammunition, slope: number, x: number, y: number): void {
  painter.draw(bullets(ammunition)(slope), x, y + TRAIL_LENGTH[ammunition] / 2);
}
