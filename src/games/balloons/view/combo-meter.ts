import { computed } from "@preact/signals";
import { range } from "../../../core/numbers.ts";
import { setFont, sizeToFit, textWidth } from "../../../platform/art/label.ts";
import { disc, enlarged, fill, slab } from "../../../platform/art/shapes.ts";
import type { Point } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import type { Context } from "../../../platform/drawing/sprite.ts";
import { type Sprite, sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import { numberText } from "../../../platform/text/language.ts";
import { comboMultiplier, type Tally } from "../rules/scoring.ts";
import { text } from "../text/en.ts";
import { gaugeScale, type Layout, METER, meterPlace } from "./layout.ts";

type Tuning = Tally["tuning"];

const TIER_COLOURS = ["#ffffff", "#7fe3ff", "#ffd23f"];
export const UNLIT = "#ffffff30";

export interface ComboMeter {
  /** `kick` goes from 1 to 0 just after a pop. */
  draw(painter: Painter, combo: number, kick: number): void;
  sprites(): Sprite[];
}

/** Where a line of text is centred, and the most room that it may take. */
interface TextBox extends Point {
  width: number;
}

const MULTIPLIER_BOX: TextBox = { x: -65, y: 0, width: 38 };
const CAPTION_BOX: TextBox = { x: -9, y: -9, width: 66 };
const COUNT = { size: 22, width: 54, height: 26, margin: 2 };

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

/** The count is new after every pop, so it is put together from a sprite for each character. */
const characterSprite = (character: string, size: number, colour: string): Sprite =>
  sprite(textWidth(character, size) + 2 * COUNT.margin, COUNT.height, (context) => {
    context.fillStyle = colour;
    setFont(context, size);
    context.fillText(character, 0, 0.35 * size);
  });

export function createComboMeter(layout: Layout, tuning: Tuning): ComboMeter {
  const scale = gaugeScale(layout);
  const { x, y } = meterPlace(layout);
  const lamps = Math.max(...tuning.comboTiers.map(({ from }) => from));
  // Computed, so that they are made again in a new language.
  const meters = computed(() => range(lamps + 1).map((combo) => enlarged(meterSprite(tuning, lamps, combo), scale)));
  const sizeFor = spriteFamily((length: number) => sizeToFit("0".repeat(length), COUNT.size, COUNT.width));
  const typefaces = spriteFamily((colour: string) =>
    spriteFamily((size: number) =>
      spriteFamily((character: string) => enlarged(characterSprite(character, size, colour), scale)),
    ),
  );
  const advanceOf = ({ width }: Sprite): number => width - 2 * COUNT.margin * scale;

  return {
    sprites: () => [
      ...meters.value,
      ...TIER_COLOURS.flatMap((colour) => range(10).map(numberText).map(typefaces(colour)(COUNT.size))),
    ],
    draw(painter, combo, kick) {
      painter.draw(meters.value[Math.min(combo, lamps)], x, y);
      const count = [...numberText(combo)];
      const characters = count.map(typefaces(tierColour(tuning, combo))(sizeFor(count.length)));
      let left = characters.reduce((edge, character) => edge - advanceOf(character) / 2, x + 50 * scale);
      for (const character of characters) {
        painter.draw(character, left + advanceOf(character) / 2, y - (9 + 4 * kick) * scale);
        left += advanceOf(character);
      }
    },
  };
}
