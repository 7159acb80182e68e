import { lerp } from "../../../core/numbers.ts";
import { easeOut, progress } from "../../../platform/drawing/easing.ts";
import type { Board } from "../rules/board.ts";
import { columnsOf } from "../rules/position.ts";
import type { Pop } from "../rules/state.ts";
import { MAX_SKY } from "./camera.ts";

/** Times are in steps and lengths in cells. */
const GRAVITY = 0.09;
const RIPPLE_STEPS_A_CELL = 1.1;
const MAX_RIPPLE_STEPS = 12;
/** How long a popping bubble still holds up the ones above it. */
const HOLD_STEPS = 4;
const SLIDE_STEPS = 10;
export const BURST_STEPS = 10;
const SQUASH_STEPS = 3;

/** A bubble that stays on the board, with the cell where it ends up. */
interface Mover {
  colour: number;
  x: number;
  y: number;
  drop: number;
  slide: number;
  fallsAt: number;
}

interface Burst {
  colour: number;
  x: number;
  y: number;
  at: number;
}

/** One change of the board as a timetable, so that any moment of it can be drawn, forwards or backwards. */
export interface Motion {
  movers: Mover[];
  bursts: Burst[];
  /** Undefined where nothing falls, or no column closes. */
  landsAt?: number | undefined;
  closesAt?: number | undefined;
  steps: number;
}

const landingOf = ({ fallsAt, drop }: Mover): number => fallsAt + Math.sqrt((2 * drop) / GRAVITY);

export function restOf(board: Board): Motion {
  const movers = columnsOf(board).flatMap((column, x) =>
    column.map((colour, y) => ({ colour, x, y, drop: 0, slide: 0, fallsAt: 0 })),
  );
  return { movers, bursts: [], steps: 0 };
}

/** The board pours in from above the highest sky, starting at the bottom left. */
export function pouringOf(board: Board): Motion {
  const movers = restOf(board).movers.map((mover) => ({
    ...mover,
    drop: board.height * (1 + MAX_SKY) + 1,
    fallsAt: (8 * mover.x) / board.width + (12 * mover.y) / board.height,
  }));
  return { movers, bursts: [], steps: Math.max(...movers.map(landingOf)) + SQUASH_STEPS };
}

function rippleOf({ origin: [firstX, firstY], group, colour }: Pop): Burst[] {
  const distances = group.map(([x, y]) => Math.hypot(x - firstX, y - firstY));
  const pace = Math.min(RIPPLE_STEPS_A_CELL, MAX_RIPPLE_STEPS / Math.max(...distances));
  return group.map(([x, y], index) => ({ colour, x, y, at: distances[index] * pace }));
}

/** The group pops outward from where it was touched, the bubbles above fall, and only then do columns close. */
export function motionOf(pop: Pop): Motion {
  const bursts = rippleOf(pop);
  const movers: Mover[] = [];
  let closed = 0;
  columnsOf(pop.before).forEach((column, x) => {
    const popped = bursts.filter((burst) => burst.x === x);
    const fallsAt = Math.max(0, ...popped.map(({ at }) => at)) + HOLD_STEPS;
    let drop = 0;
    column.forEach((colour, y) => {
      if (popped.some((burst) => burst.y === y)) drop++;
      else movers.push({ colour, x: x - closed, y: y - drop, drop, slide: closed, fallsAt });
    });
    if (drop === column.length) closed++;
  });

  const landings = movers.filter(({ drop }) => drop > 0).map(landingOf);
  const settledAt = Math.max(...bursts.map(({ at }) => at + BURST_STEPS), ...landings.map((at) => at + SQUASH_STEPS));
  const closesAt = movers.some(({ slide }) => slide > 0) ? settledAt : undefined;
  const landsAt = landings.length > 0 ? Math.min(...landings) : undefined;
  return { movers, bursts, landsAt, closesAt, steps: closesAt ? closesAt + SLIDE_STEPS : settledAt };
}

export interface Placing {
  x: number;
  y: number;
  /** How far it is through its landing, from 0 to 1. It is round at both ends. */
  landing: number;
}

export function placeAt(motion: Motion, mover: Mover, time: number): Placing {
  const { x, y, drop, slide, fallsAt } = mover;
  const fallen = (GRAVITY * Math.max(0, time - fallsAt) ** 2) / 2;
  return {
    x: lerp(x + slide, x, easeOut(progress(time, motion.closesAt ?? 0, SLIDE_STEPS))),
    y: y + Math.max(0, drop - fallen),
    landing: drop > 0 ? progress(time, landingOf(mover), SQUASH_STEPS) : 0,
  };
}
