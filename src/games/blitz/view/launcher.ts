import { lerp } from "../../../core/numbers.ts";
import { arc, box, disc, fill, gradient, stroke } from "../../../platform/art/shapes.ts";
import { easeOut, easeOutBack, progress } from "../../../platform/drawing/easing.ts";
import { type Point, TURN } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import type { Context } from "../../../platform/drawing/sprite.ts";
import { type Palette, sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import { AIMS_PER_DEGREE, type Aim } from "../rules/aim.ts";
import { type Ammo, isSpecial } from "../rules/landing.ts";
import { scaledBubble, sparkle } from "./bubbles.ts";

export const RADIANS_PER_AIM = TURN / 360 / AIMS_PER_DEGREE;
const MUZZLE = 2.75;
export const RECOIL_STEPS = 14;
/** Any less of a kick widens the barrel by under a pixel on each side. */
const BULGING_KICK = 0.12;
const HOP_STEPS = 10;
const BARREL_CENTRE = 1.6;
const NEXT_SCALE = 0.84;
const HALO_SPARKLES = 8;

const brass = (context: Context, palette: Palette, line: [number, number, number, number]): CanvasGradient =>
  gradient(context, line, palette("--blitz-brass"), "#fff2c0", palette("--blitz-brass"), palette("--blitz-brass-dark"));

function paintPart(context: Context, palette: Palette, path: Path2D, style: string | CanvasGradient): void {
  fill(context, path, style);
  stroke(context, path, palette("--blitz-outline"), 0.09);
}

const barrel = sprite(2.9, 2.5, (context, palette) => {
  context.translate(0, BARREL_CENTRE);
  const [dark, light] = [palette("--blitz-frame"), palette("--blitz-frame-light")];
  paintPart(context, palette, box(-1.1, -2.5, 2.2, 2.1), gradient(context, [-1.1, 0, 1.1, 0], dark, light, dark, dark));
  fill(context, box(-0.62, -2.2, 0.16, 1.2, 0.08), "#fff6");
  paintPart(context, palette, box(-1.35, -MUZZLE, 2.7, 0.6, 0.26), brass(context, palette, [-1.35, 0, 1.35, 0]));
});

/** After a shot the barrel keeps its aim for a while, and is then quicker to copy than to rotate in every frame. */
const turnedBarrels = spriteFamily((rotation: number) => {
  const [cos, sin] = [Math.cos(rotation), Math.abs(Math.sin(rotation))];
  const { width, height } = barrel;
  return sprite(width * cos + height * sin, width * sin + height * cos, (context, palette) => {
    context.rotate(rotation);
    barrel.paint(context, palette);
  });
}, 1);

const carriage = sprite(5.8, 2.4, (context, palette) => {
  const body = gradient(context, [0, -1, 0, 1], palette("--blitz-frame-light"), palette("--blitz-frame"));
  paintPart(context, palette, box(-2.3, -1.1, 4.6, 1.9, [1.7, 1.7, 0, 0]), body);
  paintPart(context, palette, box(-2.75, 0.55, 5.5, 0.5, 0.25), brass(context, palette, [-2.8, 0, 2.8, 0]));
  for (const side of [-1, 1]) fill(context, disc(side * 1.83, 0.1, 0.13), palette("--blitz-brass"));
});

/** A brass porthole, with the field's own colour behind the bubble that it holds. */
function paintPorthole(context: Context, palette: Palette, radius: number, rim: number): void {
  paintPart(context, palette, disc(0, 0, radius), brass(context, palette, [-radius, -radius, radius, radius]));
  paintPart(context, palette, disc(0, 0, radius - rim), palette("--field-bottom"));
}

const breech = sprite(3.2, 3.2, (context, palette) => paintPorthole(context, palette, 1.5, 0.36));

const dish = sprite(3.4, 3.4, (context, palette) => paintPorthole(context, palette, 1.25, 0.24));

const swapBadge = sprite(1.3, 1.3, (context, palette) => {
  paintPart(context, palette, disc(0, 0, 0.56), palette("--panel"));
  for (let arrow = 0; arrow < 2; arrow++) {
    stroke(context, arc(0, 0, 0.28, -0.18, 0.12), palette("--ink"), 0.1, "butt");
    fill(context, "M.06-.1 .36-.36 .37 0Z", palette("--ink"));
    context.rotate(TURN / 2);
  }
});

/** What the launcher is doing. Times are in steps. */
export interface Launcher {
  aim: Aim;
  firedAim?: Aim;
  firedAt: number;
  swappedAt: number;
}

export function drawBarrel(painter: Painter, shooter: Point, { aim, firedAim, firedAt }: Launcher, time: number): void {
  const rotation = aim * RADIANS_PER_AIM;
  const kick = 1 - easeOutBack(progress(time, firedAt + 1, RECOIL_STEPS - 1));
  const reach = BARREL_CENTRE - 0.6 * kick;
  const [x, y] = [shooter.x + Math.sin(rotation) * reach, shooter.y - Math.cos(rotation) * reach];
  painter.draw(carriage, shooter.x, shooter.y + 1);
  if (aim === firedAim && kick < BULGING_KICK) painter.draw(turnedBarrels(rotation), x, y);
  else painter.draw(barrel, x, y, { rotation, scaleX: 1 + 0.16 * kick });
  painter.draw(breech, shooter.x, shooter.y);
}

export function drawDish(painter: Painter, { x, y }: Point): void {
  painter.draw(dish, x, y);
  painter.draw(swapBadge, x + 1.3, y + 0.75);
}

/** `share` is 0 on the dish and 1 in the breech. */
function drawHopping(painter: Painter, ammo: Ammo, from: Point, to: Point, share: number, height: number): void {
  const y = lerp(from.y, to.y, share) - 4 * height * share * (1 - share);
  painter.draw(scaledBubble(ammo, share < 0.5 ? NEXT_SCALE : 1), lerp(from.x, to.x, share), y);
}

/** Draws the loaded and the next bubble, hopping to their places after a shot or a swap. */
export function drawAmmo(
  painter: Painter,
  places: { shooter: Point; next: Point },
  { loaded, next }: { loaded: Ammo; next: Ammo },
  { firedAt, swappedAt }: Launcher,
  time: number,
): void {
  const { shooter } = places;
  const hop = easeOut(progress(time, Math.max(firedAt, swappedAt), HOP_STEPS));
  if (swappedAt >= firedAt) drawHopping(painter, next, places.next, shooter, 1 - hop, -0.6);
  else painter.draw(scaledBubble(next, NEXT_SCALE * hop), places.next.x, places.next.y);
  drawHopping(painter, loaded, places.next, shooter, hop, 1.4);
  if (!isSpecial(loaded)) return;
  for (let index = 0; index < HALO_SPARKLES; index++) {
    const angle = ((index + hop / 2) / HALO_SPARKLES) * TURN;
    painter.draw(sparkle, shooter.x + Math.cos(angle) * 1.95 * hop, shooter.y + Math.sin(angle) * 1.95 * hop);
  }
}
