import { paintHeadline, textWidth } from "../../../platform/art/label.ts";
import { paintBall } from "../../../platform/art/pieces.ts";
import { at, box, disc, downwards, fill, stroke } from "../../../platform/art/shapes.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { type Sprite, sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import type { Duel } from "../rules/state.ts";
import { rowsWaiting } from "../rules/versus.ts";
import { text } from "../text/en.ts";
import { RACK_HEIGHT, WALL } from "./layout.ts";

const MIDDLE = -RACK_HEIGHT / 2 - 0.04;
const SOCKET = 0.84;
/** Slower than three flashes a second. */
const BLINK_TICKS = 13;
const RATTLE = 0.1;
const ARROWS = [0.1, 0.3, 0.7, 0.9];

const frame = (colours: [string, string]): ((width: number) => Sprite) =>
  spriteFamily((width: number) =>
    sprite(width + 2 * WALL, RACK_HEIGHT, (context, palette) => {
      const [left, top] = [-width / 2 - WALL, -RACK_HEIGHT / 2];
      const paint = downwards(context, top, -top, ...colours.map(palette));
      fill(context, box(left, top, -2 * left, RACK_HEIGHT, [0.7, 0.7, 0, 0]), paint);
      fill(context, box(left, -top - 0.14, -2 * left, 0.14), palette("--blitz-brass"));
      for (let x = 1 - width / 2; x < width / 2; x += 2)
        fill(context, disc(x, -0.04, SOCKET), palette("--blitz-outline"));
    }),
  );

const quietFrame = frame(["--blitz-frame-light", "--blitz-frame"]);
const alarmFrame = frame(["--blitz-alarm", "--blitz-alarm-dark"]);

/** A bubble that waits to come down, and looks forward to it. */
const imp = (colour: string): Sprite =>
  sprite(2, 2, (context, palette) => {
    paintBall(context, palette(colour), "#fff", SOCKET);
    for (const side of [-1, 1]) {
      fill(context, disc(side * 0.27, 0.06, 0.11), palette("--blitz-outline"));
      stroke(context, `M${side * 0.5} -.24L${side * 0.12} -.06`, palette("--blitz-outline"), 0.12);
    }
    stroke(context, "M-.22 .38Q0 .52 .22 .38", palette("--blitz-outline"), 0.1);
  });

const waitingImp = imp("--blitz-imp");
const dueImp = imp("--blitz-alarm");

const arrow = sprite(2.4, 2, (context, palette) => {
  context.scale(0.68, 0.68);
  const shape = "M-1.3-1 0-.2 1.3-1V0L0 1.05-1.3 0Z";
  stroke(context, shape, palette("--blitz-outline"), 0.6);
  stroke(context, shape, "#fff", 0.36);
  fill(context, shape, palette("--blitz-alarm"));
});

const BADGE_SIZE = 2.1;

const badge = spriteFamily((words: string) => {
  const width = textWidth(words, BADGE_SIZE) + 1.4;
  return sprite(width + 0.2, RACK_HEIGHT + 0.2, (context, palette) => {
    const plate = box(-width / 2, -RACK_HEIGHT / 2, width, RACK_HEIGHT, 1);
    fill(context, plate, palette("--blitz-outline"));
    stroke(context, plate, "#fff", 0.14);
    at(context, 0, -0.05, 1, () => paintHeadline(context, words, BADGE_SIZE, "#fff"));
  });
});

/**
 * The meter of what is coming, which takes the beam's place in versus: a socket for each bubble of the next row.
 * Once they are all full it turns red, rattles, and points down until the row lands.
 */
export function drawRack(painter: Painter, width: number, duel: Duel, isStill: boolean): void {
  const rows = rowsWaiting(duel);
  const towardsNext = duel.incoming % duel.tuning.bubblesPerRow;
  const isOnBeat = isStill || Math.floor((duel.rowAt - duel.ticks) / BLINK_TICKS) % 2 === 1;
  const rattle = rows > 0 && !isStill ? RATTLE * (duel.ticks & 4 ? 1 : -1) : 0;
  painter.draw((rows > 0 ? alarmFrame : quietFrame)(width), width / 2, -RACK_HEIGHT / 2);
  for (let socket = 0; socket < (rows > 0 ? width / 2 : towardsNext); socket++) {
    painter.draw(socket < towardsNext ? waitingImp : dueImp, 1 + 2 * socket, MIDDLE + (socket % 2 ? rattle : -rattle));
  }
  if (rows > 1) painter.draw(badge(text.duel.times({ times: rows })), width / 2, -RACK_HEIGHT / 2 + 0.1);
  if (rows > 0) for (const share of ARROWS) painter.draw(arrow, share * width, isOnBeat ? 0.7 : 1.3);
}

export const rackSprites = (width: number): Sprite[] => [waitingImp, dueImp, arrow, alarmFrame(width)];
