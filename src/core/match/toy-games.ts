import * as v from "valibot";
import { type Random, randomBelow, randomStream } from "../random.ts";
import type { Rules } from "../rules.ts";

interface Tower {
  height: number;
  score: number;
  dice: Random;
}

const TOP = 30;
const MAX_THROW = 5;
const GROWTH_ODDS = 25;

/**
 * For tests. A tower grows by chance and falls at `TOP`. Action 0 adds to it, and 1 to 5 throw that much at another
 * seat, as does a rare tick.
 */
export const towers: Rules<Tower, { height: number }, number> = {
  game: "towers",
  mode: "main",
  version: 1,
  options: v.object({ height: v.number() }),
  start: ({ options, seed }) => ({ height: options.height, score: 0, dice: randomStream(seed, "dice") }),
  act(tower, action, events) {
    if (action > 2 * MAX_THROW) return false;
    if (action === 0 || action > MAX_THROW) tower.height += Math.max(1, action - MAX_THROW);
    else events.push(action);
    tower.score += action;
    return true;
  },
  tick(tower, events) {
    if (randomBelow(tower.dice, GROWTH_ODDS) > 0) return;
    tower.height++;
    if (tower.height >= TOP / 2 && tower.height % MAX_THROW === 0) events.push(1);
  },
  isOver: ({ height }) => height >= TOP,
  status: ({ score }) => ({ score }),
  exchange: {
    sentBy: (amount) => amount,
    arrival: (amount) => MAX_THROW + amount,
    broughtBy: (action) => Math.max(0, action - MAX_THROW),
  },
};

const { tick: _tick, exchange: _exchange, ...inTurns } = towers;

/** The same, turn-based and with nothing sent: a race. */
export const towerRace: typeof towers = { ...inTurns, game: "tower-race" };
