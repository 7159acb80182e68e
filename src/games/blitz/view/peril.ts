import { range } from "../../../core/numbers.ts";
import { TICKS_PER_SECOND } from "../../../core/rules.ts";
import { arc, box, downwards, fill, sheer, stroke } from "../../../platform/art/shapes.ts";
import { progress } from "../../../platform/drawing/easing.ts";
import { TURN } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { type Sprite, sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import { numberText } from "../../../platform/text/language.ts";
import { type Board, cellX, cellY, EMPTY } from "../rules/board.ts";
import type { Duel, State } from "../rules/state.ts";
import { rowsInHand, ticksToSelfFire } from "../rules/versus.ts";
import { callOut } from "./call-outs.ts";
import { type Layout, WALL } from "./layout.ts";

/** With no more rows in hand than this, a seat is in danger. */
const DANGER_ROWS = 2;
export const HURRY_TICKS = 3 * TICKS_PER_SECOND;
const FUSE_PAGES = 18;
const FLUSH_HEIGHT = 13;
const TAPE_HEIGHT = 0.7;
const CRACK_REACH = 9;
const CRACK_RAYS = 14;
const CRACK_PAGES = 4;
const CRACK_STEPS = 8;

export const isInDanger = (state: State): boolean => !state.outcome && rowsInHand(state) <= DANGER_ROWS;

/** The heart beats faster with no row to spare. */
export const heartbeatTicks = (state: State): number => (rowsInHand(state) <= 0 ? 32 : 48);

const flush = spriteFamily((width: number) =>
  sprite(width, FLUSH_HEIGHT, (context, palette) => {
    const top = -FLUSH_HEIGHT / 2;
    const colours = [0, 0.55].map((opacity) => sheer(context, palette("--blitz-alarm"), opacity));
    fill(context, box(-width / 2, top, width, FLUSH_HEIGHT), downwards(context, top, -top, ...colours));
  }),
);

const tape = spriteFamily((width: number) =>
  sprite(width, TAPE_HEIGHT, (context, palette) => {
    fill(context, box(-width / 2, -1, width, 2), palette("--blitz-outline"));
    for (let x = -width / 2; x < width / 2; x += 2) fill(context, `M${x} .5l1-1h1l-1 1Z`, palette("--blitz-brass"));
  }),
);

/** Behind the bubbles: the well flushes, and its posts throb in time with the heartbeat. */
export function drawDanger(
  painter: Painter,
  { wellWidth, dangerY, groundY }: Layout,
  state: State,
  isOnBeat: boolean,
): void {
  if (!isInDanger(state)) return;
  painter.draw(flush(wellWidth), wellWidth / 2, dangerY - FLUSH_HEIGHT / 2);
  painter.draw(tape(wellWidth), wellWidth / 2, dangerY + TAPE_HEIGHT / 2);
  const colour = painter.palette(isOnBeat ? "--blitz-alarm" : "--blitz-alarm-dark");
  for (const x of [-WALL, wellWidth]) painter.fill(colour, x, 0, WALL, groundY);
}

const fuse = spriteFamily((pages: number) =>
  sprite(4.4, 4.4, (context, palette) => {
    const left = arc(0, 0, 1.8, 0, pages / FUSE_PAGES);
    stroke(context, left, palette("--blitz-outline"), 0.62);
    stroke(context, left, palette("--blitz-alarm"), 0.42);
  }),
);

/** The last seconds before a shot fires itself. */
export function drawSelfFire(painter: Painter, { shooter }: Layout, duel: Duel): void {
  const ticks = ticksToSelfFire(duel);
  if (ticks > HURRY_TICKS) return;
  painter.draw(fuse(Math.ceil((ticks / HURRY_TICKS) * FUSE_PAGES)), shooter.x, shooter.y);
  const seconds = callOut("alarm", numberText(Math.ceil(ticks / TICKS_PER_SECOND)));
  painter.draw(seconds, shooter.x + 3.3, shooter.y - 1.2);
}

/** Broken glass, from the inside out, a page at a time. */
const cracks = spriteFamily((page: number) =>
  sprite(2 * CRACK_REACH, 2 * CRACK_REACH, (context, palette) => {
    const pointOn = (ray: number, ring: number): string => {
      const angle = ((ray + 0.3 * Math.sin(ray * 5) + 0.09 * Math.sin(ray + ring * 3)) * TURN) / CRACK_RAYS;
      const reach = (CRACK_REACH * ring * (0.78 + 0.17 * Math.sin(ray * 2.7))) / CRACK_PAGES;
      return `${reach * Math.sin(angle)} ${reach * Math.cos(angle)}`;
    };
    const rings = range(page).map((ring) => ring + 1);
    const lines = range(CRACK_RAYS).flatMap((ray) => [
      `M0 0L${rings.map((ring) => pointOn(ray, ring)).join(" ")}`,
      ...rings
        .slice(0, 2)
        .filter((ring) => (ray + ring) % 3 > 0)
        .map((ring) => `M${pointOn(ray, ring)}L${pointOn((ray + 1) % CRACK_RAYS, ring)}`),
    ]);
    stroke(context, lines.join(""), sheer(context, palette("--blitz-outline"), 0.45), 0.2);
    stroke(context, lines.join(""), "#fff", 0.09);
  }),
);

/** The glass cracks where a bubble crossed the line. The words are the match's to say. */
export function drawKnockout(painter: Painter, board: Board, crackAt: number, time: number): void {
  const page = Math.ceil(CRACK_PAGES * progress(time, crackAt, CRACK_STEPS));
  const lowest = board.cells.findLastIndex((colour) => colour !== EMPTY);
  if (page > 0) painter.draw(cracks(page), cellX(board, lowest), cellY(board, lowest));
}

export const perilSprites = (width: number): Sprite[] => [
  flush(width),
  tape(width),
  ...range(CRACK_PAGES).map((page) => cracks(page + 1)),
];
