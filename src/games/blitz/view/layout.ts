import { clamp } from "../../../core/numbers.ts";
import type { Point, Size } from "../../../platform/drawing/geometry.ts";
import { type Board, depthY } from "../rules/board.ts";
import { shooterX, shooterY } from "../rules/flight.ts";

export const WALL = 0.36;
export const BEAM_HEIGHT = 1.3;
/** In versus the beam is taller, and holds the bubbles that are coming. */
export const RACK_HEIGHT = 2.3;
export const MIN_WIDTH = 15;
/** The least room below the shooter. */
const MIN_DECK = 2.2;
/** A tall screen adds this much to the deck before it adds any sky. */
const ROOMY_DECK = 4;
/** The least room beside the well that holds a dial. */
const MIN_WING = 6.5;
const MAX_DIAL_RADIUS = 3.6;
/** With fewer CSS pixels than this to a radius, small words cannot be read. */
const MINIATURE_PIXELS = 7;
const SHOOTER_TO_NEXT = 5.2;

/** Where things are. All but `field` and `origin` are in the rules' own coordinates. */
export interface Layout {
  field: Size;
  /** The top left corner of the well, in the field. */
  origin: Point;
  beamHeight: number;
  isMiniature: boolean;
  wellWidth: number;
  dangerY: number;
  groundY: number;
  shooter: Point;
  next: Point;
  /** Whether there is room for words under the things on the ground. */
  hasCaptions: boolean;
  /** On a wide screen the dials stand beside the well. */
  wings: { left: Point; right: Point; radius: number } | undefined;
}

/** Makes the well as large as the space allows, and gives what is left to the scenery. */
export function layOut(board: Board, space: Size, beamHeight = BEAM_HEIGHT): Layout {
  const wellWidth = 2 * board.columns;
  const shooter = { x: shooterX(board), y: shooterY(board) };
  const leastHeight = beamHeight + shooter.y + MIN_DECK;
  const unitsPerPixel = Math.max(Math.max(MIN_WIDTH, wellWidth + 2 * WALL) / space.width, leastHeight / space.height);
  const field = { width: space.width * unitsPerPixel, height: space.height * unitsPerPixel };
  const spareHeight = field.height - leastHeight;
  const extraDeck = Math.min(spareHeight, Math.max(ROOMY_DECK, spareHeight * 0.42));
  const wing = (field.width - wellWidth) / 2;
  const radius = Math.min(MAX_DIAL_RADIUS, wing * 0.34);
  const reach = Math.min(wing / 2, radius + 3.5);
  const isMiniature = unitsPerPixel * MINIATURE_PIXELS > 1;
  const dialY = shooter.y * 0.36;
  return {
    field,
    origin: { x: wing, y: beamHeight + spareHeight - extraDeck },
    beamHeight,
    isMiniature,
    wellWidth,
    dangerY: depthY(board.losingRow) - 0.55,
    groundY: shooter.y + 0.7,
    shooter,
    next: { x: shooter.x - SHOOTER_TO_NEXT, y: shooter.y + 0.7 + clamp((extraDeck - 1) * 0.75, 0, 2.3) },
    hasCaptions: extraDeck > 2 && !isMiniature,
    wings:
      wing < MIN_WING
        ? undefined
        : { left: { x: -reach, y: dialY }, right: { x: wellWidth + reach, y: dialY }, radius },
  };
}
