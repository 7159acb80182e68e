import { clamp, range } from "../../../core/numbers.ts";
import { TICKS_PER_SECOND } from "../../../core/rules.ts";
import { swell } from "../../../platform/art/effects.ts";
import { fittedX } from "../../../platform/art/label.ts";
import type { Point } from "../../../platform/drawing/geometry.ts";
import type { Cabinet } from "../../../platform/scene.ts";
import { plinks, pop, SOUNDS } from "../play/sounds.ts";
import { type Board, type Cell, COLOUR_COUNT, cellX, cellY } from "../rules/board.ts";
import { BOMB, RAINBOW } from "../rules/landing.ts";
import type { Options } from "../rules/options.ts";
import type { Event, State } from "../rules/state.ts";
import { sparkle } from "./bubbles.ts";
import { callOut, MEGA_POP, popName, sunburst } from "./call-outs.ts";
import { atRest, SLIDE_STEPS, TREMBLE_STEPS } from "./cluster.ts";
import { falling, firework, popping } from "./debris.ts";
import type { Layout } from "./layout.ts";
import type { Flight, Stage } from "./stage.ts";

const POP_STEPS_PER_RADIUS = 1.3;
const DROP_DELAY_STEPS = 6;
/** A call-out starts this far below the landing, and so leaves the pops in view. */
const CALL_OUT_DROP = 3.6;
const FIREWORKS = 16;
/** How long the well stays empty after a clear. */
const CELEBRATION_STEPS = 62;

/** The moment at which a bubble lands. `stage.shown` is still the state from before the shot. */
interface Moment {
  stage: Stage;
  layout: Layout;
  cabinet: Cabinet<State, Options>;
  flight: Flight;
}

type Landed = Extract<Event, { type: "landed" }>;

const centreOf = (board: Board, cell: Cell): Point => ({ x: cellX(board, cell), y: cellY(board, cell) });

function scatter({ stage, layout, cabinet }: Moment, { cell, ammo, popped, dropped }: Landed): void {
  const { board } = stage.shown;
  const impact = centreOf(board, cell);
  const reachedAt = ({ x, y }: Point): number =>
    stage.now + Math.hypot(x - impact.x, y - impact.y) * POP_STEPS_PER_RADIUS;
  for (const gone of cabinet.calm ? [...popped, ...dropped] : popped) {
    const place = centreOf(board, gone);
    stage.debris.push(popping(place, gone === cell ? ammo : board.cells[gone], reachedAt(place)));
  }
  if (cabinet.calm || dropped.length === 0) return;
  const falls = dropped.map((gone) => {
    const place = centreOf(board, gone);
    const x = clamp(place.x + (place.x - impact.x) * 0.4 + 3 * (Math.random() - 0.5), 1, layout.wellWidth - 1);
    return falling(place, board.cells[gone], reachedAt(place) + DROP_DELAY_STEPS, { x, y: layout.groundY - 0.8 });
  });
  stage.debris.push(...falls);
  const firstDown = Math.min(...falls.map(({ burstsAt }) => burstsAt));
  cabinet.play(plinks(falls.length, (firstDown - stage.now) / TICKS_PER_SECOND));
}

function showLanding(moment: Moment, landed: Landed): void {
  const { stage, layout, cabinet, flight } = moment;
  const { popped, ammo, points } = landed;
  const impact = centreOf(stage.shown.board, landed.cell);
  stage.motion = { ...atRest(), impact, impactAt: stage.now };
  if (popped.length === 0) {
    cabinet.play(SOUNDS.land);
    return;
  }
  scatter(moment, landed);
  const name = popName(popped.length);
  const label = callOut(name, `+${points}`);
  const place = { x: fittedX(label, impact.x, layout.wellWidth), y: impact.y + CALL_OUT_DROP };
  stage.effects.float(label, place, 1.6, 2);
  cabinet.announce(`${name}, ${points} points`);
  cabinet.play(pop(popped.length, flight.after.streak));
  cabinet.vibrate(popped.length >= MEGA_POP ? 35 : 12);
  if (popped.length >= MEGA_POP) {
    cabinet.play(SOUNDS.megaPop);
    stage.effects.burst({ sprite: sparkle, ...impact, count: 12, speed: 0.26, gravity: 0.008, steps: 30 });
  }
  if (ammo === BOMB) {
    cabinet.play(SOUNDS.blast);
    stage.motion.trembleAt = stage.now;
  }
}

function celebrate({ stage, layout, cabinet, flight: { after } }: Moment): void {
  const { wellWidth, dangerY } = layout;
  const centre = { x: wellWidth / 2, y: dangerY * 0.55 };
  const headline = after.outcome ? "SOLVED!" : "CLEARED!";
  if (!cabinet.calm) stage.effects.add({ sprite: sunburst, ...centre, delay: 16, steps: 54, spin: 0.012, size: swell });
  stage.effects.confetti({ width: wellWidth, height: layout.groundY }, 12);
  stage.effects.float(callOut(headline, `+${after.tuning.points.clear}`), { ...centre, y: centre.y + 1.3 }, 0.6, 20);
  for (const index of range(cabinet.calm ? 0 : FIREWORKS)) {
    const place = { x: 2 + Math.random() * (wellWidth - 4), y: 2 + Math.random() * (dangerY - 6) };
    stage.debris.push(firework(place, index % COLOUR_COUNT, stage.now + 14 + index * 3));
  }
  cabinet.play(SOUNDS.levelUp);
  cabinet.vibrate(80);
  if (after.outcome) return;
  stage.motion.enterAt = stage.now + CELEBRATION_STEPS;
  stage.effects.float(callOut(`LEVEL ${after.level}`), { x: centre.x, y: dangerY - 3 }, 1, CELEBRATION_STEPS + 8);
  cabinet.announce(`Board cleared. Level ${after.level}.`);
}

function showEvent(moment: Moment, event: Event): void {
  const { stage, layout, cabinet } = moment;
  switch (event.type) {
    case "landed":
      showLanding(moment, event);
      break;
    case "earned": {
      const name = event.special === RAINBOW ? "RAINBOW" : "BOMB";
      stage.effects.float(callOut("", name), { x: layout.shooter.x, y: layout.dangerY - 1.5 }, 1.5, 10);
      stage.effects.burst({ sprite: sparkle, ...layout.shooter, count: 14, speed: 0.22, steps: 26, delay: 10 });
      cabinet.play(SOUNDS.special);
      cabinet.announce(`${name} loaded`);
      break;
    }
    case "lowered":
      stage.motion.trembleAt = stage.now + 2;
      stage.motion.slideAt = stage.now + TREMBLE_STEPS;
      cabinet.play(SOUNDS.newRow);
      cabinet.vibrate(45);
      cabinet.announce("The bubbles came down a row");
      break;
    case "cleared":
      celebrate(moment);
      break;
    case "lost":
      stage.motion.stoneAt = Math.max(stage.now + 10, stage.motion.slideAt + SLIDE_STEPS);
      stage.motion.trembleAt = Math.max(stage.now, stage.motion.trembleAt);
      cabinet.play(SOUNDS.gameOver);
      cabinet.vibrate(200);
      break;
  }
}

/** Ends the flight, and starts all that follows from it. */
export function showImpact(moment: Moment): void {
  const { stage, cabinet, flight } = moment;
  for (const event of flight.events) showEvent(moment, event);
  if (flight.after.countdown === 1 && stage.shown.countdown > 1 && !flight.after.outcome) {
    stage.motion.trembleAt = stage.now + 6;
    cabinet.play(SOUNDS.warning);
  }
  if (cabinet.calm) stage.motion = atRest();
  stage.shown = flight.after;
  stage.flight = undefined;
}
