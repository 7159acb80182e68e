import { TICKS_PER_SECOND } from "../../../core/rules.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { type Sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import { clockText, percentText } from "../../../platform/text/language.ts";
import { lettering } from "./lettering.ts";
import { pixelSprite } from "./pixels.ts";

/** The room for the number on each side of the bar. It grows where a language writes a percentage wider. */
const LEAST_READING_ROOM = 42;
const LEAST_GOAL_ROOM = 27;
/** The bar starts clear of this reading, so that it stays still as the number climbs. */
const WIDEST_PERCENT = 88;
/** The bar ends clear of this time, for the same reason. */
const WIDEST_SECONDS = 120;
const CLOCK_GAP = 3;
const HURRY_SECONDS = 10;
const BAR_TOP = 4;
const BAR_HEIGHT = 7;

const FLAG = pixelSprite(`
  #ee...
  #eeee.
  #eeeee
  #ee...
  #.....
  #.....
  #.....
  #.....
  #.....
  #.....
  #.....`);

const reading = spriteFamily((share: string) => lettering(share, { size: 2 }));
const goal = spriteFamily((share: string) => lettering(share));

const hurriedReading = spriteFamily((time: string) => lettering(time, { size: 2, ink: "--danger" }));

/** At the right end of the meter's row. Returns the width that it takes. */
function drawClock(painter: Painter, ticksLeft: number): number {
  const seconds = Math.ceil(ticksLeft / TICKS_PER_SECOND);
  const time = (seconds > HURRY_SECONDS ? reading : hurriedReading)(clockText(seconds));
  painter.draw(time, painter.width - time.width / 2, BAR_TOP + 3);
  return CLOCK_GAP + reading(clockText(WIDEST_SECONDS)).width;
}

/** The share of the ground that is claimed, as a number and as a bar with a flag, or another mark, at the target. */
export function drawMeter(
  painter: Painter,
  percent: number,
  targetPercent: number,
  ticksLeft?: number,
  mark: Sprite = FLAG,
): void {
  const { palette } = painter;
  const number = reading(percentText(Math.floor(percent)));
  painter.draw(number, number.width / 2, BAR_TOP + 3);

  const label = goal(percentText(targetPercent));
  const barLeft = Math.max(LEAST_READING_ROOM, reading(percentText(WIDEST_PERCENT)).width);
  const right = painter.width - (ticksLeft === undefined ? 0 : drawClock(painter, ticksLeft));
  const flagLeft = right - Math.max(LEAST_GOAL_ROOM, mark.width + 1 + label.width);
  const inside = flagLeft - barLeft - 3;
  painter.fill(palette("--ink"), barLeft, BAR_TOP, inside + 4, BAR_HEIGHT + 1);
  painter.fill(palette("--sky"), barLeft + 1, BAR_TOP + 1, inside + 2, BAR_HEIGHT - 1);
  painter.fill(
    palette("--meter"),
    barLeft + 2,
    BAR_TOP + 2,
    inside * Math.min(1, percent / targetPercent),
    BAR_HEIGHT - 3,
  );
  painter.draw(mark, flagLeft + mark.width / 2, 1 + mark.height / 2);
  painter.draw(label, flagLeft + mark.width + 1 + label.width / 2, BAR_TOP + 5);
}
