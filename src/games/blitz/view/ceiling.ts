import { box, disc, fill, gradient, stroke } from "../../../platform/art/shapes.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { type Sprite, sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import type { State } from "../rules/state.ts";
import { levelOf } from "../rules/tuning.ts";
import { BEAM_HEIGHT, WALL } from "./layout.ts";

const PIP_SPACING = 0.95;
const PISTON_WIDTH = 0.9;

const beam = spriteFamily((width: number) =>
  sprite(width, BEAM_HEIGHT, (context, palette) => {
    const top = -BEAM_HEIGHT / 2;
    const paint = gradient(context, [0, top, 0, -top], palette("--blitz-frame-light"), palette("--blitz-frame"));
    fill(context, box(-width / 2, top, width, BEAM_HEIGHT, [0.5, 0.5, 0, 0]), paint);
    fill(context, box(-width / 2, -top - 0.14, width, 0.14), palette("--blitz-brass"));
    for (const side of [-1, 1]) fill(context, disc(side * (width / 2 - 0.8), -0.05, 0.15), palette("--blitz-brass"));
  }),
);

const pip = (colour: string, radius: number): Sprite =>
  sprite(1, 1, (context, palette) => {
    fill(context, disc(0, 0, radius + 0.08), palette("--blitz-outline"));
    fill(context, disc(0, 0, radius), palette(colour));
    fill(context, disc(-0.09, -0.1, 0.08), "#fffb");
  });

const litPip = pip("--blitz-brass", 0.28);
const lastPip = pip("--blitz-alarm", 0.38);
const spentPip = sprite(1, 1, (context, palette) =>
  stroke(context, disc(0, 0, 0.18), palette("--blitz-outline"), 0.09),
);

/** Draws the beam that the bubbles hang from, `depth` below the top of the well, with its countdown. */
export function drawCeiling(painter: Painter, state: State, depth: number): void {
  const width = 2 * state.board.columns;
  const frame = beam(width + 2 * WALL);
  painter.draw(frame, width / 2, -BEAM_HEIGHT / 2);
  if (depth > 0) {
    painter.fill(painter.palette("--blitz-outline"), 0, 0, width, depth);
    for (const x of [width * 0.2, width * 0.8]) {
      painter.fill(painter.palette("--blitz-brass-dark"), x - PISTON_WIDTH / 2, 0, PISTON_WIDTH, depth);
      painter.fill(painter.palette("--blitz-brass"), x - PISTON_WIDTH / 2, 0, PISTON_WIDTH / 2, depth);
    }
    painter.draw(frame, width / 2, depth - BEAM_HEIGHT / 2);
  }
  const pips = levelOf(state.tuning, state.level).countdown;
  const spacing = Math.min(PIP_SPACING, width / pips);
  const lit = state.countdown === 1 ? lastPip : litPip;
  for (let index = 0; index < pips; index++) {
    const x = width / 2 + (index - (pips - 1) / 2) * spacing;
    painter.draw(index < state.countdown ? lit : spentPip, x, depth - BEAM_HEIGHT / 2 - 0.05);
  }
}

/** A red glow above the danger line. */
export const warningGlow = spriteFamily((width: number) =>
  sprite(width, 4, (context, palette) => {
    context.globalAlpha = 0.3;
    fill(
      context,
      box(-width / 2, -2, width, 4),
      gradient(context, [0, -2, 0, 2], "#ff406000", palette("--blitz-alarm")),
    );
  }),
);
