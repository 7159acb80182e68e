import { fittedX } from "../../../platform/art/label.ts";
import { drawCutout } from "../../../platform/drawing/cutout.ts";
import type { Point } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { shifted } from "../../../platform/drawing/shifted.ts";
import { spriteFamily } from "../../../platform/drawing/sprite.ts";
import { ROW_HEIGHT, spareRows } from "../rules/board.ts";
import { isBanked, shotsLeft } from "../rules/rules.ts";
import type { State } from "../rules/state.ts";
import { text } from "../text/en.ts";
import { ammoSprites, trailSprites } from "./bubbles.ts";
import { callOut } from "./call-outs.ts";
import { drawCeiling, warningGlow } from "./ceiling.ts";
import { drawCluster, ENTER_STEPS, motionEnd, slideLift } from "./cluster.ts";
import { drawDebris } from "./debris.ts";
import { createDials } from "./dials.ts";
import type { Display, Flight } from "./display.ts";
import { drawGuide, drawGuideStub, drawHint, type GuideLength, guideFor, pointAlong } from "./guide.ts";
import { drawAmmo, drawBarrel, drawDish, RECOIL_STEPS } from "./launcher.ts";
import type { Layout } from "./layout.ts";
import { drawDanger, drawKnockout, drawSelfFire, heartbeatTicks } from "./peril.ts";
import { type Place, placeOf } from "./places.ts";
import { drawRack } from "./rack.ts";
import { createScenery, type Scenery } from "./scenery.ts";
import { drawShotsLeft } from "./shots-left.ts";

const TRAIL_SPACING = 0.75;
/** With no more spare rows than this, the danger line glows. */
const WARNING_ROWS = 1;

function drawFlight(painter: Painter, { ammo, path, firedAt, radiiPerStep }: Flight, time: number): void {
  const distance = (time - firedAt) * radiiPerStep;
  const behind = (gap: number): Point => pointAlong(path, Math.max(0, distance - gap));
  for (const [index, puff] of trailSprites[ammo].entries()) {
    const { x, y } = behind(1.2 + index * TRAIL_SPACING);
    painter.draw(puff, x, y);
  }
  const { x, y } = behind(0);
  painter.draw(ammoSprites[ammo], x, y);
}

function drawGuides(painter: Painter, display: Display, state: State, length: GuideLength): void {
  if (state.outcome) return;
  if (display.hint !== undefined) drawHint(painter, guideFor(state, display.hint));
  if (!display.hasGuide || length === "off") return;
  const { flight, motion, now, launcher } = display;
  const isBoardInPlace = !flight && now >= Math.max(motion.slideAt, motion.enterAt + ENTER_STEPS);
  const guide = guideFor(state, launcher.aim);
  const isFull = isBoardInPlace && length === "full" && !state.duel?.hasShortGuide;
  (isFull ? drawGuide : drawGuideStub)(painter, guide, state.loaded);
  const { bankFactor } = state.tuning;
  if (isFull && bankFactor && isBanked(guide.path)) {
    const [, bounce] = guide.path;
    const label = callOut("extra", text.duel.times({ times: bankFactor }));
    painter.draw(label, fittedX(label, bounce.x, 2 * state.board.columns), bounce.y + 2.2);
  }
}

const isMoving = ({ flight, debris, motion, launcher, shown, now }: Display): boolean =>
  flight !== undefined ||
  debris.length > 0 ||
  now < motionEnd(motion, shown.board) ||
  now < Math.max(launcher.firedAt, launcher.swappedAt) + RECOIL_STEPS;

/** Draws a display, and returns whether anything still moves. `state` is the rules' own, which the next shot will meet. */
export type Picture = (painter: Painter, display: Display, state: State, blend: number) => boolean;

/** What the player has chosen. */
interface Wishes {
  guide(): GuideLength;
  isCalm(): boolean;
}

export function createPicture(layout: Layout, wishes: Wishes): Picture {
  const sceneryOf = spriteFamily<Place, Scenery>((place) => createScenery(layout, place), 1);
  const drawDials = createDials(layout);

  return (fieldPainter, display, state, blend) => {
    const painter = shifted(fieldPainter, layout.origin.x, layout.origin.y);
    const { shown, motion, launcher, flight } = display;
    const { board } = shown;
    const time = display.now + blend;
    const { duel } = state;
    // Versus stays in one place: painting another would hold up a frame.
    const scenery = sceneryOf(duel ? "fair" : placeOf(shown.level));
    const isSwinging = flight !== undefined && display.now < flight.firedAt;

    drawCutout(painter, scenery.backdrop);
    if (state.tuning.shotLimit) drawShotsLeft(painter, layout, shotsLeft(state));
    if (duel) drawDanger(painter, layout, state, wishes.isCalm() || duel.ticks % heartbeatTicks(state) < 16);
    else if (spareRows(board) <= WARNING_ROWS && (shown.outcome ?? "lost") === "lost") {
      painter.draw(warningGlow(layout.wellWidth), layout.wellWidth / 2, layout.dangerY - 2);
    }
    drawCluster(painter, board, shown.outcome === "lost", motion, time);
    drawCutout(painter, scenery.roof);
    if (duel) drawRack(painter, layout.wellWidth, state.outcome ? { ...duel, incoming: 0 } : duel, wishes.isCalm());
    else drawCeiling(painter, shown, board.sunkRows > 0 ? board.sunkRows * ROW_HEIGHT - slideLift(motion, time) : 0);
    drawDials(painter, shown, duel);
    drawDish(painter, layout.next);
    drawGuides(painter, display, state, wishes.guide());
    if (flight && !isSwinging) drawFlight(painter, flight, time);
    drawBarrel(painter, layout.shooter, launcher, time);
    // The last shot deals nothing, and an empty launcher would give the ending away.
    const ammo = state.outcome ? { loaded: state.next, next: state.next } : state;
    if (!shown.outcome)
      drawAmmo(painter, layout, isSwinging ? { loaded: flight.ammo, next: ammo.loaded } : ammo, launcher, time);
    if (duel && !state.outcome) drawSelfFire(painter, layout, duel);
    for (const debris of display.debris) drawDebris(painter, debris, time);
    if (duel && shown.outcome) drawKnockout(painter, board, motion.stoneAt, time);
    return display.effects.draw(painter, blend) || isMoving(display);
  };
}
