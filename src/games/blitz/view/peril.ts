import { TICKS_PER_SECOND } from "../../../core/rules.ts";
import { paintHeadline, sizeToFit } from "../../../platform/art/label.ts";
import { arc, box, downwards, fill, sheer, stroke } from "../../../platform/art/shapes.ts";
import { easeOut, progress } from "../../../platform/drawing/easing.ts";
import { TURN } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import { numberText } from "../../../platform/text/language.ts";
import type { Duel, State } from "../rules/state.ts";
import { rowsInHand, ticksToSelfFire } from "../rules/versus.ts";
import { text } from "../text/en.ts";
import { callOut } from "./call-outs.ts";
import { type Layout, WALL } from "./layout.ts";

/** With no more rows in hand than this, a seat is in danger. */
const DANGER_ROWS = 2;
export const HURRY_TICKS = 3 * TICKS_PER_SECOND;
const FUSE_PAGES = 18;
const FLUSH_HEIGHT = 13;
const TAPE_HEIGHT = 0.7;
const STAMP_REACH = 8.5;
const STAMP_SPIKES = 14;
const STAMP_STEPS = 12;

export const isInDanger = (state: State): boolean => !state.outcome && rowsInHand(state) <= DANGER_ROWS;

/** The heart beats faster with no row to spare. */
export const heartbeatTicks = (state: State): number => (rowsInHand(state) <= 0 ? 32 : 48);

const flush = spriteFamily((width: number) =>
  sprite(width, FLUSH_HEIGHT, (context, palette) => {
    const top = -FLUSH_HEIGHT / 2;
    const colours = [0, 0.55].map((opacity) => sheer(context, palette("--blitz-alarm"), opacity));
    fill(context, box(-width / 2, top, width, FLUSH_HEIGHT), downwards(context, top, -top, ...colours));
  }),
);

const tape = spriteFamily((width: number) =>
  sprite(width, TAPE_HEIGHT, (context, palette) => {
    fill(context, box(-width / 2, -1, width, 2), palette("--blitz-outline"));
    for (let x = -width / 2; x < width / 2; x += 2) fill(context, `M${x} .5l1-1h1l-1 1Z`, palette("--blitz-brass"));
  }),
);

/** Behind the bubbles: the well flushes, and its posts throb in time with the heartbeat. */
export function drawDanger(
  painter: Painter,
  { wellWidth, dangerY, groundY }: Layout,
  state: State,
  isOnBeat: boolean,
): void {
  if (!isInDanger(state)) return;
  painter.draw(flush(wellWidth), wellWidth / 2, dangerY - FLUSH_HEIGHT / 2);
  painter.draw(tape(wellWidth), wellWidth / 2, dangerY + TAPE_HEIGHT / 2);
  const colour = painter.palette(isOnBeat ? "--blitz-alarm" : "--blitz-alarm-dark");
  for (const x of [-WALL, wellWidth]) painter.fill(colour, x, 0, WALL, groundY);
}

const fuse = spriteFamily((pages: number) =>
  sprite(4.4, 4.4, (context, palette) => {
    const left = arc(0, 0, 1.8, 0, pages / FUSE_PAGES);
    stroke(context, left, palette("--blitz-outline"), 0.62);
    stroke(context, left, palette("--blitz-alarm"), 0.42);
  }),
);

/** The last seconds before a shot fires itself. */
export function drawSelfFire(painter: Painter, { shooter }: Layout, duel: Duel): void {
  const ticks = ticksToSelfFire(duel);
  if (ticks > HURRY_TICKS) return;
  painter.draw(fuse(Math.ceil((ticks / HURRY_TICKS) * FUSE_PAGES)), shooter.x, shooter.y);
  const seconds = callOut("alarm", numberText(Math.ceil(ticks / TICKS_PER_SECOND)));
  painter.draw(seconds, shooter.x + 3.3, shooter.y - 1.2);
}

const stamp = spriteFamily((words: string) =>
  sprite(2.1 * STAMP_REACH, 1.7 * STAMP_REACH, (context, palette) => {
    context.rotate(-0.12);
    const burst = new Path2D();
    for (let point = 0; point < 2 * STAMP_SPIKES; point++) {
      const reach = STAMP_REACH * (point % 2 ? 0.72 : point % 4 ? 0.9 : 1);
      const angle = (point * TURN) / (2 * STAMP_SPIKES);
      burst.lineTo(reach * Math.cos(angle), 0.72 * reach * Math.sin(angle));
    }
    burst.closePath();
    stroke(context, burst, palette("--blitz-outline"), 0.6);
    fill(context, burst, downwards(context, -5, 5, palette("--blitz-alarm"), palette("--blitz-alarm-dark")));
    paintHeadline(context, words, sizeToFit(words, 5.6, 1.25 * STAMP_REACH), palette("--blitz-brass"));
  }),
);

/** The well goes dark, and a stamp slams down on it at `stampAt`. */
export function drawKnockout(
  painter: Painter,
  { wellWidth, dangerY, groundY }: Layout,
  stampAt: number,
  time: number,
): void {
  const share = progress(time, stampAt, STAMP_STEPS);
  if (share === 0) return;
  painter.fill(painter.palette("--blitz-outline"), 0, 0, wellWidth, groundY, 0.35 * share);
  const pose = { scale: 2.4 - 1.4 * easeOut(share), alpha: share };
  painter.draw(stamp(text.duel.knockout()), wellWidth / 2, dangerY * 0.72, pose);
}
