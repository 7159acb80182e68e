import { drawCutout } from "../../../platform/drawing/cutout.ts";
import type { Point } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { shifted } from "../../../platform/drawing/shifted.ts";
import { ROW_HEIGHT, spareRows } from "../rules/board.ts";
import type { State } from "../rules/state.ts";
import { ammoSprites, trailSprites } from "./bubbles.ts";
import { drawCeiling, warningGlow } from "./ceiling.ts";
import { drawCluster, ENTER_STEPS, motionEnd, slideLift } from "./cluster.ts";
import { drawDebris } from "./debris.ts";
import { createDials } from "./dials.ts";
import { type Display, type Flight, RADII_PER_STEP } from "./display.ts";
import { drawGuide, drawGuideStub, drawHint, guideFor, pointAlong } from "./guide.ts";
import { drawAmmo, drawBarrel, drawDish, RECOIL_STEPS } from "./launcher.ts";
import type { Layout } from "./layout.ts";
import { createScenery } from "./scenery.ts";

const TRAIL_SPACING = 0.75;
/** With no more spare rows than this, the danger line glows. */
const WARNING_ROWS = 1;

function drawFlight(painter: Painter, { ammo, path, firedAt }: Flight, time: number): void {
  const distance = (time - firedAt) * RADII_PER_STEP;
  const behind = (gap: number): Point => pointAlong(path, Math.max(0, distance - gap));
  for (const [index, puff] of trailSprites[ammo].entries()) {
    const { x, y } = behind(1.2 + index * TRAIL_SPACING);
    painter.draw(puff, x, y);
  }
  const { x, y } = behind(0);
  painter.draw(ammoSprites[ammo], x, y);
}

function drawGuides(painter: Painter, display: Display, state: State): void {
  if (state.outcome) return;
  if (display.hint !== undefined) drawHint(painter, guideFor(state, display.hint));
  if (!display.hasGuide) return;
  const { flight, motion, now, launcher } = display;
  const isBoardInPlace = !flight && now >= Math.max(motion.slideAt, motion.enterAt + ENTER_STEPS);
  (isBoardInPlace ? drawGuide : drawGuideStub)(painter, guideFor(state, launcher.aim), state.loaded);
}

const isMoving = ({ flight, debris, motion, launcher, shown, now }: Display): boolean =>
  flight !== undefined ||
  debris.length > 0 ||
  now < motionEnd(motion, shown.board) ||
  now < Math.max(launcher.firedAt, launcher.swappedAt) + RECOIL_STEPS;

/** Draws a display, and returns whether anything still moves. `state` is the rules' own, which the next shot will meet. */
export type Picture = (painter: Painter, display: Display, state: State, blend: number) => boolean;

export function createPicture(layout: Layout): Picture {
  const scenery = createScenery(layout);
  const drawDials = createDials(layout);

  return (fieldPainter, display, state, blend) => {
    const painter = shifted(fieldPainter, layout.origin.x, layout.origin.y);
    const { shown, motion, launcher, flight } = display;
    const { board } = shown;
    const time = display.now + blend;

    drawCutout(painter, scenery.backdrop);
    if (spareRows(board) <= WARNING_ROWS && shown.outcome !== "won") {
      painter.draw(warningGlow(layout.wellWidth), layout.wellWidth / 2, layout.dangerY - 2);
    }
    drawCluster(painter, board, shown.outcome === "lost", motion, time);
    drawCutout(painter, scenery.roof);
    drawCeiling(painter, shown, board.sunkRows > 0 ? board.sunkRows * ROW_HEIGHT - slideLift(motion, time) : 0);
    drawDials(painter, shown);
    drawDish(painter, layout.next);
    drawGuides(painter, display, state);
    if (flight) drawFlight(painter, flight, time);
    drawBarrel(painter, layout.shooter, launcher, time);
    // The last shot deals nothing, and an empty launcher would give the ending away.
    const ammo = state.outcome ? { loaded: state.next, next: state.next } : state;
    if (!shown.outcome) drawAmmo(painter, layout, ammo, launcher, time);
    for (const debris of display.debris) drawDebris(painter, debris, time);
    return display.effects.draw(painter, blend) || isMoving(display);
  };
}
