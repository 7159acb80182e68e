import type { PacedBot, Racers } from "../../../core/paced-bot.ts";
import { perTick } from "../../../core/rules.ts";
import { strideOf } from "../rules/shooter.ts";
import type { Balloon, State } from "../rules/state.ts";
import { createHand, type Skill } from "./hand.ts";
import { costOf, leadX, shotsUnder } from "./sights.ts";

interface Racer extends Skill {
  /** Whether it moves on while a shot is still in the air, and allows for a balloon's sway. */
  thinksAhead: boolean;
}

/** It goes for a power-up that has less than this far to fall. */
const CATCH_HEIGHT = 130;
/** A sway soon turns, so it is carried on for this many ticks at most. */
const LONGEST_LEAD_TICKS = 24;

/** The best of low and near, among the balloons that it can still get under. */
function chooseX(state: State, { thinksAhead, reactionTicks }: Racer, fromX: number): number | undefined {
  const { balloons, bullets, gifts, shooter, tuning } = state;
  const gift = gifts.find(({ y }) => y < shooter.y && shooter.y - y < CATCH_HEIGHT);
  if (gift) return gift.x;
  let best: Balloon | undefined;
  let lowestCost = Number.POSITIVE_INFINITY;
  for (const balloon of balloons) {
    const travel = Math.abs(balloon.x - fromX);
    const yThen = balloon.y + (balloon.y - balloon.lastY) * (reactionTicks + travel / strideOf(state));
    const cost = costOf(balloon, fromX);
    if (cost >= lowestCost || balloon.y < 0 || yThen > shooter.y) continue;
    if (!thinksAhead || shotsUnder(balloon, bullets) === 0) [best, lowestCost] = [balloon, cost];
  }
  if (!best || !thinksAhead) return best?.x;
  const flightTicks = (shooter.y - best.y) / perTick(tuning.bullet.speed);
  return leadX(best, Math.min(LONGEST_LEAD_TICKS, reactionTicks + flightTicks));
}

const racer =
  (skill: Racer) =>
  (seed: string): PacedBot<State> =>
    createHand<State>(seed, skill, (state, fromX) => chooseX(state, skill, fromX));

export const racers: Racers<State> = {
  easy: racer({ reactionTicks: 33, aimError: 50, thinksAhead: false }),
  medium: racer({ reactionTicks: 22, aimError: 34, thinksAhead: true }),
  hard: racer({ reactionTicks: 12, aimError: 10, thinksAhead: true }),
};
