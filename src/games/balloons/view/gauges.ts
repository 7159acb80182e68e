import { computed } from "@preact/signals";
import { range } from "../../../core/numbers.ts";
import { ticksIn } from "../../../core/rules.ts";
import { setFont, sizeToFit } from "../../../platform/art/label.ts";
import { arc, disc, enlarged, fill, slab, stroke } from "../../../platform/art/shapes.ts";
import type { Point } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import type { Context } from "../../../platform/drawing/sprite.ts";
import { type Sprite, sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import { numberText } from "../../../platform/text/language.ts";
import { comboMultiplier } from "../rules/scoring.ts";
import type { State } from "../rules/state.ts";
import { FIELD, type Power, TIMED_POWERS, type Tuning } from "../rules/tuning.ts";
import { text } from "../text/en.ts";
import type { Layout } from "./layout.ts";
import { tiles } from "./power-art.ts";

const METER = { width: 178, height: 48 };
const TIMER = { gap: 47, size: 46, steps: 36 };
/** A timer's ring turns red with this share left. */
const RUNNING_OUT = 0.2;
const TIER_COLOURS = ["#ffffff", "#7fe3ff", "#ffd23f"];
const UNLIT = "#ffffff30";

/** The combo meter, a timer for each running power-up, and the count of shields. */
export interface Gauges {
  /** `kick` goes from 1 to 0 just after a pop. */
  draw(painter: Painter, state: State, kick: number): void;
  /** Every picture of the meter and the timers' rings. */
  sprites(): Sprite[];
}

/** Where a line of text is centred, and the most room that it may take. */
interface TextBox extends Point {
  width: number;
}

const MULTIPLIER_BOX: TextBox = { x: -65, y: 0, width: 38 };
const CAPTION_BOX: TextBox = { x: -9, y: -9, width: 66 };
const COUNT_BOX: TextBox = { x: 0, y: 0, width: 54 };

function write(context: Context, line: string, largest: number, { x, y, width }: TextBox): void {
  const size = sizeToFit(line, largest, width);
  setFont(context, size);
  context.fillText(line, x, y + 0.35 * size);
}

const tierColour = ({ comboTiers }: Tuning, combo: number): string =>
  TIER_COLOURS[comboTiers.filter(({ from }) => combo >= from).length];

/** A lamp for each pop up to the top tier, and the multiplier that they have earned. */
function meterSprite(tuning: Tuning, lamps: number, combo: number): Sprite {
  const multiplier = comboMultiplier(tuning, combo);
  const [badge, caption] = [`×${numberText(multiplier)}`, text.canvas.comboMeter()];
  return sprite(METER.width, METER.height, (context, palette) => {
    const colour = tierColour(tuning, combo);
    fill(context, slab(0, 0, METER.width, METER.height, METER.height / 2), palette("--fair-plate"));
    for (const lamp of range(lamps)) {
      fill(context, slab(-33 + (113 * lamp) / lamps, 12, 8.5, 10, 3), lamp < combo ? colour : UNLIT);
    }
    fill(context, disc(MULTIPLIER_BOX.x, MULTIPLIER_BOX.y, 20), multiplier > 1 ? colour : UNLIT);
    context.fillStyle = multiplier > 1 ? palette("--fair-outline") : colour;
    write(context, badge, Number.isInteger(multiplier) ? 22 : 17, MULTIPLIER_BOX);
    context.fillStyle = "#ffffff";
    write(context, caption, 18, CAPTION_BOX);
  });
}

const countSprite = (count: string, colour: string): Sprite =>
  sprite(COUNT_BOX.width, 26, (context) => {
    context.fillStyle = colour;
    write(context, count, 22, COUNT_BOX);
  });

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

interface Places {
  scale: number;
  meter: Point;
  timer(slot: number): Point;
}

function placesOn({ wide, side }: Layout): Places {
  if (!wide) {
    const y = FIELD.height + 44;
    const timer = (slot: number): Point => ({ x: FIELD.width - 31 - slot * TIMER.gap, y });
    return { scale: 1, meter: { x: 8 + METER.width / 2, y }, timer };
  }
  const scale = Math.min(1.5, (side - 40) / METER.width);
  const [out, y, gap] = [28 + (scale * METER.width) / 2, 190, scale * (TIMER.gap + 8)];
  const timer = (slot: number): Point => ({
    x: FIELD.width + out + ((slot % 3) - 1) * gap,
    y: y + Math.floor(slot / 3) * gap,
  });
  return { scale, meter: { x: -out, y }, timer };
}

export function createGauges(layout: Layout, tuning: Tuning): Gauges {
  const { scale, meter, timer } = placesOn(layout);
  const lamps = Math.max(...tuning.comboTiers.map(({ from }) => from));
  const { maxShields } = tuning.powers;
  // Computed, so that they are made again in a new language.
  const meters = computed(() => range(lamps + 1).map((combo) => enlarged(meterSprite(tuning, lamps, combo), scale)));
  const countsIn = spriteFamily((colour: string) =>
    spriteFamily((count: string) => enlarged(countSprite(count, colour), scale), 16),
  );
  const timeRings = spriteFamily((steps: number) => enlarged(ringSprite(steps / TIMER.steps, 1), scale));
  const shieldRings = spriteFamily((count: number) => enlarged(ringSprite(count / maxShields, maxShields), scale));
  const icons = spriteFamily((power: Power) => enlarged(tiles(power), 0.68 * scale));

  return {
    sprites: () => [...meters.value, ...range(TIMER.steps + 1).map(timeRings)],
    draw(painter, state, kick) {
      painter.draw(meters.value[Math.min(state.combo, lamps)], meter.x, meter.y);
      const count = countsIn(tierColour(tuning, state.combo))(numberText(state.combo));
      painter.draw(count, meter.x + 50 * scale, meter.y - (9 + 4 * kick) * scale);

      let slot = 0;
      const drawTimer = (power: Power, ring: Sprite): void => {
        const { x, y } = timer(slot++);
        painter.draw(ring, x, y);
        painter.draw(icons(power), x, y);
      };
      if (state.shields > 0) drawTimer("shield", shieldRings(state.shields));
      for (const power of TIMED_POWERS) {
        const share = state.powerTicks[power] / ticksIn(state.difficulty.powerSeconds);
        if (share > 0) drawTimer(power, timeRings(Math.ceil(share * TIMER.steps)));
      }
    },
  };
}
