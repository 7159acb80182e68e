import { clamp } from "../../../core/numbers.ts";
import { type Cutout, cutOut } from "../../../platform/drawing/cutout.ts";
import type { Point, Size } from "../../../platform/drawing/geometry.ts";
import type { Paint } from "../../../platform/drawing/sprite.ts";
import { FIELD } from "../rules/tuning.ts";

/** The rules' field with the scenery around it that fills the screen. */
export interface Layout extends Size {
  /** The room on each side of the field, above it and below it. */
  side: number;
  above: number;
  below: number;
  /** Whether the gauges stand beside the field rather than below it. */
  wide: boolean;
}

const ABOVE = { least: 20, most: 130 };
const BELOW = { bare: 26, withGauges: 74, most: 230 };
const SIDE = { withGauges: 200, most: 520 };
/** Of a tall screen's spare height, this share goes below the field, where thumbs rest. */
const THUMB_SHARE = 0.64;

function layoutWith(side: number, above: number, below: number, wide: boolean): Layout {
  return { side, above, below, wide, width: FIELD.width + 2 * side, height: above + FIELD.height + below };
}

export function layOut(space: Size): Layout {
  const aspect = space.width / space.height;
  const sideAt = (below: number): number =>
    clamp((aspect * (ABOVE.least + FIELD.height + below) - FIELD.width) / 2, 0, SIDE.most);
  if (sideAt(BELOW.bare) >= SIDE.withGauges) return layoutWith(sideAt(BELOW.bare), ABOVE.least, BELOW.bare, true);

  const spare = Math.max(0, FIELD.width / aspect - ABOVE.least - FIELD.height - BELOW.withGauges);
  const above = Math.min(ABOVE.most, ABOVE.least + spare * (1 - THUMB_SHARE));
  const below = Math.min(BELOW.most, BELOW.withGauges + spare * THUMB_SHARE);
  return layoutWith(sideAt(BELOW.withGauges), above, below, false);
}

export const METER = { width: 178, height: 48 };
const SLOT = { gap: 47, wideGap: 55, belowField: 6, besideField: 3 };
const GAUGES_Y = { below: FIELD.height + 44, beside: 190 };

export const gaugeScale = ({ wide, side }: Layout): number => (wide ? Math.min(1.5, (side - 40) / METER.width) : 1);

/** From the field's edge to the middle of the gauges beside it. */
const gaugesOut = (layout: Layout): number => 28 + (gaugeScale(layout) * METER.width) / 2;

export const meterPlace = (layout: Layout): Point =>
  layout.wide ? { x: -gaugesOut(layout), y: GAUGES_Y.beside } : { x: 8 + METER.width / 2, y: GAUGES_Y.below };

/** Where one of `count` small gauges stands. Below the field, more than fit overlap. */
export function slotPlace(layout: Layout, slot: number, count = 0): Point {
  if (!layout.wide) {
    const gap = (SLOT.gap * (SLOT.belowField - 1)) / (Math.max(count, SLOT.belowField) - 1);
    return { x: FIELD.width - 31 - slot * gap, y: GAUGES_Y.below };
  }
  const gap = gaugeScale(layout) * SLOT.wideGap;
  const [column, row] = [(slot % SLOT.besideField) - 1, Math.floor(slot / SLOT.besideField)];
  return { x: FIELD.width + gaugesOut(layout) + column * gap, y: GAUGES_Y.beside + row * gap };
}

/** A cutout that spans the field, and `side` more on each side, from `top` to `bottom`. */
export const band = (side: number, top: number, bottom: number, paint: Paint): Cutout =>
  cutOut(-side, top, FIELD.width + 2 * side, bottom - top, paint);
