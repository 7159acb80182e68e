import { clamp } from "../../../core/numbers.ts";
import type { Effects } from "../../../platform/art/effects.ts";
import { type Cutout, cutOut, drawCutout } from "../../../platform/drawing/cutout.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { type Sprite, sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import { bodyOf } from "../rules/expedition/boss.ts";
import type { MapId } from "../rules/expedition/maps.ts";
import { nextStarPercent } from "../rules/expedition/rules.ts";
import type { ExpeditionState } from "../rules/expedition/tuning.ts";
import type { Event } from "../rules/state.ts";
import { text } from "../text/en.ts";
import { SHOT, SPITTER, WASP } from "./enemy-art.ts";
import { ALARM, BUBBLE, CRATES, FROST, STAR_ROWS, WARNING_DOT, WON_STAR } from "./expedition-art.ts";
import type { Land } from "./land.ts";
import { type Layout, leftOf, METER_HEIGHT, placeOf, placeOfCell, topOf } from "./layout.ts";
import { lettering, sizeThatFits } from "./lettering.ts";
import { drawMeter, meterSprites } from "./meter.ts";
import { SCENE_SIZE } from "./pictures/scenes.ts";
import { bossFrames, pictureOf } from "./pictures/sprites.ts";
import { type Texture, texture } from "./pixels.ts";
import { drawSignal, drawSpitters } from "./warnings.ts";

/** The last claim sweeps in before the whole picture shows. */
const REVEAL_DELAY = 30;
const REVEAL_STEPS = 30;
const BADGE_TOP = METER_HEIGHT + 9;
const CAPTION_DROP = 18;

/** What an Expedition adds to the view: its picture, crates, warnings, stars and badges. */
export interface ExpeditionView {
  show(effects: Effects, layout: Layout, state: ExpeditionState, event: Event): void;
  step(): void;
  spritesAhead(layout: Layout, state: ExpeditionState): Sprite[];
  /** All that lies under the fence and the actors. */
  draw(painter: Painter, layout: Layout, state: ExpeditionState, land: Land, percent: number): void;
}

/** A picture as it lies under one layout, upright however the screen is held, with one of its pixels to a cell. */
interface Hanging {
  layout: Layout;
  onLand: Texture;
  finished: Cutout;
  caption(words: string): Sprite;
}

function hang(map: MapId, layout: Layout): Hanging {
  const { columns, rows, cellSize } = layout;
  const place = new DOMMatrix()
    .translate(leftOf(layout, (columns - SCENE_SIZE) / 2), topOf(layout, (rows - SCENE_SIZE) / 2))
    .scale(cellSize);
  const [left, top] = [leftOf(layout, 0), topOf(layout, 0)];
  const box = [left, top, leftOf(layout, columns) - left, topOf(layout, rows) - top] as const;
  return {
    layout,
    onLand: texture(pictureOf(map).onLand, place),
    finished: cutOut(...box, (context, palette) => {
      context.imageSmoothingEnabled = false;
      context.fillStyle = texture(pictureOf(map).finished, place)(context, palette);
      context.fillRect(...box);
    }),
    caption: spriteFamily((words: string) => lettering(words, { size: sizeThatFits(words, 2, box[2]) })),
  };
}

const multiplierBadge = spriteFamily((words: string) => lettering(words, { size: 2 }));

/** In the field's top corner: the multiplier, and each power with a bar for the time that it has left. */
function drawBadges(painter: Painter, { multiplier, expedition, expeditionTuning }: ExpeditionState): void {
  let left = 1;
  if (multiplier > 1) {
    const badge = multiplierBadge(text.expedition.multiplier({ factor: multiplier }));
    painter.draw(badge, left + badge.width / 2, BADGE_TOP);
    left += badge.width;
  }
  for (const power of ["speed", "freeze"] as const) {
    const share = expedition[`${power}Ticks`] / expeditionTuning[`${power}Ticks`];
    if (share === 0) continue;
    const { width } = CRATES[power];
    painter.draw(CRATES[power], left + width / 2, BADGE_TOP);
    painter.fill(painter.palette("--sky"), left, BADGE_TOP + 7, width, 4);
    painter.fill(painter.palette("--meter"), left + 1, BADGE_TOP + 8, Math.ceil((width - 2) * share), 2);
    left += width + 1;
  }
}

export function createExpeditionView(isCalm: () => boolean): ExpeditionView {
  let hanging: Hanging | undefined;
  let steps = 0;

  function hangingFor(map: MapId, layout: Layout): Hanging {
    if (hanging?.layout !== layout) hanging = hang(map, layout);
    return hanging;
  }

  return {
    show(effects, layout, state, event) {
      const { boss } = state.expedition;
      if (event.type === "starWon") {
        effects.burst({
          sprite: WON_STAR,
          ...placeOfCell(layout, state.arena.player.cell),
          count: 8,
          speed: 1.6,
          steps: 40,
        });
      } else if (event.type === "cleared" && boss && !isCalm()) {
        const [sprite] = bossFrames(boss.id).left;
        effects.add({ sprite, ...placeOf(layout, bodyOf(state)), speedY: -2.5, gravity: 0.08, steps: 80 });
      }
    },
    step() {
      steps++;
    },
    spritesAhead(layout, { map, expedition: { boss }, arena, ticksLeft }) {
      const { onLand, finished } = hangingFor(map, layout);
      return [
        // Asking for a texture is what makes it.
        sprite(1, 1, onLand),
        ...[WASP.left, WASP.right, SPITTER, Object.values(CRATES), STAR_ROWS].flat(),
        ...[SHOT, WARNING_DOT, ALARM, BUBBLE, FROST, WON_STAR],
        ...(boss ? Object.values(bossFrames(boss.id)).flat() : []),
        ...meterSprites(layout.width, arena.tuning.targetPercent, ticksLeft, STAR_ROWS[0]),
        finished.sprite,
      ];
    },
    draw(painter, layout, state, land, percent) {
      const { map, expedition, expeditionTuning, phase, frozenTicks } = state;
      const { onLand, finished, caption: captionOf } = hangingFor(map, layout);
      land.draw(painter, layout, onLand);
      const goal = nextStarPercent(state) ?? (expeditionTuning.starPercents.at(-1) as number);
      drawMeter(painter, percent, goal, state.ticksLeft, STAR_ROWS[expedition.stars]);
      if (phase === "cleared") {
        const alpha = clamp((expeditionTuning.revealTicks - frozenTicks - REVEAL_DELAY) / REVEAL_STEPS, 0, 1);
        drawCutout(painter, finished, { alpha });
        const caption = captionOf(text.expedition.maps[map].picture());
        painter.draw(caption, Math.round(layout.width / 2), layout.height - CAPTION_DROP, { alpha });
        return;
      }
      drawBadges(painter, state);
      const bob = isCalm() ? 0 : Math.floor(steps / 30) % 2;
      for (const { cell, power } of expedition.crates) {
        const { x, y } = placeOfCell(layout, cell);
        painter.draw(CRATES[power], x, y - bob);
      }
      drawSpitters(painter, layout, state);
      drawSignal(painter, layout, state);
    },
  };
}
