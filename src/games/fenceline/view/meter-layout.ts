/** In art pixels. The room on each side of the bar grows where a language writes a percentage wider. */
const LEAST_READING_ROOM = 21;
const LEAST_GOAL_ROOM = 27;
const LEAST_BAR = 10;
const CLOCK_GAP = 3;

export interface MeterLayout {
  /** Of the reading and the clock. */
  size: number;
  /** The goal starts where it ends. */
  bar?: { left: number; right: number };
}

/** Takes widths at size 1. A narrow field gets small lettering, and a miniature no bar or goal. */
export function layOutMeter(width: number, widths: Record<"reading" | "goal" | "clock", number>): MeterLayout {
  for (const size of [2, 1]) {
    const left = size * Math.max(LEAST_READING_ROOM, widths.reading);
    const right = width - (widths.clock && CLOCK_GAP + size * widths.clock) - Math.max(LEAST_GOAL_ROOM, widths.goal);
    if (right - left >= LEAST_BAR) return { size, bar: { left, right } };
  }
  return { size: 1 };
}
