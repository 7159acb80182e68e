import { botOfTurns, type PacedBot, type Racers, type Turn } from "../../../core/paced-bot.ts";
import { randomBelow, randomBetween, randomStream } from "../../../core/random.ts";
import { ticksIn } from "../../../core/rules.ts";
import { actionOf } from "../rules/rules.ts";
import type { State } from "../rules/state.ts";
import { type Plan, rollOut } from "./rollout.ts";

interface Skill {
  /** The least and the most that it takes over a move. */
  seconds: readonly [number, number];
  /** How many endings it imagines for each move: at most one a tick. */
  rollouts: number;
  /** Whether it keeps its best plan from move to move, and tries changes to it. */
  remembers: boolean;
}

const SKILLS = {
  easy: { seconds: [2, 4], rollouts: 2, remembers: false },
  medium: { seconds: [1.8, 3.6], rollouts: 5, remembers: true },
  hard: { seconds: [1.7, 3], rollouts: 100, remembers: true },
} satisfies Record<string, Skill>;

function createRacer({ seconds, rollouts, remembers }: Skill, seed: string): PacedBot<State> {
  const random = randomStream(seed, "racer");
  let kept: { plan: Plan; afterPops: number } | undefined;

  function imagine(state: State, best: Plan | undefined): Plan {
    const saved = state.house?.prized?.colour ?? randomBetween(random, 1, state.board.colours);
    const isVariation = best && remembers && randomBelow(random, 2) === 0;
    const opening = isVariation ? best.moves.slice(0, randomBelow(random, best.moves.length)) : [];
    return rollOut(state, opening, saved, random);
  }

  return botOfTurns(function* (state): Turn {
    let best = remembers && kept?.afterPops === state.pops ? kept.plan : imagine(state, undefined);
    const ticks = randomBetween(random, ticksIn(seconds[0]), ticksIn(seconds[1]));
    for (let tick = 1; tick < ticks; tick++) {
      yield;
      const plan = tick < rollouts ? imagine(state, best) : best;
      if (plan.score > best.score) best = plan;
    }
    kept = { plan: { ...best, moves: best.moves.slice(1) }, afterPops: state.pops + 1 };
    yield best.moves.slice(0, 1).map(actionOf);
  });
}

export const racers: Racers<State> = {
  easy: (seed) => createRacer(SKILLS.easy, seed),
  medium: (seed) => createRacer(SKILLS.medium, seed),
  hard: (seed) => createRacer(SKILLS.hard, seed),
};
