import type { Action } from "./rules.ts";

/**
 * Plays beside people, at their pace. It is asked before every tick, in a turn-based mode too, and mostly does nothing.
 * Its effort is fixed and spread over those ticks, and a new one can take up a run at any point.
 */
export type PacedBot<State = unknown> = { ask(state: State): readonly Action[] }["ask"];

export const STRENGTHS = ["easy", "medium", "hard"] as const;
export type Strength = (typeof STRENGTHS)[number];

/** A game's opponents in a race. */
export type Racers<State = unknown> = Readonly<Record<Strength, (seed: string) => PacedBot<State>>>;

/** One move from first look to last action. Each `yield` ends a tick, with that tick's actions if it has any. */
export type Turn = Generator<readonly Action[] | undefined, void>;

export function* waitTicks(count: number): Turn {
  for (let tick = 0; tick < count; tick++) yield;
}

/** A bot that plays turn after turn. */
export function botOfTurns<State>(takeTurn: (state: State) => Turn): PacedBot<State> {
  let turn: Turn | undefined;
  return (state) => {
    turn ??= takeTurn(state);
    const { done, value } = turn.next();
    if (done) turn = undefined;
    return value ?? [];
  };
}
