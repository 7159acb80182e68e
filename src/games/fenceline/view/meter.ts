import { computed } from "@preact/signals";
import { range } from "../../../core/numbers.ts";
import { TICKS_PER_SECOND } from "../../../core/rules.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { type Sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import { clockText, percentText } from "../../../platform/text/language.ts";
import { lettering } from "./lettering.ts";
import { layOutMeter, type MeterLayout } from "./meter-layout.ts";
import { pixelSprite } from "./pixels.ts";

/** The bar starts clear of this reading, so that it stays still as the number climbs. */
const WIDEST_PERCENT = 88;
/** The bar ends clear of this time, for the same reason. */
const WIDEST_SECONDS = 120;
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

const letterings = (ink: string) =>
  spriteFamily((size: number) => spriteFamily((text: string) => lettering(text, { size, ink })));
const reading = letterings("--ink");
const hurriedReading = letterings("--danger");

/** From 0 to 100. Three are shown in every frame, and `Intl` is slow. */
const percentages = computed(() => range(101).map(percentText));
const share = (percent: number, size = 1): Sprite => reading(size)(percentages.value[Math.floor(percent)]);

/** At the right end of the meter's row. */
function drawClock(painter: Painter, ticksLeft: number, size: number): void {
  const seconds = Math.ceil(ticksLeft / TICKS_PER_SECOND);
  const time = (seconds > HURRY_SECONDS ? reading : hurriedReading)(size)(clockText(seconds));
  painter.draw(time, painter.width - time.width / 2, BAR_TOP + 3);
}

function layOutFor(width: number, goal: number, hasClock: boolean): MeterLayout {
  const clock = hasClock ? reading(1)(clockText(WIDEST_SECONDS)).width : 0;
  return layOutMeter(width, { reading: share(WIDEST_PERCENT).width, goal, clock });
}

const goalWidth = (mark: Sprite, label: Sprite): number => mark.width + 1 + label.width;

/** Every number that it can count through, which after a claim is a new one in every other frame. */
export function meterSprites(width: number, targetPercent: number, ticksLeft?: number, mark: Sprite = FLAG): Sprite[] {
  const { size } = layOutFor(width, goalWidth(mark, share(targetPercent)), ticksLeft !== undefined);
  return percentages.value.map(reading(size));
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
  const label = share(targetPercent);
  const { size, bar } = layOutFor(painter.width, goalWidth(mark, label), ticksLeft !== undefined);
  const number = share(percent, size);
  painter.draw(number, number.width / 2, BAR_TOP + 3);
  if (ticksLeft !== undefined) drawClock(painter, ticksLeft, size);
  if (!bar) return;

  const inside = bar.right - bar.left - 3;
  painter.fill(palette("--ink"), bar.left, BAR_TOP, inside + 4, BAR_HEIGHT + 1);
  painter.fill(palette("--sky"), bar.left + 1, BAR_TOP + 1, inside + 2, BAR_HEIGHT - 1);
  painter.fill(
    palette("--meter"),
    bar.left + 2,
    BAR_TOP + 2,
    inside * Math.min(1, percent / targetPercent),
    BAR_HEIGHT - 3,
  );
  painter.draw(mark, bar.right + mark.width / 2, 1 + mark.height / 2);
  painter.draw(label, bar.right + mark.width + 1 + label.width / 2, BAR_TOP + 5);
}
