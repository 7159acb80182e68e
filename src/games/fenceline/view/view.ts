import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { clamp } from "../../../core/numbers.ts";
import { createEffects } from "../../../platform/art/effects.ts";
import type { Seat } from "../../../platform/cabinet.ts";
import type { Size } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import type { Sprite } from "../../../platform/drawing/sprite.ts";
import { percentOf } from "../rules/arena.ts";
import { isExpedition } from "../rules/expedition/tuning.ts";
import type { Event, State } from "../rules/state.ts";
import { ACTOR_SPRITES, createActors } from "./actors.ts";
import { backdropFor } from "./backdrop.ts";
import { createExpeditionView } from "./expedition-view.ts";
import { drawFence } from "./fence.ts";
import { FLOURISH_SPRITES, flourish } from "./flourish.ts";
import { createLand } from "./land.ts";
import { type Layout, layOut } from "./layout.ts";
import { drawMeter, meterSprites } from "./meter.ts";
import { drawSignboard, layOutNotice, type Notice, type Signboard } from "./notice.ts";
import { overgrowthOf } from "./overgrowth.ts";

const PERCENT_A_STEP = 0.6;
const UNROLL_STEPS = 8;

export interface View {
  readonly layout: Layout;
  fit(space: Size): Layout;
  reset(): void;
  show(event: Event): void;
  /** Puts up a signboard, which a new fence takes down early. It is worded again if the language changes. */
  putUp(notice: () => Notice, steps: number, delay?: number): void;
  step(): void;
  spritesAhead(): Sprite[];
  /** Returns whether an effect is still running. */
  draw(painter: Painter, blend: number): boolean;
}

export function createView(seat: Seat<State, unknown>, isCalm: () => boolean): View {
  const land = createLand();
  const actors = createActors(isCalm);
  const effects = createEffects(isCalm);
  const expeditionView = createExpeditionView(isCalm);
  let layout = layOut({ width: 0, height: 0 }, 1);
  let backdrop = backdropFor(layout);
  const fieldWidth = signal(layout.width);
  let shownPercent = 0;
  let steps = 0;
  let sign: { board: ReadonlySignal<Signboard>; from: number; until: number } | undefined;

  const percent = (): number => percentOf(seat.state.arena, seat.state.arena.claimed);

  function drawSign(painter: Painter): void {
    if (!sign || steps < sign.from || steps >= sign.until) return;
    const unrolled = Math.min(steps - sign.from, sign.until - steps) / UNROLL_STEPS;
    drawSignboard(painter, sign.board.value, isCalm() ? 1 : Math.min(1, unrolled));
  }

  return {
    get layout() {
      return layout;
    },
    fit(space) {
      layout = layOut(space, devicePixelRatio);
      fieldWidth.value = layout.width;
      backdrop = backdropFor(layout);
      effects.clear();
      return layout;
    },
    reset() {
      const { state } = seat;
      land.reset(state.arena.ground, isExpedition(state) ? overgrowthOf(state.map) : undefined);
      actors.reset();
      effects.clear();
      shownPercent = percent();
      sign = undefined;
    },
    show(event) {
      if (event.type === "claimed") land.sweep(event.fence);
      if (event.type === "gnawed") land.refreshAround(event.cell);
      if (event.type === "scorched") event.cells.forEach(land.refreshAround);
      if (event.type === "fenceStarted" && sign) sign.until = Math.min(sign.until, steps + UNROLL_STEPS);
      if (event.type === "cleared") sign = undefined;
      flourish(effects, layout, event, isCalm());
      if (isExpedition(seat.state)) expeditionView.show(effects, layout, seat.state, event);
    },
    putUp(notice, length, delay = 0) {
      const board = computed(() => layOutNotice(notice(), fieldWidth.value));
      sign = { board, from: steps + delay, until: steps + delay + length };
    },
    step() {
      steps++;
      land.step();
      actors.step(seat.state);
      expeditionView.step();
      effects.step();
      shownPercent += clamp(percent() - shownPercent, -PERCENT_A_STEP, PERCENT_A_STEP);
    },
    spritesAhead() {
      const { state } = seat;
      const modesOwn = isExpedition(state)
        ? expeditionView.spritesAhead(layout, state)
        : meterSprites(layout.width, state.arena.tuning.targetPercent, state.ticksLeft);
      const signRows = sign?.board.peek().rows.map(({ letters }) => letters) ?? [];
      return [...signRows, ...ACTOR_SPRITES, ...FLOURISH_SPRITES, ...modesOwn];
    },
    draw(painter, blend) {
      const { state } = seat;
      const { fence, tuning } = state.arena;
      painter.draw(backdrop, layout.width / 2, layout.height / 2);
      if (isExpedition(state)) expeditionView.draw(painter, layout, state, land, shownPercent);
      else {
        land.draw(painter, layout);
        drawMeter(painter, shownPercent, tuning.targetPercent, state.ticksLeft);
      }
      // In play, nothing may hide an enemy.
      if (state.phase !== "cleared") drawSign(painter);
      if (fence) drawFence(painter, layout, fence);
      actors.draw(painter, layout, state, blend);
      const moving = effects.draw(painter, blend);
      if (state.phase === "cleared") drawSign(painter);
      return moving;
    },
  };
}
