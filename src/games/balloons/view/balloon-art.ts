import { range } from "../../../core/numbers.ts";
import { paintGloss, paintShape, pieceColour, pieceRim } from "../../../platform/art/pieces.ts";
import { at, disc, fill, stroke } from "../../../platform/art/shapes.ts";
import { TURN } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import type { Context } from "../../../platform/drawing/sprite.ts";
import { type Palette, type Sprite, sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import type { Balloon } from "../rules/state.ts";

/** The pieces whose colours and shapes balloons take in turn. A balloon's colour is only for show. */
export const COLOURS = [0, 2, 1, 4, 3, 5, 7];
/** A balloon leans into its sway in this many steps each way. Each is a sprite, which is cheaper than rotating. */
const LEANS = 3;
const LEAN_RADIANS = 0.045;
const STRING = { length: 36, frames: 40, wavesPerSway: 2 };
/** How far the neck lies below the centre, in radii. */
const NECK = 1.14;
const KNOT_HEIGHT = 5;

const shadeOf = (id: number): number => id % COLOURS.length;

export const colourOf = ({ id }: Pick<Balloon, "id">): number => COLOURS[shadeOf(id)];

/** Round on top and a little pointed below, and as wide as the circle that the rules test. */
function outline(radius: number): Path2D {
  const path = new Path2D();
  const unit = new Path2D(`M-1-.04A1 1 0 0 1 1-.04C1 .56 .46 1.06 0 ${NECK}C-.46 1.06-1 .56-1-.04Z`);
  path.addPath(unit, new DOMMatrix().scale(radius));
  return path;
}

function paintBalloon(context: Context, palette: Palette, piece: number, radius: number): void {
  const [colour, rim] = [pieceColour(palette, piece), pieceRim(palette, piece)];
  const knot = `M0 ${radius * NECK - 2}l4 ${KNOT_HEIGHT + 1}q-4 1.5-8 0Z`;
  fill(context, knot, colour);
  stroke(context, knot, rim, 1.4);
  const body = outline(radius);
  fill(context, body, colour);
  paintGloss(context, body, radius);
  stroke(context, body, rim, 1.8);
  paintShape(context, palette, piece, radius * 0.36);
}

/** By radius, then by colour, then by lean from left to right. */
const bodies = spriteFamily((radius: number) =>
  COLOURS.map((piece) =>
    range(2 * LEANS + 1).map((lean) =>
      sprite(2 * radius + 4, 2 * (radius * NECK + KNOT_HEIGHT + 2), (context, palette) => {
        context.rotate((lean - LEANS) * LEAN_RADIANS);
        paintBalloon(context, palette, piece, radius);
      }),
    ),
  ),
);

export const bodyOf = ({ id, radius }: Pick<Balloon, "id" | "radius">, lean = 0): Sprite =>
  bodies(radius)[shadeOf(id)][LEANS + lean];

const strings = range(STRING.frames).map((frame) =>
  sprite(14, STRING.length + 2, (context, palette) => {
    const points = range(13).map((point) => {
      const share = point / 12;
      const swing = 5.5 * Math.sqrt(share) * Math.sin(TURN * (share - frame / STRING.frames));
      return `${swing} ${(share - 0.5) * STRING.length}`;
    });
    stroke(context, `M${points}`, palette("--fair-string"), 1.4);
  }),
);

export const ice = spriteFamily((radius: number) =>
  sprite(2.5 * radius, 2.9 * radius, (context, palette) =>
    at(context, 0, 0, radius, () => {
      const block =
        "M0-1.2 .8-.92 1.18-.2 1 .66 .72 .9 .6 1.3 .42 1.08 0 1.36-.4 1.08-.56 1.36-.7 .9-1 .66-1.18-.2-.8-.92Z";
      fill(context, block, "#c4efff5c");
      stroke(context, block, palette("--fair-ice"), 1.6 / radius);
      stroke(context, "M-.78-.2-.3-.76M-.66 .06-.5-.12", "#ffffff", 2.2 / radius);
    }),
  ),
);

/** A ring with an exclamation mark on it. */
export const alarms = spriteFamily((radius: number) =>
  sprite(2 * radius + 28, 2 * radius + 28, (context, palette) => {
    stroke(context, disc(0, 1, radius + 8), palette("--danger"), 3);
    at(context, (radius + 8) * 0.72, -(radius + 8) * 0.72, 1, () => {
      fill(context, disc(0, 0, 10), palette("--danger"));
      stroke(context, "M0-5V1M0 5.4v.01", palette("--panel"), 3.2);
    });
  }),
);

type BalloonLook = Pick<Balloon, "id" | "radius" | "swayPhase" | "inDanger">;

export function drawBalloon(painter: Painter, balloon: BalloonLook, x: number, y: number, frozen: boolean): void {
  const { radius, swayPhase } = balloon;
  const lean = Math.round(LEANS * Math.cos(TURN * swayPhase));
  const drop = radius * NECK + KNOT_HEIGHT - 2;
  const frame = Math.floor(swayPhase * STRING.wavesPerSway * STRING.frames) % STRING.frames;
  painter.draw(strings[frame], x - lean * LEAN_RADIANS * drop, y + drop + STRING.length / 2);
  painter.draw(bodyOf(balloon, lean), x, y);
  if (frozen) painter.draw(ice(radius), x, y);
  if (balloon.inDanger) painter.draw(alarms(radius), x, y);
}

/** Every picture of a swaying balloon of these sizes. */
export const balloonSprites = (radii: readonly number[]): Sprite[] => [...strings, ...radii.flatMap(bodies).flat()];

/** The ice and the alarm that balloons of these sizes can wear. */
export const overlaySprites = (radii: readonly number[]): Sprite[] => [...radii.map(ice), ...radii.map(alarms)];

export const looseString = strings[0];
