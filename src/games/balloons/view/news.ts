import { easeOutBack, progress } from "../../../platform/drawing/easing.ts";
import type { Point } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import type { Sprite } from "../../../platform/drawing/sprite.ts";
import { FIELD } from "../rules/tuning.ts";
import { labelFamily } from "./labels.ts";

const SHOWN_STEPS = 80;
const ENTRY_STEPS = 9;
const FADE_STEPS = 16;

/** Each topic has a line of its own, where later news replaces earlier, so that no two labels overlap. */
const LINE_Y = { level: 160, combo: 204, milestone: 248, speed: 540, power: 584 };
export type Topic = keyof typeof LINE_Y;

export const placeOf = (topic: Topic): Point => ({ x: FIELD.width / 2, y: LINE_Y[topic] });

/** Short messages over the field. Times are in steps. */
export interface News {
  post(topic: Topic, text: string, now: number): void;
  draw(painter: Painter, now: number, calm: boolean): void;
  clear(): void;
}

export function createNews(): News {
  const labels = labelFamily(28);
  const lines = new Map<Topic, { label: Sprite; posted: number }>();
  return {
    post: (topic, text, now) => lines.set(topic, { label: labels(text), posted: now }),
    draw(painter, now, calm) {
      for (const [topic, { label, posted }] of lines) {
        const alpha = 1 - progress(now, posted + SHOWN_STEPS, FADE_STEPS);
        const scale = calm ? 1 : easeOutBack(progress(now, posted, ENTRY_STEPS));
        painter.draw(label, FIELD.width / 2, LINE_Y[topic], { scale, alpha });
        if (alpha === 0) lines.delete(topic);
      }
    },
    clear: () => lines.clear(),
  };
}
