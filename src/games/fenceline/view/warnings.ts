import { range } from "../../../core/numbers.ts";
import { TURN } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { bodyOf, waysOfAttack } from "../rules/expedition/boss.ts";
import { CROSS, moveShot, shotFrom, type Way } from "../rules/expedition/shots.ts";
import type { ExpeditionState } from "../rules/expedition/tuning.ts";
import { cellUnder } from "../rules/pterodactyl.ts";
import { SPITTER } from "./enemy-art.ts";
import { ALARM, WARNING_DOT } from "./expedition-art.ts";
import { type Layout, METER_HEIGHT, placeOf, placeOfCell } from "./layout.ts";

const TICKS_A_DOT = 8;
const RING_DOTS = 20;
const ALARM_LIFT = 24;

/** Dots the line that a shot will take, as far as the ground lets it. */
function drawLine(painter: Painter, layout: Layout, state: ExpeditionState, from: number, way: Way): void {
  const shot = shotFrom(from, way, state.expeditionTuning.shotSpeed);
  for (let tick = 1; moveShot(state.arena.ground, shot); tick++) {
    if (tick % TICKS_A_DOT > 0) continue;
    const { x, y } = placeOf(layout, shot);
    painter.draw(WARNING_DOT, x, y);
  }
}

export function drawSpitters(painter: Painter, layout: Layout, state: ExpeditionState): void {
  for (const { cell, waitTicks } of state.expedition.spitters) {
    const isSwollen = waitTicks <= state.expeditionTuning.spitWarningTicks;
    if (isSwollen) for (const way of CROSS) drawLine(painter, layout, state, cell, way);
    const { x, y } = placeOfCell(layout, cell);
    painter.draw(SPITTER[Number(isSwollen)], x, y + 1);
  }
}

/** Shows just where a boss that is signalling will strike. */
export function drawSignal(painter: Painter, layout: Layout, state: ExpeditionState): void {
  const { boss } = state.expedition;
  if (boss?.doing !== "signalling") return;
  const body = bodyOf(state);
  const { x, y } = placeOf(layout, body);
  for (const way of waysOfAttack(state, boss)) drawLine(painter, layout, state, cellUnder(body), way);
  const radius = state.expeditionTuning.scorchRadius * layout.cellSize;
  for (const dot of boss.id === "dragon" ? range(RING_DOTS) : []) {
    const angle = (TURN * dot) / RING_DOTS;
    painter.draw(WARNING_DOT, x + radius * Math.cos(angle), y + radius * Math.sin(angle));
  }
  painter.draw(ALARM, x, y - ALARM_LIFT > METER_HEIGHT ? y - ALARM_LIFT : y + ALARM_LIFT);
}
