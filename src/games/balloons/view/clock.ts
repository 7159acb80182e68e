import { TICKS_PER_SECOND, ticksIn } from "../../../core/rules.ts";
import { paintHeadline } from "../../../platform/art/label.ts";
import { arc, disc, fill, stroke } from "../../../platform/art/shapes.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import { numberText } from "../../../platform/text/language.ts";
import { LAST_SECONDS } from "../rules/sprint.ts";
import { type State, ticksLeft } from "../rules/state.ts";
import { FIELD } from "../rules/tuning.ts";
import type { Layout } from "./layout.ts";

/** Large enough to read in a miniature of the field. */
const RADIUS = 38;

const dials = spriteFamily((limit: number) =>
  spriteFamily(
    (seconds: number) =>
      sprite(2 * RADIUS + 4, 2 * RADIUS + 4, (context, palette) => {
        const colour = seconds > LAST_SECONDS ? palette("--fair-brass") : "#ff6b6b";
        fill(context, disc(0, 0, RADIUS), palette("--fair-outline"));
        stroke(context, disc(0, 0, RADIUS), "#ffffff", 2);
        stroke(context, disc(0, 0, RADIUS - 6), "#ffffff30", 6);
        stroke(context, arc(0, 0, RADIUS - 6, 0, seconds / limit), colour, 6, "butt");
        paintHeadline(context, numberText(seconds), 36, seconds > LAST_SECONDS ? "#ffffff" : colour);
      }),
    2,
  ),
);

/** A Sprint's seconds, hung from the awning. In the last of them it beats. */
export function drawClock(painter: Painter, { above }: Layout, state: State, calm: boolean): void {
  const { clock } = state.difficulty;
  if (!clock) return;
  const ticks = ticksLeft(state);
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  const beat = calm || seconds > LAST_SECONDS ? 0 : Math.max(0, (ticks % TICKS_PER_SECOND) - ticksIn(0.8));
  const y = Math.max(RADIUS + 4 - above, -RADIUS / 2);
  painter.draw(dials(clock.seconds)(seconds), FIELD.width / 2, y, { scale: 1 + beat / 60 });
}
