import { range } from "../../../../core/numbers.ts";
import { ticksIn } from "../../../../core/rules.ts";
import { paintHeadline, sizeToFit, textWidth } from "../../../../platform/art/label.ts";
import { at, disc, enlarged, fill, slab, stroke } from "../../../../platform/art/shapes.ts";
import { easeOutBack, progress } from "../../../../platform/drawing/easing.ts";
import type { Painter } from "../../../../platform/drawing/painter.ts";
import { type Sprite, sprite, spriteFamily } from "../../../../platform/drawing/sprite.ts";
import { healthShare } from "../../rules/carnival/boss.ts";
import { ACTS, type Boss, fairgroundOf, type State } from "../../rules/carnival/state.ts";
import type { Upgrade } from "../../rules/carnival/tuning.ts";
import { FIELD } from "../../rules/tuning.ts";
import { text } from "../../text/en.ts";
import { UNLIT } from "../combo-meter.ts";
import { gaugeScale, type Layout, slotPlace } from "../layout.ts";
import { badges } from "./gun-art.ts";
import { starPath } from "./kind-art.ts";

const MIDDLE = FIELD.width / 2;
const BANNER = { y: 420, entryTicks: 12, fadeTicks: 10 };
const PLATE = { height: 26, pipGap: 24, barWidth: 300 };

const headlinesOf = (size: number, colour: string): ((line: string) => Sprite) =>
  spriteFamily((line: string) => {
    const fitted = sizeToFit(line, size, 0.84 * FIELD.width);
    return sprite(textWidth(line, fitted) + fitted / 2, 1.6 * fitted, (context) =>
      paintHeadline(context, line, fitted, colour),
    );
  }, 16);

export const headlines = headlinesOf(46, "#ffcb47");
const kickers = headlinesOf(28, "#7fe3ff");

export const actName = ({ boss, wave }: State): string =>
  boss ? text.carnival.bosses[boss.design.id]() : text.carnival.waves[wave?.id ?? "medley"]();

function drawBanner(painter: Painter, state: State, blend: number, calm: boolean): void {
  const ticks = state.phaseTicks + blend;
  const pose = {
    scale: calm ? 1 : easeOutBack(progress(ticks, 0, BANNER.entryTicks)),
    alpha: 1 - progress(ticks, ticksIn(state.tuning.introSeconds) - BANNER.fadeTicks, BANNER.fadeTicks),
  };
  painter.draw(
    kickers(state.boss ? text.carnival.boss() : text.carnival.wave({ wave: state.act + 1 })),
    MIDDLE,
    BANNER.y - 46,
    pose,
  );
  painter.draw(headlines(actName(state)), MIDDLE, BANNER.y, pose);
}

const plates = spriteFamily((width: number) =>
  sprite(width + 2, PLATE.height + 2, (context, palette) => {
    const plate = slab(0, 0, width, PLATE.height, PLATE.height / 2);
    fill(context, plate, palette("--fair-outline"));
    stroke(context, plate, palette("--fair-brass"), 2);
  }),
);

/** A lamp for each wave and a star for the boss, lit as far as the act in hand. */
const pips = spriteFamily((act: number) =>
  sprite(ACTS * PLATE.pipGap, PLATE.height, (context, palette) => {
    for (const pip of range(ACTS)) {
      const shape = pip === ACTS - 1 ? starPath(5, 10, 5) : disc(0, 0, pip === act ? 7.5 : 5);
      const colour = pip > act ? UNLIT : pip === act ? "#ffffff" : palette("--fair-brass");
      at(context, (pip - (ACTS - 1) / 2) * PLATE.pipGap, 0, 1, () => fill(context, shape, colour));
    }
  }),
);

function drawHealth(painter: Painter, state: State, boss: Boss, y: number): void {
  const { barWidth } = PLATE;
  const [left, stages] = [MIDDLE - barWidth / 2, boss.design.stages.length];
  painter.draw(plates(barWidth + 26), MIDDLE, y);
  painter.fill(UNLIT, left, y - 6, barWidth, 12);
  painter.fill("#ff5a6e", left, y - 6, barWidth * healthShare(state, boss), 12);
  for (const stage of range(stages - 1))
    painter.fill(painter.palette("--fair-outline"), left + (barWidth * (stage + 1)) / stages - 2, y - 6, 4, 12);
}

const badgesAt = spriteFamily(
  (scale: number) => spriteFamily((upgrade: Upgrade) => enlarged(badges(upgrade), scale)),
  4,
);

/** The banners and plates of this fairground's acts. */
export function signSprites(state: State): Sprite[] {
  const { waves, boss } = fairgroundOf(state);
  const firstAct = state.act - (state.act % ACTS);
  return [
    kickers(text.carnival.boss()),
    headlines(text.carnival.bosses[boss.id]()),
    plates(PLATE.barWidth + 26),
    ...waves.flatMap(({ id }, act) => [
      kickers(text.carnival.wave({ wave: firstAct + act + 1 })),
      headlines(text.carnival.waves[state.fairgroundIndex === undefined ? "medley" : id]()),
      pips(act),
    ]),
  ];
}

/** How far the fairground has got, or the boss's health; the upgrades; and the name of an act that is beginning. */
export function drawSigns(painter: Painter, layout: Layout, state: State, blend: number, calm: boolean): void {
  const { boss, upgrades } = state;
  const y = Math.max(PLATE.height / 2 + 3 - layout.above, -11);
  if (boss) drawHealth(painter, state, boss, y);
  else {
    painter.draw(plates(ACTS * PLATE.pipGap + 14), MIDDLE, y);
    painter.draw(pips(state.act % ACTS), MIDDLE, y);
  }
  for (const [slot, upgrade] of upgrades.entries()) {
    const place = slotPlace(layout, slot, upgrades.length);
    painter.draw(badgesAt(gaugeScale(layout))(upgrade), place.x, place.y);
  }
  if (state.phase === "intro") drawBanner(painter, state, blend, calm);
}
