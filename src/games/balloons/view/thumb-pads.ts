import { fill, slab, stroke } from "../../../platform/art/shapes.ts";
import type { Point } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { type Sprite, sprite } from "../../../platform/drawing/sprite.ts";
import type { Shooter } from "../rules/state.ts";
import { FIELD } from "../rules/tuning.ts";
import type { Layout } from "./layout.ts";

const PAD = { width: 176, height: 56 };
/** The gauges take this much of the room below the field. */
const GAUGE_ROOM = 72;

const hasRoomBelow = (below: number): boolean => below >= GAUGE_ROOM + PAD.height + 8;

const padSprite = (direction: number, lit: boolean): Sprite =>
  sprite(PAD.width, PAD.height, (context, palette) => {
    context.scale(direction, 1);
    const pad = slab(0, 0, PAD.width - 2, PAD.height - 2, 22);
    fill(context, pad, palette("--fair-plate"));
    if (lit) fill(context, pad, "#ffffff24");
    stroke(context, pad, "#ffffff38", 2);
    stroke(context, "M-7-13 7 0-7 13", lit ? palette("--fair-brass") : "#ffffff", 7);
  });

const PADS = [-1, 1].map((direction) => ({
  direction,
  lit: padSprite(direction, true),
  unlit: padSprite(direction, false),
}));

export const LIT_PADS = PADS.map(({ lit }) => lit);

export function thumbPlace({ wide, side, below }: Layout, direction: number): Point {
  const out = wide ? (FIELD.width + side + 16) / 2 : FIELD.width / 4;
  const isBelow = !wide && hasRoomBelow(below);
  return { x: FIELD.width / 2 + direction * out, y: FIELD.height + (isBelow ? (GAUGE_ROOM + below) / 2 : -90) };
}

/** Hints at where thumbs can rest, if the canvas has room. The whole of each half steers, not just its pad. */
export function drawThumbPads(painter: Painter, layout: Layout, shooter: Shooter): void {
  if (!layout.wide && !hasRoomBelow(layout.below)) return;
  const heading = Math.sign(shooter.x - shooter.lastX);
  for (const { direction, lit, unlit } of PADS) {
    const { x, y } = thumbPlace(layout, direction);
    painter.draw(heading === direction ? lit : unlit, x, y);
  }
}
