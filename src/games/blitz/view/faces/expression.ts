import { at, box, disc, fill, stroke } from "../../../../platform/art/shapes.ts";
import type { Context } from "../../../../platform/drawing/sprite.ts";
import type { Mood } from "../../../../platform/game.ts";

/** Faces keep their own colours in every scheme, as portraits do. */
export const INK = "#2c1646";
export const LINE = 0.42;

export type Shape = Path2D | string;

export function inked(context: Context, shape: Shape, style: string | CanvasGradient): void {
  fill(context, shape, style);
  stroke(context, shape, INK, LINE);
}

/** An outlined stroke, for a limb. */
export function limb(context: Context, line: Shape, colour: string, width: number): void {
  stroke(context, line, INK, width + 2 * LINE);
  stroke(context, line, colour, width);
}

/** Paints about a pivot, turned clockwise by `angle` radians. */
export function turned(context: Context, x: number, y: number, angle: number, paint: () => void): void {
  at(context, x, y, 1, () => {
    context.rotate(angle);
    paint();
  });
}

/** Paints the right half, and then the same in a mirror. */
export function onBothSides(context: Context, paint: (side: number) => void): void {
  for (const side of [1, -1]) {
    context.save();
    context.scale(side, 1);
    paint(side);
    context.restore();
  }
}

export interface Eyes {
  x: number;
  y: number;
  radius: number;
  /** The colour of the lids. */
  skin: string;
  /** How far the lids hang when it is calm, from 0 to 1. */
  droop?: number;
  iris?: string;
  hasLashes?: boolean;
}

/** For a right eye of radius 1, whose nose is to the left. */
const SHUT_EYES: Partial<Record<Mood, string>> = {
  hit: "M.8-.65-.7 0 .8.65",
  won: "M-.85.35Q0-1.15.85.35",
  lost: "M-.7-.7.7.7M.7-.7-.7.7",
};

function paintOpenEye(context: Context, mood: Mood, eyes: Eyes, side: number): void {
  const { skin, droop = 0, iris, hasLashes } = eyes;
  const line = LINE / eyes.radius;
  const white = disc(0, 0, 1, mood === "worried" ? 1.18 : 1.05);
  const pupil = mood === "worried" ? 0.3 : 0.56;
  const [x, y] = mood === "worried" ? [-0.1, -0.4] : [-0.14, 0.14];
  // The lid's edge, as its height at the nose and at the temple.
  const [inner, outer] =
    mood === "attacking" ? [0.1, -0.95] : mood === "calm" ? [2 * droop - 1.1, 2 * droop - 1.1] : [-2, -2];
  fill(context, white, "#fff");
  context.save();
  context.clip(white);
  if (iris) fill(context, disc(x, y, pupil * 1.25), iris);
  fill(context, disc(x, y, pupil * (iris ? 0.75 : 1)), INK);
  fill(context, disc(x - side * pupil * 0.35, y - pupil * 0.3, pupil * 0.32), "#fff");
  fill(context, `M-1.1 ${inner}L1.1 ${outer}V-2H-1.1Z`, skin);
  stroke(context, `M-1.1 ${inner}L1.1 ${outer}`, INK, line);
  context.restore();
  stroke(context, white, INK, line * 0.8);
  if (hasLashes) stroke(context, "M.95-.3 1.45-.55M.75-.7 1.15-1.1", INK, line * 0.8);
  if (mood === "attacking") stroke(context, "M-1.05 0 1.15-1.1", INK, line * 1.6);
  if (mood === "worried") stroke(context, "M-.7-1.85Q.1-1.4.95-1.3", INK, line * 1.1);
}

export function paintEyes(context: Context, mood: Mood, eyes: Eyes): void {
  onBothSides(context, (side) =>
    at(context, eyes.x, eyes.y, eyes.radius, () => {
      const shut = SHUT_EYES[mood];
      if (shut) stroke(context, shut, INK, (1.5 * LINE) / eyes.radius);
      else paintOpenEye(context, mood, eyes, side);
    }),
  );
}

/** Two units wide. A closed path is an open mouth. */
const MOUTHS: Record<Mood, string> = {
  calm: "M-.75 0Q0 .6.75 0",
  attacking: "M-1 0Q0 .15 1.05-.25Q.9.85 0 .85Q-.8.8-1 0Z",
  hit: "M-.55.4Q-.55-.2 0-.2T.55.4Q.6 1.05 0 1.05T-.55.4Z",
  worried: "M-.85.35Q-.64-.05-.42.3T0 .3T.42.3T.85.3",
  won: "M-1.05-.1Q0 .1 1.05-.1Q.95 1.25 0 1.25T-1.05-.1Z",
  lost: "M-.75.55Q0-.2.75.55",
};

export function paintMouth(context: Context, mood: Mood, y: number, reach: number): void {
  at(context, 0, y, reach, () => {
    const mouth = new Path2D(MOUTHS[mood]);
    if (MOUTHS[mood].endsWith("Z")) {
      fill(context, mouth, "#6b1238");
      context.save();
      context.clip(mouth);
      fill(context, disc(0, 1.2, 0.62, 0.52), "#ff7d93");
      if (mood === "attacking") fill(context, box(-1.1, -0.4, 2.2, 0.78), "#fff");
      context.restore();
    }
    stroke(context, mouth, INK, LINE / reach);
  });
}

export function paintCheeks(context: Context, x: number, y: number): void {
  onBothSides(context, () => fill(context, disc(x, y, 1.05, 0.65), "#ff5c8a66"));
}

const DROP = "M0-1.6Q1.1 0 1 .5A1 1 0 0 1-1 .5Q-1.1 0 0-1.6Z";
const STAR = "M0-1.5.45-.5 1.5-.45.7.3.95 1.35 0 .8-.95 1.35-.7.3-1.5-.45-.45-.5Z";
const TWINKLE = "M0-1.6Q.25-.25 1.6 0Q.25.25 0 1.6Q-.25.25-1.6 0Q-.25-.25 0-1.6Z";
const BOLT = "M.6-2-1.1.3H-.1L-.6 2 1.1-.4H.1Z";

/** What flies about a head in each mood: a shape, its colour, and each copy's place and size. */
const SIGNS: Partial<Record<Mood, [string, string, ...[number, number, number][]]>> = {
  attacking: [BOLT, "#ffe14d", [7.6, -6.8, 1], [-7.8, -6.6, 0.8]],
  hit: [STAR, "#ffe14d", [-7, -6.6, 1.1], [7.2, -7, 0.9], [8, -2.8, 0.6]],
  worried: [DROP, "#8fe3ff", [6.6, -4.2, 1.1], [-7, -2.6, 0.7]],
  won: [TWINKLE, "#fff", [-7.4, -7, 1.1], [7.6, -6.4, 0.9], [-8.2, -2.8, 0.6]],
  lost: [DROP, "#8fe3ff", [4.8, 4.4, 0.8]],
};

export function paintSigns(context: Context, mood: Mood): void {
  const [shape = "", colour = "", ...places] = SIGNS[mood] ?? [];
  for (const [x, y, size] of places) at(context, x, y, size, () => inked(context, shape, colour));
}
