import { createEffects, type Effects } from "../../../platform/art/effects.ts";
import type { Player, Seat } from "../../../platform/cabinet.ts";
import { drawCutout } from "../../../platform/drawing/cutout.ts";
import { progress } from "../../../platform/drawing/easing.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { shifted } from "../../../platform/drawing/shifted.ts";
import type { Sprite } from "../../../platform/drawing/sprite.ts";
import type { Scene } from "../../../platform/scene.ts";
import { speedNumber } from "../rules/actions.ts";
import type { Tally } from "../rules/scoring.ts";
import type { Event, Steerable } from "../rules/state.ts";
import { text } from "../text/en.ts";
import { type Booth, buildBooth, type Scenery } from "./booth.ts";
import { type ComboMeter, createComboMeter } from "./combo-meter.ts";
import { type Layout, layOut } from "./layout.ts";
import { createNews, placeOf, type Topic } from "./news.ts";
import { reactionSprites, sparkle } from "./reactions.ts";
import { drawThumbPads, LIT_PADS } from "./thumb-pads.ts";

const RECOIL = { steps: 9, depth: 7 };
const SHAKE = { steps: 18, reach: 7 };
const COMBO_KICK_STEPS = 6;

export interface View<Shown>
  extends Required<Pick<Scene<Shown>, "layout" | "reset" | "show" | "step" | "draw" | "spritesAhead">> {
  toFieldX(canvasX: number): number;
}

/** What a mode can do to its frame. */
export interface Stagehand {
  effects: Effects;
  post(topic: Topic, line: string): void;
  jolt(): void;
  /** How many steps have passed. */
  now(): number;
}

/** What one mode shows inside the booth. Its painters' origin is the field's. */
export interface Attraction<Shown> {
  scenery(): Scenery;
  isOver(): boolean;
  react(event: Shown): void;
  drawActors(painter: Painter, blend: number, recoil: number): void;
  /** All that lies in front of the booth. */
  drawGauges(painter: Painter, layout: Layout, blend: number): void;
  sprites(layout: Layout): Sprite[];
}

/** The events that every mode has, and shows alike. */
type Common = Extract<Event, { type: "gear" | "comboTier" }> | { type: "shot" | "pop" };

const longAgo = (): Record<"shot" | "pop" | "jolt", number> => {
  const step = Number.NEGATIVE_INFINITY;
  return { shot: step, pop: step, jolt: step };
};

/** The booth, the combo meter, the effects and the news, around one mode's attraction. */
export function createFrame<Shown extends { type: string }>(
  seat: Seat<Steerable & Tally, unknown>,
  player: Player,
  createAttraction: (stagehand: Stagehand) => Attraction<Shown>,
): View<Shown> {
  const effects = createEffects(() => player.calm);
  const news = createNews();
  let layout: Layout;
  let booth: Booth;
  let meter: ComboMeter;
  let now = 0;
  /** The step at which each of these last happened. */
  let last = longAgo();

  const post = (topic: Topic, line: string): void => news.post(topic, line, now);
  const attraction = createAttraction({
    effects,
    post,
    now: () => now,
    jolt() {
      last.jolt = now;
    },
  });

  function react(event: Common): void {
    if (event.type === "shot" || event.type === "pop") last[event.type] = now;
    if (event.type === "gear") post("speed", text.canvas.speed({ speed: speedNumber(event.gear) }));
    if (event.type === "comboTier") {
      post("combo", text.canvas.comboTier({ multiplier: event.multiplier }));
      sparkle(effects, "--fair-spark", placeOf("combo"), 10);
    }
  }

  return {
    toFieldX: (canvasX) => canvasX - layout.side,
    layout(space) {
      layout = layOut(space);
      booth = buildBooth(layout, attraction.scenery());
      meter = createComboMeter(layout, seat.state.tuning);
      return layout;
    },
    spritesAhead: () => [...LIT_PADS, ...meter.sprites(), ...reactionSprites(), ...attraction.sprites(layout)],
    reset() {
      effects.clear();
      news.clear();
      last = longAgo();
    },
    show(events) {
      for (const event of events) {
        react(event as Common);
        attraction.react(event);
      }
    },
    step() {
      now++;
      effects.step();
    },
    draw(painter, blend) {
      const { shooter, combo } = seat.state;
      const { calm } = player;
      const over = attraction.isOver();
      if (booth.scenery !== attraction.scenery()) booth = buildBooth(layout, attraction.scenery());
      /** From 1 as something happens, to 0 once `steps` have passed. */
      const fading = (since: number, steps: number): number => 1 - progress(now + blend, since + 1, steps);
      const field = shifted(painter, layout.side, layout.above);
      // The scenery stays still, because moving it would repaint the whole canvas.
      const shake = calm ? 0 : SHAKE.reach * fading(last.jolt, SHAKE.steps) * Math.sin((now + blend) * 1.3);

      drawCutout(field, booth.backdrop);
      attraction.drawActors(shifted(field, shake, 0), over ? 1 : blend, RECOIL.depth * fading(last.shot, RECOIL.steps));
      drawCutout(field, booth.awning);
      drawCutout(field, booth.counter);
      meter.draw(field, combo, calm ? 0 : fading(last.pop, COMBO_KICK_STEPS));
      attraction.drawGauges(field, layout, blend);
      const steersByHalves = player.device === "touch" && player.preference("steering") === "halves";
      if (steersByHalves && !seat.watching) drawThumbPads(field, layout, shooter);
      const lively = effects.draw(field, blend);
      if (!over) news.draw(field, now + blend, calm);
      return lively || !over;
    },
  };
}
