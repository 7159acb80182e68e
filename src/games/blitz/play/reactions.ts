import { clamp, range } from "../../../core/numbers.ts";
import { TICKS_PER_SECOND } from "../../../core/rules.ts";
import { swell } from "../../../platform/art/effects.ts";
import { fittedX } from "../../../platform/art/label.ts";
import type { Feedback } from "../../../platform/cabinet.ts";
import type { Point } from "../../../platform/drawing/geometry.ts";
import type { Sprite } from "../../../platform/drawing/sprite.ts";
import { later } from "../../../platform/sound/phrases.ts";
import { type Board, type Cell, COLOUR_COUNT, cellX, cellY } from "../rules/board.ts";
import { BOMB, RAINBOW } from "../rules/landing.ts";
import type { Event, State } from "../rules/state.ts";
import { bubblesSent } from "../rules/versus.ts";
import { text } from "../text/en.ts";
import { sparkle } from "../view/bubbles.ts";
import { callOut, sunburst } from "../view/call-outs.ts";
import { atRest, SLIDE_STEPS, TREMBLE_STEPS } from "../view/cluster.ts";
import { falling, firework, popping } from "../view/debris.ts";
import type { Display } from "../view/display.ts";
import type { Layout } from "../view/layout.ts";
import { plinks, pop, SOUNDS } from "./sounds.ts";

const GREAT_POP = 4;
const MEGA_POP = 6;
const POP_STEPS_PER_RADIUS = 1.3;
const DROP_DELAY_STEPS = 6;
/** A call-out starts this far below the landing, and so leaves the pops in view. */
const CALL_OUT_DROP = 3.6;
const FIREWORKS = 16;
/** How long the well stays empty after a clear. */
const CELEBRATION_STEPS = 62;
/** Versus does not wait. */
const REFILL_STEPS = 8;
/** From one call-out down to the next, and the wait between them. */
const CALL_OUT_SPACING = 3.4;
const CALL_OUT_GAP_STEPS = 12;

/** The moment at which a bubble lands, or in versus a row. `display.shown` is still the state from before. */
interface Moment {
  display: Display;
  layout: Layout;
  feedback: Feedback;
  /** Whether the player asked for reduced motion. */
  calm: boolean;
  /** The state once all of `events` have happened. */
  after: State;
  events: readonly Event[];
}

type Landed = Extract<Event, { type: "landed" }>;

const centreOf = (board: Board, cell: Cell): Point => ({ x: cellX(board, cell), y: cellY(board, cell) });

function scatter({ display, layout, feedback, calm }: Moment, { cell, ammo, popped, dropped }: Landed): void {
  const { board } = display.shown;
  const impact = centreOf(board, cell);
  const reachedAt = ({ x, y }: Point): number =>
    display.now + Math.hypot(x - impact.x, y - impact.y) * POP_STEPS_PER_RADIUS;
  for (const gone of calm ? [...popped, ...dropped] : popped) {
    const place = centreOf(board, gone);
    display.debris.push(popping(place, gone === cell ? ammo : board.cells[gone], reachedAt(place)));
  }
  if (calm || dropped.length === 0) return;
  const falls = dropped.map((gone) => {
    const place = centreOf(board, gone);
    const x = clamp(place.x + (place.x - impact.x) * 0.4 + 3 * (Math.random() - 0.5), 1, layout.wellWidth - 1);
    return falling(place, board.cells[gone], reachedAt(place) + DROP_DELAY_STEPS, { x, y: layout.groundY - 0.8 });
  });
  display.debris.push(...falls);
  const firstDown = Math.min(...falls.map(({ burstsAt }) => burstsAt));
  feedback.play(plinks(falls.length, (firstDown - display.now) / TICKS_PER_SECOND));
}

/** `line` counts down from the first call-out of a landing. */
function floatBelow({ display, layout }: Moment, label: Sprite, line: number): void {
  if (layout.isMiniature) return;
  const { x, y } = display.motion.impact;
  const place = {
    x: fittedX(label, x, layout.wellWidth),
    y: Math.min(y, layout.dangerY - 8) + CALL_OUT_DROP + line * CALL_OUT_SPACING,
  };
  display.effects.float(label, place, 1.6, 2 + line * CALL_OUT_GAP_STEPS);
}

/** In versus a pop is worth what it sends, and one that sends nothing is not called out. */
function wordsFor(
  { duel }: State,
  { popped, dropped, points }: Landed,
  headline: string,
): [string, string?] | undefined {
  if (!duel) return points > 0 ? [headline, text.callOuts.points({ points })] : undefined;
  const count = bubblesSent(duel.tuning, popped.length + dropped.length, false);
  return count > 0 ? [text.duel.sends({ count })] : undefined;
}

function showExtra(moment: Moment, event: Extract<Event, { type: "bigDrop" | "bankShot" }>): void {
  const { type, points } = event;
  const line = moment.events.indexOf(event);
  floatBelow(moment, callOut("extra", text.callOuts[type](), text.callOuts.points({ points })), line);
  moment.feedback.play(later(SOUNDS[type], (line * CALL_OUT_GAP_STEPS) / TICKS_PER_SECOND));
  moment.feedback.announce(text.announcements[type]({ count: points }));
}

function showLanding(moment: Moment, landed: Landed): void {
  const { display, feedback, after } = moment;
  const { popped, ammo, points } = landed;
  const impact = centreOf(display.shown.board, landed.cell);
  display.motion = { ...atRest(), impact, impactAt: display.now };
  if (popped.length === 0) {
    feedback.play(SOUNDS.land);
    return;
  }
  scatter(moment, landed);
  const kind = popped.length >= MEGA_POP ? "megaPop" : popped.length >= GREAT_POP ? "greatPop" : "pop";
  const words = wordsFor(after, landed, text.callOuts[kind]());
  if (words) floatBelow(moment, callOut(kind, ...words), 0);
  if (!after.duel) feedback.announce(text.announcements[kind]({ count: points }));
  feedback.play(pop(popped.length, after.streak));
  feedback.vibrate(kind === "megaPop" ? 35 : 12);
  if (kind === "megaPop") {
    feedback.play(SOUNDS.megaPop);
    display.effects.burst({ sprite: sparkle, ...impact, count: 12, speed: 0.26, gravity: 0.008, steps: 30 });
  }
  if (ammo === BOMB) {
    feedback.play(SOUNDS.blast);
    display.motion.trembleAt = display.now;
  }
}

function refill({ display, layout, feedback }: Moment, count: number): void {
  const label = callOut("news", text.callOuts.cleared(), text.duel.sendsMore({ count }));
  display.effects.float(label, { x: layout.wellWidth / 2, y: layout.dangerY * 0.72 }, 1);
  display.motion.enterAt = display.now + REFILL_STEPS;
  feedback.play(SOUNDS.special);
  feedback.announce(text.announcements.refilled());
}

function celebrate({ display, layout, feedback, calm, after }: Moment): void {
  const { wellWidth, dangerY } = layout;
  const centre = { x: wellWidth / 2, y: dangerY * 0.55 };
  const headline = after.outcome === "won" ? text.callOuts.solved() : text.callOuts.cleared();
  const label = callOut("news", headline, text.callOuts.points({ points: after.tuning.points.clear }));
  if (!calm) display.effects.add({ sprite: sunburst, ...centre, delay: 16, steps: 54, spin: 0.012, size: swell });
  display.effects.confetti({ width: wellWidth, height: layout.groundY }, 12);
  display.effects.float(label, { ...centre, y: centre.y + 1.3 }, 0.6, 20);
  for (const index of range(calm ? 0 : FIREWORKS)) {
    const place = { x: 2 + Math.random() * (wellWidth - 4), y: 2 + Math.random() * (dangerY - 6) };
    display.debris.push(firework(place, index % COLOUR_COUNT, display.now + 14 + index * 3));
  }
  feedback.play(SOUNDS.levelUp);
  feedback.vibrate(80);
  if (after.outcome === "won") return;
  display.motion.enterAt = display.now + CELEBRATION_STEPS;
  if (after.mode === "sprint") {
    feedback.announce(text.announcements.refilled());
    return;
  }
  const nextLevel = callOut("news", text.callOuts.level({ level: after.level }));
  display.effects.float(nextLevel, { x: centre.x, y: dangerY - 3 }, 1, CELEBRATION_STEPS + 8);
  feedback.announce(text.announcements.cleared({ level: after.level }));
}

function showEvent(moment: Moment, event: Event): void {
  const { display, layout, feedback, after } = moment;
  switch (event.type) {
    case "landed":
      showLanding(moment, event);
      break;
    case "bigDrop":
    case "bankShot":
      showExtra(moment, event);
      break;
    case "earned": {
      const special = event.special === RAINBOW ? "rainbow" : "bomb";
      const label = callOut("news", "", text.callOuts[special]());
      display.effects.float(label, { x: layout.shooter.x, y: layout.dangerY - 1.5 }, 1.5, 10);
      display.effects.burst({ sprite: sparkle, ...layout.shooter, count: 14, speed: 0.22, steps: 26, delay: 10 });
      feedback.play(SOUNDS.special);
      feedback.announce(text.announcements[special]());
      break;
    }
    case "lowered":
      // In versus the board has trembled already, during the warning.
      if (!after.duel) display.motion.trembleAt = display.now + 2;
      display.motion.slideAt = display.now + (after.duel ? 0 : TREMBLE_STEPS);
      feedback.play(after.duel ? SOUNDS.slam : SOUNDS.newRow);
      feedback.vibrate(45);
      feedback.announce(text.announcements.lowered());
      break;
    case "cleared":
      if (after.duel) refill(moment, after.duel.tuning.sentForClear);
      else celebrate(moment);
      break;
    case "outOfShots":
      display.effects.float(
        callOut("news", text.callOuts.finish()),
        { x: layout.wellWidth / 2, y: layout.dangerY * 0.3 },
        1,
        24,
      );
      feedback.play(SOUNDS.finish);
      break;
    case "lost":
      display.motion.stoneAt = Math.max(display.now + 10, display.motion.slideAt + SLIDE_STEPS);
      display.motion.trembleAt = Math.max(display.now, display.motion.trembleAt);
      feedback.play(after.duel ? SOUNDS.crack : SOUNDS.gameOver);
      feedback.vibrate(200);
      break;
  }
}

/** Ends the flight, and starts all that follows from it. */
export function showImpact(moment: Moment): void {
  const { display, feedback, calm, after, events } = moment;
  for (const event of events) showEvent(moment, event);
  if (after.countdown === 1 && display.shown.countdown > 1 && !after.outcome) {
    display.motion.trembleAt = display.now + 6;
    feedback.play(SOUNDS.warning);
  }
  if (calm) display.motion = atRest();
  display.shown = after;
  display.flight = undefined;
}
