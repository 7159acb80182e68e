import { TICKS_PER_SECOND } from "../../../core/rules.ts";
import type { Feedback } from "../../../platform/cabinet.ts";
import type { Event, State } from "../rules/state.ts";
import { duelOf, ticksToSelfFire } from "../rules/versus.ts";
import { text } from "../text/en.ts";
import { sparkle } from "../view/bubbles.ts";
import { TREMBLE_STEPS } from "../view/cluster.ts";
import type { Display } from "../view/display.ts";
import { RACK_HEIGHT } from "../view/layout.ts";
import { HURRY_TICKS, heartbeatTicks, isInDanger } from "../view/peril.ts";
import { attack, SOUNDS } from "./sounds.ts";

/** A seat in versus, as it is now. Unlike a landing, none of this waits for a bubble in flight. */
export interface DuelMoment {
  display: Display;
  state: State;
  feedback: Feedback;
  calm: boolean;
  /** Alarms are for the seat's own player: another's would be taken for theirs. */
  hasPlayer: boolean;
}

type News = Extract<Event, { type: "sent" | "arrived" | "warned" }>;

export const isNews = (event: Event): event is News =>
  event.type === "sent" || event.type === "arrived" || event.type === "warned";

export function showNews({ display, state, feedback, hasPlayer }: DuelMoment, event: News): void {
  const { incoming, warnedRows, tuning } = duelOf(state);
  if (event.type === "arrived") {
    const lastSocket = (incoming - 1) % tuning.bubblesPerRow;
    const place = { x: 1 + 2 * lastSocket, y: -RACK_HEIGHT / 2 };
    display.effects.burst({ sprite: sparkle, ...place, count: 5, speed: 0.16, steps: 14 });
  }
  if (!hasPlayer) return;
  if (event.type === "sent") feedback.play(attack(event.bubbles));
  else if (event.type === "arrived") feedback.play(SOUNDS.arrival);
  else {
    feedback.play(SOUNDS.siren);
    feedback.vibrate(25);
    feedback.announce(text.announcements.rowsComing({ count: warnedRows }));
  }
}

/** What follows from time alone: the shudder before a row, the heartbeat, and the count to a self-fired shot. */
export function showTime({ display, state, feedback, calm, hasPlayer }: DuelMoment): void {
  const duel = duelOf(state);
  // Steps go on without ticks once the other seat is knocked out.
  if (state.outcome || duel.ticks === display.lastTick) return;
  display.lastTick = duel.ticks;
  if (!calm && duel.warnedRows > 0 && duel.rowAt - duel.ticks === TREMBLE_STEPS) display.motion.trembleAt = display.now;
  if (!hasPlayer) return;
  const isEndangered = isInDanger(state);
  if (isEndangered && !display.wasInDanger) feedback.announce(text.announcements.danger());
  display.wasInDanger = isEndangered;
  if (isEndangered && duel.ticks % heartbeatTicks(state) === 0) feedback.play(SOUNDS.heartbeat);
  const ticksLeft = ticksToSelfFire(duel);
  if (ticksLeft <= HURRY_TICKS && ticksLeft % TICKS_PER_SECOND === 0) feedback.play(SOUNDS.hurry);
}
