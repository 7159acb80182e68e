import type { Bot } from "../../../core/bot.ts";
import { range } from "../../../core/numbers.ts";
import { randomBelow, randomStream } from "../../../core/random.ts";
import { perTick } from "../../../core/rules.ts";
import { warnTicks, wouldHit } from "../rules/carnival/ground.ts";
import { isShut } from "../rules/carnival/pops.ts";
import { chooseUpgrade } from "../rules/carnival/rules.ts";
import type { Balloon, State } from "../rules/carnival/state.ts";
import type { Kind } from "../rules/carnival/tuning.ts";
import { gustOf } from "../rules/carnival/wind.ts";
import { FIELD } from "../rules/tuning.ts";
import { createHand, type Skill } from "./hand.ts";
import { costOf, leadX, shotsUnder } from "./sights.ts";

/** A quarter of a second, and the aim of someone who has played a little. */
const USUAL_SKILL: Skill = { reactionTicks: 15, aimError: 40 };
export const EXPERT: Skill = { reactionTicks: 6, aimError: 0 };
/** How much lower than it is each kind seems, in field pixels. */
const URGENCY: Readonly<Partial<Record<Kind, number>>> = {
  gas: 110,
  splitter: 80,
  half: 40,
  knot: 40,
  bomber: 170,
  golden: 150,
  weakPoint: 150,
};
/** It keeps this far from the edge of a marked stretch of ground. */
const CAUTION = 14;
const LONGEST_LEAD_TICKS = 50;
const PLACES = range(37).map((index) => 24 + 12 * index);

function aimX(state: State, { reactionTicks }: Skill, fromX: number): number | undefined {
  const { shooter, tuning, bullets } = state;
  let best: Balloon | undefined;
  let lowestCost = Number.POSITIVE_INFINITY;
  for (const balloon of state.balloons) {
    const cost = costOf(balloon, fromX) - (URGENCY[balloon.kind] ?? 0);
    const isInSight = balloon.y > 0 && balloon.y < shooter.y && balloon.x > 0 && balloon.x < FIELD.width;
    if (cost >= lowestCost || !isInSight || balloon.kind === "tied" || isShut(state, balloon)) continue;
    if (shotsUnder(balloon, bullets) < balloon.health) [best, lowestCost] = [balloon, cost];
  }
  if (!best) return undefined;
  const flightTicks = (shooter.y - best.y) / perTick(tuning.bullet.speed);
  const blown = (gustOf(state)?.push ?? 0) * tuning.gust.bulletShare * flightTicks;
  return leadX(best, Math.min(LONGEST_LEAD_TICKS, reactionTicks + flightTicks)) - blown;
}

/** The place nearest to `wantedX` that is clear of the marks in sight. It is loath to cross marked ground. */
function dodge(state: State, wantedX: number, fromX: number): number {
  const marks = state.strikes.filter(({ ticksLeft }) => ticksLeft <= warnTicks(state));
  if (marks.length === 0) return wantedX;
  const isClear = (x: number): boolean =>
    !marks.some((mark) => wouldHit(state, mark, x - CAUTION) || wouldHit(state, mark, x + CAUTION));
  const crosses = (x: number): boolean => marks.some((mark) => (mark.x - fromX) * (mark.x - x) < 0);
  const cost = (x: number): number => Math.abs(x - wantedX) + (crosses(x) ? 2 * Math.abs(x - fromX) : 0);
  return PLACES.filter(isClear).sort((a, b) => cost(a) - cost(b))[0] ?? fromX;
}

/** Goes for what is low, near or worth most, steps off marked ground, and takes upgrades at random. */
export function createCarnivalBot(seed: string, skill = USUAL_SKILL): Bot<State> {
  const random = randomStream(seed, "choices");
  const hand = createHand<State>(seed, skill, (state, fromX) =>
    dodge(state, aimX(state, skill, fromX) ?? fromX, fromX),
  );
  return (state) => (state.offer.length > 0 ? [chooseUpgrade(randomBelow(random, state.offer.length))] : hand(state));
}
