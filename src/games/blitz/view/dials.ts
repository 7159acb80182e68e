import { labelSprite, sizeToFit } from "../../../platform/art/label.ts";
import { arc, disc, fill, stroke } from "../../../platform/art/shapes.ts";
import type { Point } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { type Sprite, sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import { type Language, language, numberText } from "../../../platform/text/language.ts";
import { filledCells } from "../rules/board.ts";
import { nextSpecial, shotsLeft } from "../rules/rules.ts";
import type { Duel, State } from "../rules/state.ts";
import { levelOf } from "../rules/tuning.ts";
import { secondsToClockRow } from "../rules/versus.ts";
import { text } from "../text/en.ts";
import { ammoSprites } from "./bubbles.ts";
import { type Layout, WALL } from "./layout.ts";

const SMALL_RADIUS = 1.4;
/** A ring of more segments than this is drawn unbroken. */
const MOST_SEGMENTS = 10;
const FACES_KEPT = 16;

/** A ring of segments round a picture or a number. */
interface Dial {
  caption: string;
  segments: number;
  lit: number;
  colour: string;
  special?: number;
  figure?: string;
}

function clockDial(duel: Duel): Dial {
  const { left, whole } = secondsToClockRow(duel);
  const colour = left <= 3 ? "--danger" : "--blitz-frame-light";
  return { caption: text.dials.clock(), segments: whole, lit: left, colour, figure: numberText(left) };
}

function shotsDial(state: State, segments: number): Dial {
  const count = shotsLeft(state);
  return {
    caption: text.dials.shotsLeft({ count }),
    segments,
    lit: count,
    colour: "--accent",
    figure: numberText(count),
  };
}

function progressDial(state: State, duel: Duel | undefined): Dial {
  if (duel) return clockDial(duel);
  const segments = state.tuning.streakForSpecial;
  if (!segments) return state.tuning.shotLimit ? shotsDial(state, state.tuning.shotLimit) : bubblesDial(state);
  return {
    caption: text.dials.streak(),
    segments,
    lit: state.streak % segments,
    colour: "--accent",
    special: nextSpecial(state),
  };
}

function countdownDial({ mode, tuning, level, countdown }: State): Dial {
  const caption = mode === "puzzle" ? text.dials.untilSinking() : text.dials.untilNewRow();
  const colour = countdown === 1 ? "--danger" : "--blitz-frame-light";
  return { caption, segments: levelOf(tuning, level).countdown, lit: countdown, colour, figure: numberText(countdown) };
}

function bubblesDial({ board }: State): Dial {
  return {
    caption: text.dials.bubblesLeft(),
    segments: 1,
    lit: 1,
    colour: "--piece-3",
    figure: numberText(filledCells(board).length),
  };
}

function dialSprite({ segments, lit, colour, special, figure = "" }: Dial, radius: number): Sprite {
  return sprite(2.1 * radius, 2.1 * radius, (context, palette) => {
    context.scale(radius, radius);
    fill(context, disc(0, 0, 1), palette("--panel"));
    stroke(context, disc(0, 0, 0.99), palette("--blitz-brass"), 0.07);
    const isUnbroken = segments > MOST_SEGMENTS;
    if (isUnbroken && lit > 0) stroke(context, arc(0, 0, 0.77, 0, lit / segments), palette(colour), 0.19);
    const gap = segments > 1 ? 0.026 : 0;
    for (let segment = 0; segment < (isUnbroken ? 0 : segments); segment++) {
      const [from, to] = [segment / segments + gap, (segment + 1) / segments - gap];
      if (segment < lit) stroke(context, arc(0, 0, 0.77, from, to), palette(colour), 0.19);
      else stroke(context, arc(0, 0, 0.77, from, to), palette("--muted"), 0.04);
    }
    context.scale(0.46, 0.46);
    (special ? ammoSprites[special] : labelSprite(figure, 1.55)).paint(context, palette);
  });
}

/** How wide a caption can be before it meets the well, its neighbour or the edge of the field. */
function captionRoom({ wings, field, shooter, next }: Layout): number {
  if (wings) return 2 * (-wings.left.x - WALL);
  const apart = 2 * (shooter.x - next.x);
  return Math.min(apart, field.width - apart);
}

/** The dials show `state`, which lags behind a shot, but the clock of versus as it is in `duel`. */
export function createDials(layout: Layout): (painter: Painter, state: State, duel: Duel | undefined) => void {
  const { wings, shooter, next, hasCaptions } = layout;
  const radius = wings?.radius ?? SMALL_RADIUS;
  const captionSize = wings ? 0.45 + radius * 0.2 : 0.8;
  const captions = spriteFamily((words: string) =>
    labelSprite(words, sizeToFit(words, captionSize, captionRoom(layout))),
  );
  // Most shots leave a dial as it was.
  const faces = spriteFamily((dial: string) => dialSprite(JSON.parse(dial), radius), FACES_KEPT);
  let drawn: { state: State; seconds: number | undefined; language: Language; pictures: [Sprite, Point][] } | undefined;

  function place(dial: Dial, { x, y }: Point): [Sprite, Point][] {
    const face: [Sprite, Point] = [faces(JSON.stringify(dial)), { x, y }];
    return wings || hasCaptions ? [face, [captions(dial.caption), { x, y: y + radius * 1.1 + 0.6 }]] : [face];
  }

  function arrange(state: State, duel: Duel | undefined): [Sprite, Point][] {
    const progress = progressDial(state, duel);
    if (wings)
      return [...place(duel ? bubblesDial(state) : countdownDial(state), wings.left), ...place(progress, wings.right)];
    const pictures = place(progress, { x: 2 * shooter.x - next.x, y: next.y });
    if (hasCaptions) pictures.push([captions(text.dials.next()), { x: next.x, y: next.y + radius * 1.1 + 0.6 }]);
    return pictures;
  }

  return (painter, state, duel) => {
    const seconds = duel && secondsToClockRow(duel).left;
    if (drawn?.state !== state || drawn.seconds !== seconds || drawn.language !== language.value) {
      drawn = { state, seconds, language: language.value, pictures: arrange(state, duel) };
    }
    for (const [picture, { x, y }] of drawn.pictures) painter.draw(picture, x, y);
  };
}
