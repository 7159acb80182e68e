import { ticksIn } from "../../../core/rules.ts";
import { createEffects } from "../../../platform/art/effects.ts";
import type { Player, Seat } from "../../../platform/cabinet.ts";
import { drawCutout } from "../../../platform/drawing/cutout.ts";
import { progress } from "../../../platform/drawing/easing.ts";
import { shifted } from "../../../platform/drawing/shifted.ts";
import type { Scene } from "../../../platform/scene.ts";
import { speedNumber } from "../rules/actions.ts";
import { type Event, isOver, type State } from "../rules/state.ts";
import { FIELD } from "../rules/tuning.ts";
import { text } from "../text/en.ts";
import { drawActors } from "./actors.ts";
import { balloonSprites, COLOURS } from "./balloon-art.ts";
import { type Booth, buildBooth } from "./booth.ts";
import { burstSprites } from "./burst-art.ts";
import { drawClock } from "./clock.ts";
import { createGauges, type Gauges } from "./gauges.ts";
import { type Layout, layOut } from "./layout.ts";
import { createNews, placeOf } from "./news.ts";
import { showCatch, showEscape, showPop, sparkle } from "./reactions.ts";
import { drawThumbPads } from "./thumb-pads.ts";

const RECOIL = { steps: 9, depth: 7 };
const SHAKE = { steps: 18, reach: 7 };
const COMBO_KICK_STEPS = 6;
/** Levels soon pass every second or two, so a level is named only after this long without one. */
const LEVEL_NOTE_STEPS = ticksIn(8);

export interface View extends Pick<Scene<Event>, "layout" | "reset" | "show" | "step" | "draw" | "spritesAhead"> {
  toFieldX(canvasX: number): number;
}

const longAgo = (): Record<"shot" | "pop" | "jolt" | "levelNote", number> => {
  const step = Number.NEGATIVE_INFINITY;
  return { shot: step, pop: step, jolt: step, levelNote: step };
};

export function createView(seat: Seat<State, unknown>, player: Player): View {
  const effects = createEffects(() => player.calm);
  const news = createNews();
  let layout: Layout;
  let booth: Booth;
  let gauges: Gauges;
  let now = 0;
  /** The step at which each of these last happened. */
  let last = longAgo();

  function show(event: Event): void {
    switch (event.type) {
      case "shot":
        last.shot = now;
        break;
      case "gear":
        news.post("speed", text.canvas.speed({ speed: speedNumber(event.gear) }), now);
        break;
      case "pop":
        last.pop = now;
        showPop(effects, seat.state, event.balloon, event.points, player.calm);
        break;
      case "level":
        if (now - last.levelNote < LEVEL_NOTE_STEPS) break;
        last.levelNote = now;
        news.post("level", text.canvas.level({ level: event.level }), now);
        break;
      case "comboTier":
        news.post("combo", text.canvas.comboTier({ multiplier: event.multiplier }), now);
        sparkle(effects, "--fair-spark", placeOf("combo"), 10);
        break;
      case "milestone":
        news.post(
          "milestone",
          text.canvas[event.gaveLife ? "milestoneWithLife" : "milestone"]({ count: event.score }),
          now,
        );
        sparkle(effects, "--power-life", placeOf("milestone"), 16);
        break;
      case "escape":
        if (event.cost === "life") last.jolt = now;
        showEscape(effects, event.balloon, event.cost, player.calm);
        break;
      case "clock":
        if (event.seconds === 0) effects.confetti(FIELD);
        break;
      case "catch":
        if (event.gift.power === "bomb") last.jolt = now;
        news.post("power", text.powers[event.gift.power](), now);
        showCatch(effects, event.gift);
        break;
    }
  }

  return {
    toFieldX: (canvasX) => canvasX - layout.side,
    layout(space) {
      layout = layOut(space);
      booth = buildBooth(layout);
      gauges = createGauges(layout, seat.state.tuning);
      return layout;
    },
    spritesAhead() {
      const radii = Object.values(seat.state.tuning.sizes).map(({ radius }) => radius);
      return [...balloonSprites(radii), ...burstSprites(radii, COLOURS), ...gauges.sprites()];
    },
    reset() {
      effects.clear();
      news.clear();
      last = longAgo();
    },
    show: (events) => events.forEach(show),
    step() {
      now++;
      effects.step();
    },
    draw(painter, blend) {
      const { state } = seat;
      const { calm } = player;
      const over = isOver(state);
      /** From 1 as something happens, to 0 once `steps` have passed. */
      const fading = (since: number, steps: number): number => 1 - progress(now + blend, since + 1, steps);
      const field = shifted(painter, layout.side, layout.above);
      // The scenery stays still, because moving it would repaint the whole canvas.
      const shake = calm ? 0 : SHAKE.reach * fading(last.jolt, SHAKE.steps) * Math.sin((now + blend) * 1.3);

      drawCutout(field, booth.backdrop);
      drawActors(shifted(field, shake, 0), state, over ? 1 : blend, RECOIL.depth * fading(last.shot, RECOIL.steps));
      drawCutout(field, booth.awning);
      drawCutout(field, booth.counter);
      drawClock(field, layout, state, calm);
      gauges.draw(field, state, calm ? 0 : fading(last.pop, COMBO_KICK_STEPS));
      const steersByHalves = player.device === "touch" && player.preference("steering") === "halves";
      if (steersByHalves && !seat.watching) drawThumbPads(field, layout, state.shooter);
      const lively = effects.draw(field, blend);
      if (!over) news.draw(field, now + blend, calm);
      return lively || !over;
    },
  };
}
