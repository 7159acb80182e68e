import { clamp, range } from "../../../core/numbers.ts";
import { type Effects, popIn } from "../../../platform/art/effects.ts";
import { fittedX, paintHeadline, textWidth } from "../../../platform/art/label.ts";
import { type Sprite, sprite } from "../../../platform/drawing/sprite.ts";
import { CLEAR_BONUS } from "../rules/board.ts";
import type { Pop } from "../rules/state.ts";
import { text } from "../text/en.ts";
import { type Camera, centreOf } from "./camera.ts";
import type { Motion } from "./motion.ts";
import type { BoardPicture } from "./picture.ts";

/** A group this large throws sparks. */
const BIG_GROUP = 6;
const MAX_SPARKING_BUBBLES = 14;
const POINTS_STEPS = 22;
const BANNER_STEPS = 80;
const RISING_BUBBLES = 18;

/** The least size of group that earns each word, largest first. */
const PRAISE = [
  [40, text.canvas.colossal],
  [24, text.canvas.huge],
  [12, text.canvas.great],
] as const;

/** Set smaller than `largestSize` where it would otherwise be wider than the field. */
function headline({ field }: Camera, words: string, largestSize: number, colour: string): Sprite {
  const widthInEms = textWidth(words, 1) + 0.7;
  const size = Math.min(largestSize, field.width / widthInEms);
  return sprite(size * widthInEms, size * 1.5, (context, palette) =>
    paintHeadline(context, words, size, palette(colour)),
  );
}

export function cheerPop(
  effects: Effects,
  { camera, art }: BoardPicture,
  pop: Pop,
  motion: Motion,
  calm: boolean,
): void {
  const { group, colour } = pop;
  if (group.length >= BIG_GROUP) {
    const every = Math.ceil(group.length / MAX_SPARKING_BUBBLES);
    for (const { x, y, at } of motion.bursts.filter((_, index) => index % every === 0)) {
      const flight = { speed: camera.cell * 0.12, gravity: camera.cell * 0.006, steps: 16, delay: at + 3 };
      effects.burst({ sprite: art.spark(colour), ...centreOf(camera, x, y), count: 3, ...flight });
    }
  }
  // With reduced motion nothing bursts or falls, so the group fades where it was.
  for (const cell of calm ? group : []) {
    effects.add({ sprite: art.burst(colour, 0.4), ...centreOf(camera, ...cell), steps: 14 });
  }
  if (pop.points > 0) floatPoints(effects, camera, pop, calm);
}

function floatPoints(effects: Effects, camera: Camera, { origin, group, points }: Pop, calm: boolean): void {
  const praise = PRAISE.find(([least]) => group.length >= least)?.[1];
  const size = clamp(camera.cell * 0.6, 18, 36) * (1 + Math.min(group.length, 30) / 40);
  const words = (praise ?? text.canvas.points)({ points });
  const label = headline(
    camera,
    words,
    Math.min(size, camera.field.width / 10),
    praise ? "--drop-cheer" : "--drop-points",
  );
  const { x, y } = centreOf(camera, ...origin);
  const place = { x: fittedX(label, x, camera.field.width), y: Math.max(y, size * 1.6) };
  if (praise) effects.float(label, place, size);
  else effects.add({ sprite: label, ...place, steps: POINTS_STEPS, speedY: calm ? 0 : -size / POINTS_STEPS });
}

function banner(effects: Effects, { camera }: BoardPicture, lines: string[], delay: number, calm: boolean): void {
  const { width, height } = camera.field;
  const size = Math.min(width / 7.5, 72);
  lines.forEach((words, line) => {
    const label = headline(camera, words, size / (1 + line / 3), line ? "--drop-points" : "--drop-cheer");
    const entrance = calm ? {} : { size: popIn };
    effects.add({
      sprite: label,
      x: width / 2,
      y: height * 0.4 + line * size * 1.1,
      steps: BANNER_STEPS,
      delay: delay + line * 8,
      ...entrance,
    });
  });
}

export function cheerClear(effects: Effects, picture: BoardPicture, delay: number, calm: boolean): void {
  const { width, height } = picture.camera.field;
  for (const index of calm ? [] : range(RISING_BUBBLES)) {
    effects.add({
      sprite: picture.art.bubble(1 + (index % 7)),
      x: (width * (index + 0.5)) / RISING_BUBBLES,
      y: height + picture.art.cell,
      speedY: -height * (0.008 + Math.random() * 0.008),
      steps: BANNER_STEPS - 10,
      delay: delay + Math.random() * 20,
    });
  }
  effects.confetti(picture.camera.field, delay);
  banner(effects, picture, [text.canvas.allClear(), text.canvas.points({ points: CLEAR_BONUS })], delay, calm);
}

export function showDeadEnd(effects: Effects, { camera }: BoardPicture, delay: number): void {
  const { width, height } = camera.field;
  effects.float(
    headline(camera, text.canvas.noMoves(), Math.min(width / 9, 56), "--drop-points"),
    { x: width / 2, y: height * 0.42 },
    10,
    delay,
  );
}
