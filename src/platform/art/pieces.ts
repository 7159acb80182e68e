import { range } from "../../core/numbers.ts";
import { TURN } from "../drawing/geometry.ts";
import type { Context } from "../drawing/sprite.ts";
import { type Palette, type Sprite, sprite } from "../drawing/sprite.ts";
import { at, disc, fill, stroke } from "./shapes.ts";

/** A piece's colour always comes with its own shape. The colours are `--piece-0` and on, in the style sheet. */
export const PIECES = [
  { colour: "red", shape: "heart", path: "M0 9C-13 0-10-9-4.5-9C-2-9-.7-7.5 0-6C.7-7.5 2-9 4.5-9C10-9 13 0 0 9Z" },
  { colour: "yellow", shape: "star", path: "M0-10 2.9-3.5 10-2.8 4.7 2 6.2 9 0 5.4-6.2 9-4.7 2-10-2.8-2.9-3.5Z" },
  { colour: "blue", shape: "drop", path: "M0-10C3-5 7-1.5 7 2.8A7 7 0 0 1-7 2.8C-7-1.5-3-5 0-10Z" },
  { colour: "green", shape: "triangle", path: "M0-9 9 6.5H-9Z" },
  { colour: "purple", shape: "moon", path: "M2-9A9 9 0 1 0 8.5 4A7.5 7.5 0 0 1 2-9Z" },
  { colour: "orange", shape: "square", path: "M-6.5-6.5H6.5V6.5H-6.5Z" },
  { colour: "cyan", shape: "cross", path: "M-2.5-9H2.5V-2.5H9V2.5H2.5V9H-2.5V2.5H-9V-2.5H-2.5Z" },
  { colour: "pink", shape: "ring", path: "M0-8A8 8 0 1 1-.01-8ZM0-4.5A4.5 4.5 0 1 0 .01-4.5Z" },
  { colour: "grey", shape: "bolt", path: "M3-10-7 1.5H-1L-3 10 7-1.5H1Z" },
] as const;

/** Shapes are drawn in a box that reaches this far from its centre. */
const SHAPE_REACH = 10;
const RIM_SHARE = 0.065;

export const pieceColour = (palette: Palette, piece: number): string => palette(`--piece-${piece}`);

export const pieceRim = (palette: Palette, piece: number): string => palette(`--piece-${piece}-rim`);

/** Paints a piece's shape, centred on the origin. */
export function paintShape(context: Context, palette: Palette, piece: number, reach: number): void {
  const { path } = PIECES[piece];
  const colour = palette(`--piece-${piece}-shape`);
  at(context, 0, 0, reach / SHAPE_REACH, () => {
    fill(context, path, colour);
    stroke(context, path, colour, 1.8);
  });
}

/** Lights a round body from the upper left: shade, bounced light and a highlight. */
export function paintGloss(context: Context, body: Path2D, radius: number): void {
  const wash = (x: number, y: number, reach: number, stops: [number, string][]): void => {
    const gradient = context.createRadialGradient(x * radius, y * radius, 0, x * radius, y * radius, reach * radius);
    for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
    fill(context, body, gradient);
  };
  wash(-0.25, -0.35, 1.45, [
    [0, "#ffffff66"],
    [0.45, "#ffffff00"],
    [0.6, "#2a0a4000"],
    [1, "#2a0a4066"],
  ]);
  wash(0.3, 0.85, 0.6, [
    [0, "#ffffff5c"],
    [1, "#ffffff00"],
  ]);
  context.fillStyle = "#ffffffd9";
  context.beginPath();
  context.ellipse(-0.42 * radius, -0.56 * radius, 0.26 * radius, 0.13 * radius, -0.65, 0, TURN);
  context.fill();
}

/** Paints a glossy ball with a rim, centred on the origin. */
export function paintBall(context: Context, colour: string, rim: string, radius: number): void {
  const middleOfRim = disc(0, 0, radius * (1 - RIM_SHARE / 2));
  fill(context, middleOfRim, colour);
  paintGloss(context, middleOfRim, radius);
  stroke(context, middleOfRim, rim, radius * RIM_SHARE);
}

/** Paints a piece as a bubble with its shape, centred on the origin. */
export function paintBubble(context: Context, palette: Palette, piece: number, radius: number): void {
  paintBall(context, pieceColour(palette, piece), pieceRim(palette, piece), radius);
  paintShape(context, palette, piece, radius * 0.42);
}

/** One bubble for each piece. */
export const bubbleSprites = (radius: number): Sprite[] =>
  range(PIECES.length).map((piece) =>
    sprite(2 * radius, 2 * radius, (context, palette) => paintBubble(context, palette, piece, radius)),
  );
