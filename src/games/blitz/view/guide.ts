import { lerp } from "../../../core/numbers.ts";
import { arc, disc, fill, stroke } from "../../../platform/art/shapes.ts";
import { type Point, TURN } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { type Sprite, sprite } from "../../../platform/drawing/sprite.ts";
import type { Aim } from "../rules/aim.ts";
import { cellX, cellY } from "../rules/board.ts";
import type { Ammo } from "../rules/landing.ts";
import { landingCell } from "../rules/rules.ts";
import type { State } from "../rules/state.ts";
import { ammoRim, ammoSprites, dotSprites } from "./bubbles.ts";

const FIRST_DOT = 3.3;
const DOT_SPACING = 1.05;
/** Dots keep this far from the centre of the ghost. */
const GHOST_GAP = 1.3;
const STUB_LENGTH = 9;
const GHOST_DASHES = 10;

const legLength = (path: readonly Point[], leg: number): number =>
  Math.hypot(path[leg + 1].x - path[leg].x, path[leg + 1].y - path[leg].y);

/** How far along a path each bounce lies, and last its end. */
export function legEnds(path: readonly Point[]): number[] {
  let distance = 0;
  return path.slice(1).map((_, leg) => {
    distance += legLength(path, leg);
    return distance;
  });
}

export function pointAlong(path: readonly Point[], distance: number): Point {
  let left = distance;
  for (let leg = 0; leg < path.length - 1; leg++) {
    const length = legLength(path, leg);
    const [from, to] = [path[leg], path[leg + 1]];
    if (left < length) return { x: lerp(from.x, to.x, left / length), y: lerp(from.y, to.y, left / length) };
    left -= length;
  }
  return path[path.length - 1];
}

export type GuideLength = "full" | "short" | "off";

interface Guide {
  path: Point[];
  ghost: Point;
}

export function guideFor(state: State, aim: Aim): Guide {
  const path: Point[] = [];
  const cell = landingCell(state, aim, path);
  return { path, ghost: { x: cellX(state.board, cell), y: cellY(state.board, cell) } };
}

const ghosts = ammoSprites.map((bubble, ammo) =>
  sprite(2, 2, (context, palette) => {
    const dash = (0.9 * TURN) / GHOST_DASHES;
    context.setLineDash([dash * 0.55, dash * 0.45]);
    stroke(context, arc(0, 0, 0.9, 0, 1), ammoRim(palette, ammo), 0.12);
    context.setLineDash([]);
    context.globalAlpha = 0.65;
    context.scale(0.7, 0.7);
    bubble.paint(context, palette);
  }),
);

const hintDot = sprite(0.3, 0.3, (context, palette) => fill(context, disc(0, 0, 0.11), palette("--ink")));

const hintTarget = sprite(2.6, 2.6, (context, palette) => {
  stroke(context, disc(0, 0, 1.08), palette("--ink"), 0.34);
  stroke(context, disc(0, 0, 1.08), palette("--blitz-brass"), 0.2);
});

function drawDots(painter: Painter, dot: Sprite, { path, ghost }: Guide, limit = Infinity): void {
  const end = Math.min(limit, Math.max(...legEnds(path)));
  for (let distance = FIRST_DOT; distance < end; distance += DOT_SPACING) {
    const { x, y } = pointAlong(path, distance);
    if (Math.hypot(x - ghost.x, y - ghost.y) > GHOST_GAP) painter.draw(dot, x, y);
  }
}

export function drawGuide(painter: Painter, guide: Guide, ammo: Ammo): void {
  drawDots(painter, dotSprites[ammo], guide);
  painter.draw(ghosts[ammo], guide.ghost.x, guide.ghost.y);
}

/** The direction alone: the short guide, and the full one while the board is about to change. */
export function drawGuideStub(painter: Painter, guide: Guide, ammo: Ammo): void {
  drawDots(painter, dotSprites[ammo], guide, STUB_LENGTH);
}

export function drawHint(painter: Painter, guide: Guide): void {
  drawDots(painter, hintDot, guide);
  painter.draw(hintTarget, guide.ghost.x, guide.ghost.y);
}
