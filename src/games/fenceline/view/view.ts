import { clamp } from "../../../core/numbers.ts";
import { createEffects } from "../../../platform/art/effects.ts";
import type { Size } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import type { Cabinet } from "../../../platform/scene.ts";
import { percentOf } from "../rules/stage.ts";
import type { Event, Options, State } from "../rules/state.ts";
import { createActors } from "./actors.ts";
import { backdropFor } from "./backdrop.ts";
import { drawFence } from "./fence.ts";
import { createLand } from "./land.ts";
import { type Layout, layOut } from "./layout.ts";
import { drawMeter } from "./meter.ts";
import { drawNotice, type Notice } from "./notice.ts";
import { flourish } from "./reactions.ts";

const PERCENT_A_STEP = 0.6;
const UNROLL_STEPS = 8;

export interface View {
  readonly layout: Layout;
  fit(space: Size): Layout;
  reset(): void;
  show(event: Event): void;
  /** Puts up a signboard, which a new fence takes down early. */
  post(notice: Notice, steps: number, delay?: number): void;
  step(): void;
  /** Returns whether an effect is still running. */
  draw(painter: Painter, blend: number): boolean;
}

export function createView(cabinet: Cabinet<State, Options>): View {
  const land = createLand();
  const actors = createActors(() => cabinet.calm);
  const effects = createEffects(() => cabinet.calm);
  let layout = layOut({ width: 0, height: 0 }, 1);
  let backdrop = backdropFor(layout);
  let shownPercent = 0;
  let steps = 0;
  let posted: { notice: Notice; from: number; until: number } | undefined;

  const percent = (): number => percentOf(cabinet.state.stage, cabinet.state.stage.claimed);

  function drawPosted(painter: Painter): void {
    if (!posted || steps < posted.from || steps >= posted.until) return;
    const unrolled = Math.min(steps - posted.from, posted.until - steps) / UNROLL_STEPS;
    drawNotice(painter, posted.notice, cabinet.calm ? 1 : Math.min(1, unrolled));
  }

  return {
    get layout() {
      return layout;
    },
    fit(space) {
      layout = layOut(space, devicePixelRatio);
      backdrop = backdropFor(layout);
      effects.clear();
      return layout;
    },
    reset() {
      land.reset(cabinet.state.stage.ground);
      actors.reset();
      effects.clear();
      shownPercent = percent();
      posted = undefined;
    },
    show(event) {
      if (event.type === "claimed") land.sweep(event.fence);
      if (event.type === "gnawed") land.refreshAround(event.cell);
      if (event.type === "fenceStarted" && posted) posted.until = Math.min(posted.until, steps + UNROLL_STEPS);
      flourish(effects, layout, event, cabinet.calm);
    },
    post(notice, length, delay = 0) {
      posted = { notice, from: steps + delay, until: steps + delay + length };
    },
    step() {
      steps++;
      land.step();
      actors.step(cabinet.state);
      effects.step();
      shownPercent += clamp(percent() - shownPercent, -PERCENT_A_STEP, PERCENT_A_STEP);
    },
    draw(painter, blend) {
      const { state } = cabinet;
      const { fence, tuning } = state.stage;
      painter.draw(backdrop, layout.width / 2, layout.height / 2);
      land.draw(painter, layout);
      drawMeter(painter, shownPercent, tuning.targetPercent);
      // In play, nothing may hide an enemy.
      if (state.phase !== "cleared") drawPosted(painter);
      if (fence) drawFence(painter, layout, fence);
      actors.draw(painter, layout, state, blend);
      const moving = effects.draw(painter, blend);
      if (state.phase === "cleared") drawPosted(painter);
      return moving;
    },
  };
}
