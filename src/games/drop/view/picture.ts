import { clamp } from "../../../core/numbers.ts";
import { progress } from "../../../platform/drawing/easing.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { type Sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import type { Move } from "../rules/board.ts";
import { text } from "../text/en.ts";
import { type Art, badgeSprite, createArt } from "./art.ts";
import { backdropSprite } from "./backdrop.ts";
import { bannerFor } from "./banner.ts";
import { type Camera, centreOf, isInView } from "./camera.ts";
import { BURST_STEPS, type Motion, placeAt } from "./motion.ts";
import type { Selection } from "./selection.ts";

/** What is picked out on a board at rest. */
export interface Marks {
  selection?: Selection | undefined;
  hint?: Selection | undefined;
  cursor?: Move | undefined;
}

/** Draws a board through one camera. The game, its cover and its help all use it. */
export interface BoardPicture {
  readonly camera: Camera;
  readonly art: Art;
  readonly backdrop: Sprite;
  readonly badge: (label: string) => Sprite;
  readonly drawBanner: (painter: Painter, words: string) => void;
}

/** Keeps whatever the picture before it has already painted. */
export function pictureThrough(camera: Camera, before?: BoardPicture): BoardPicture {
  const { backdrop, drawBanner } =
    before?.camera.field === camera.field
      ? before
      : { backdrop: backdropSprite(camera.field), drawBanner: bannerFor(camera) };
  if (before?.art.cell === camera.cell) return { ...before, camera, backdrop, drawBanner };
  const badge = spriteFamily((label: string) => badgeSprite(label, clamp(camera.cell * 0.45, 15, 26)), 32);
  return { camera, backdrop, drawBanner, art: createArt(camera.cell), badge };
}

function drawAt(painter: Painter, camera: Camera, image: Sprite, x: number, y: number): void {
  const centre = centreOf(camera, x, y);
  if (isInView(camera, centre, camera.cell)) painter.draw(image, centre.x, centre.y);
}

/** Above the group's top row, or below its bottom one where the field ends. A group worth nothing has none. */
function drawBadge(painter: Painter, { camera, badge }: BoardPicture, { group, points }: Selection): void {
  if (points === 0) return;
  const image = badge(text.canvas.points({ points }));
  const centres = group.map((cell) => centreOf(camera, ...cell)).filter((centre) => isInView(camera, centre));
  if (centres.length === 0) return;
  const heights = centres.map(({ y }) => y);
  const gap = camera.cell / 2 + image.height * 0.4;
  const [top, bottom] = [Math.min(...heights), Math.max(...heights)];
  const ceiling = camera.headroom + image.height / 2;
  const above = top - gap >= ceiling || bottom + gap > painter.height - image.height / 2;
  const row = centres.filter(({ y }) => y === (above ? top : bottom)).sort((a, b) => a.x - b.x);
  const x = (row[(row.length - 1) >> 1].x + row[row.length >> 1].x) / 2;
  const y = above ? Math.max(top - gap, ceiling) : bottom + gap;
  painter.draw(image, clamp(x, image.width / 2, painter.width - image.width / 2), y);
}

export function drawBoard(painter: Painter, picture: BoardPicture, motion: Motion, time: number, marks: Marks): void {
  const { camera, art } = picture;
  const { selection, hint, cursor } = marks;
  const drawTiles = (group: Selection | undefined, tile: (quarters: number, colour: number) => Sprite): void => {
    if (!group) return;
    for (const { x, y, quarters } of group.corners)
      drawAt(painter, camera, tile(quarters, group.colour), x - 0.5, y - 0.5);
  };

  painter.draw(picture.backdrop, painter.width / 2, painter.height / 2);
  drawTiles(hint, art.outline.tint);
  drawTiles(selection, art.outline.tint);
  for (const mover of motion.movers) {
    const { x, y, landing } = placeAt(motion, mover, time);
    drawAt(painter, camera, (landing > 0 && landing < 1 ? art.squashed : art.bubble)(mover.colour), x, y);
  }
  for (const { colour, x, y, at } of motion.bursts) {
    const age = progress(time, at, BURST_STEPS);
    if (age < 1) drawAt(painter, camera, age > 0 ? art.burst(colour, age) : art.bubble(colour), x, y);
  }
  drawTiles(selection, art.outline.line);
  drawTiles(hint, art.outline.hintLine);
  if (cursor) drawAt(painter, camera, art.cursor, ...cursor);
  if (selection) drawBadge(painter, picture, selection);
  else if (hint) drawBadge(painter, picture, hint);
}
