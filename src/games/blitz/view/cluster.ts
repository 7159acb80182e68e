import { lerp } from "../../../core/numbers.ts";
import { easeOut, easeOutBack, progress } from "../../../platform/drawing/easing.ts";
import type { Point } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { type Board, cellX, cellY, EMPTY, lowestRow, ROW_HEIGHT, rowOf } from "../rules/board.ts";
import { ammoSprites, squashedBubble, stone } from "./bubbles.ts";

export const LONG_AGO = -1e9;

const RIPPLE_STEPS = 16;
const RIPPLE_REACH = 5.5;
const RIPPLE_STEPS_PER_RADIUS = 1.2;
export const TREMBLE_STEPS = 20;
export const SLIDE_STEPS = 14;
export const ENTER_STEPS = 24;
const ENTER_STEPS_PER_ROW = 2;
const STONE_STEPS_PER_ROW = 3;
const STONE_BUMP_STEPS = 10;

/** When each of the board's motions starts, in steps. A start can lie ahead. */
export interface Motion {
  impact: Point;
  impactAt: number;
  trembleAt: number;
  slideAt: number;
  enterAt: number;
  stoneAt: number;
}

export const atRest = (): Motion => ({
  impact: { x: 0, y: 0 },
  impactAt: LONG_AGO,
  trembleAt: LONG_AGO,
  slideAt: LONG_AGO,
  enterAt: LONG_AGO,
  stoneAt: LONG_AGO,
});

export const motionEnd = (motion: Motion, board: Board): number =>
  Math.max(
    motion.impactAt + RIPPLE_STEPS + RIPPLE_REACH * RIPPLE_STEPS_PER_RADIUS,
    motion.trembleAt + TREMBLE_STEPS,
    motion.slideAt + SLIDE_STEPS,
    motion.enterAt + ENTER_STEPS + board.losingRow * ENTER_STEPS_PER_ROW,
    motion.stoneAt + STONE_BUMP_STEPS + board.losingRow * STONE_STEPS_PER_ROW,
  );

/** Out, back past the start, and to rest, as `share` goes from 0 to 1. */
const spring = (share: number): number => (share < 1 ? Math.sin(share * 3 * Math.PI) * (1 - share) ** 2 : 0);

/** How far above its place the board still is, while it comes down a row. */
export const slideLift = (motion: Motion, time: number): number =>
  ROW_HEIGHT * (1 - easeOutBack(progress(time, motion.slideAt, SLIDE_STEPS)));

function drawRippled(painter: Painter, colour: number, x: number, y: number, motion: Motion, time: number): void {
  const [across, down] = [x - motion.impact.x, y - motion.impact.y];
  const distance = Math.hypot(across, down);
  const wave = spring(progress(time, motion.impactAt + distance * RIPPLE_STEPS_PER_RADIUS, RIPPLE_STEPS));
  if (distance < 1) {
    painter.draw(squashedBubble(colour, 0.3 * wave), x, y - 0.3 * wave);
    return;
  }
  const push = (0.7 * wave * (1 - distance / RIPPLE_REACH)) / distance;
  painter.draw(ammoSprites[colour], x + across * push, y + down * push);
}

/** Draws the bubbles that hang on the board. Those of a lost game turn to stone from the bottom up. */
export function drawCluster(painter: Painter, board: Board, isLost: boolean, motion: Motion, time: number): void {
  const lowest = lowestRow(board);
  const lift = slideLift(motion, time);
  const trembling = progress(time, motion.trembleAt, TREMBLE_STEPS);
  const tremble = trembling < 1 ? 0.13 * Math.sin(trembling * Math.PI) * Math.sin(time * 1.7) : 0;
  const isRippling = time < motion.impactAt + 2 * RIPPLE_STEPS;
  const isNearImpact = (x: number, y: number): boolean =>
    (x - motion.impact.x) ** 2 + (y - motion.impact.y) ** 2 < RIPPLE_REACH ** 2;

  for (let cell = 0; cell < (lowest + 1) * board.columns; cell++) {
    const colour = board.cells[cell];
    if (colour === EMPTY) continue;
    const row = rowOf(board, cell);
    const rowsFromBottom = lowest - row;
    const entered = progress(time, motion.enterAt + rowsFromBottom * ENTER_STEPS_PER_ROW, ENTER_STEPS);
    if (entered === 0) continue;
    const x = cellX(board, cell) + (row % 2 ? tremble : -tremble);
    // A new row starts a whole diameter up, to be quite out of sight behind the beam.
    const rise = row + board.sunkRows === 0 ? (2 * lift) / ROW_HEIGHT : lift;
    const y = lerp(-1, cellY(board, cell) - rise, easeOut(entered));
    const petrified = progress(time, motion.stoneAt + rowsFromBottom * STONE_STEPS_PER_ROW, STONE_BUMP_STEPS);
    if (isLost && petrified > 0) painter.draw(stone, x, y - 0.6 * spring(petrified));
    else if (isRippling && isNearImpact(x, y)) drawRippled(painter, colour, x, y, motion, time);
    else painter.draw(ammoSprites[colour], x, y);
  }
}
