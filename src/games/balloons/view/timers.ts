import { range } from "../../../core/numbers.ts";
import { ticksIn } from "../../../core/rules.ts";
import { arc, disc, enlarged, fill, stroke } from "../../../platform/art/shapes.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { type Sprite, sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import type { State } from "../rules/state.ts";
import { NEWEST_TUNING, type Power, TIMED_POWERS } from "../rules/tuning.ts";
import { UNLIT } from "./combo-meter.ts";
import { gaugeScale, type Layout, slotPlace } from "./layout.ts";
import { tiles } from "./power-art.ts";

const TIMER = { size: 46, steps: 36 };
/** A timer's ring turns red with this share left. */
const RUNNING_OUT = 0.2;
const { maxShields } = NEWEST_TUNING.powers;

/** A ring that is `share` full, in `parts` arcs with gaps between. */
const ringSprite = (share: number, parts: number): Sprite =>
  sprite(TIMER.size, TIMER.size, (context, palette) => {
    fill(context, disc(0, 0, TIMER.size / 2), palette("--fair-plate"));
    const gap = parts > 1 ? 0.03 : 0;
    const paintArc = (from: number, to: number, colour: string): void =>
      stroke(context, arc(0, 0, 19.5, from + gap, to - gap), colour, 3.6);
    for (const part of range(parts)) {
      const [from, to] = [part / parts, (part + 1) / parts];
      paintArc(from, to, UNLIT);
      if (share > from) paintArc(from, Math.min(to, share), share <= RUNNING_OUT ? "#ff7a7a" : "#ffffff");
    }
  });

const dialsAt = spriteFamily(
  (scale: number) => ({
    time: spriteFamily((steps: number) => enlarged(ringSprite(steps / TIMER.steps, 1), scale)),
    shields: spriteFamily((count: number) => enlarged(ringSprite(count / maxShields, maxShields), scale)),
    icons: spriteFamily((power: Power) => enlarged(tiles(power), 0.68 * scale)),
  }),
  4,
);

export const timerSprites = (layout: Layout): Sprite[] => range(TIMER.steps + 1).map(dialsAt(gaugeScale(layout)).time);

/** The count of shields, and a timer for each running power-up. */
export function drawTimers(painter: Painter, layout: Layout, state: State): void {
  const dials = dialsAt(gaugeScale(layout));
  let slot = 0;
  function drawTimer(power: Power, ring: Sprite): void {
    const { x, y } = slotPlace(layout, slot++);
    painter.draw(ring, x, y);
    painter.draw(dials.icons(power), x, y);
  }
  if (state.shields > 0) drawTimer("shield", dials.shields(state.shields));
  for (const power of TIMED_POWERS) {
    const share = state.powerTicks[power] / ticksIn(state.difficulty.powerSeconds);
    if (share > 0) drawTimer(power, dials.time(Math.ceil(share * TIMER.steps)));
  }
}
