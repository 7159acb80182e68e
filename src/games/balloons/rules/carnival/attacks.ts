import { range } from "../../../../core/numbers.ts";
import { type Random, randomBetween, randomItem } from "../../../../core/random.ts";
import { FIELD } from "../tuning.ts";
import type { Pattern } from "./design.ts";

/** One stretch of ground in an attack, which is signalled `delayTicks` after the first. */
export interface Blow {
  x: number;
  halfWidth: number;
  delayTicks: number;
}

const TRIPLE_GAP = 150;
const CURTAIN_GAP = { halfWidth: 58, nearest: 80, furthest: 130 };
/** A sweep runs slower than the slowest cannon. */
const SWEEP_STEP_TICKS = 18;
const COMB = { width: 96, secondBeatTicks: 70 };

const blow = (x: number, halfWidth: number, delayTicks = 0): Blow => ({ x, halfWidth, delayTicks });

/** Blows side by side from `x` to beyond a wall. */
const rowFrom = (x: number, direction: number, halfWidth: number): Blow[] =>
  range(Math.ceil(FIELD.width / (2 * halfWidth))).map((index) =>
    blow(x + direction * halfWidth * (2 * index + 1), halfWidth),
  );

/** Each is laid out around where the cannon stands, so that there is always a way out within its reach. */
const PATTERNS: Readonly<Record<Pattern, (cannonX: number, halfWidth: number, random: Random) => Blow[]>> = {
  aimed: (x, halfWidth) => [blow(x, halfWidth)],
  triple: (x, halfWidth) => [-1, 0, 1].map((side) => blow(x + side * TRIPLE_GAP, halfWidth)),
  curtain(x, halfWidth, random) {
    const distance = randomBetween(random, CURTAIN_GAP.nearest, CURTAIN_GAP.furthest);
    const gaps = [x - distance, x + distance].filter(
      (gap) => Math.abs(gap - FIELD.width / 2) < FIELD.width / 2 - halfWidth,
    );
    const gapX = randomItem(random, gaps);
    return [-1, 1].flatMap((side) => rowFrom(gapX + side * CURTAIN_GAP.halfWidth, side, halfWidth));
  },
  sweep(x, halfWidth) {
    const [wallX, direction] = x < FIELD.width / 2 ? [0, 1] : [FIELD.width, -1];
    return rowFrom(wallX, direction, halfWidth)
      .slice(0, 5)
      .map((step, index) => ({ ...step, delayTicks: index * SWEEP_STEP_TICKS }));
  },
  comb: (x) =>
    range(11).map((tooth) =>
      blow(x + (tooth - 5) * COMB.width, COMB.width / 2, tooth % 2 === 1 ? 0 : COMB.secondBeatTicks),
    ),
};

export const blowsOf = (pattern: Pattern, cannonX: number, halfWidth: number, random: Random): Blow[] =>
  PATTERNS[pattern](cannonX, halfWidth, random).filter(
    (each) => Math.abs(each.x - FIELD.width / 2) < FIELD.width / 2 + each.halfWidth,
  );
