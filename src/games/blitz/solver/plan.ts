import { type Aim, aimOf, SWAP } from "../rules/aim.ts";
import { puzzleRules } from "../rules/books.ts";
import type { Ammo } from "../rules/landing.ts";
import { copyState, type State } from "../rules/state.ts";
import { keyOf, type Line } from "./solver.ts";

export interface Hint {
  ammo: Ammo;
  aim: Aim;
  /** This shot included. */
  shotsToClear: number;
}

/** The hint for a state, for as long as the player keeps to the line. */
export type Plan = (state: State) => Hint | undefined;

export function planOf(start: State, line: Line): Plan {
  const state = copyState(start);
  const shotsBefore = start.shots;
  const steps: { key: number; ammo: Ammo; aim: Aim }[] = [];
  for (const action of line) {
    if (action !== SWAP) steps.push({ key: keyOf(state), ammo: state.loaded, aim: aimOf(action) });
    puzzleRules.act(state, action, []);
  }
  return (now) => {
    const index = now.shots - shotsBefore;
    const step = steps[index];
    return step?.key === keyOf(now)
      ? { ammo: step.ammo, aim: step.aim, shotsToClear: steps.length - index }
      : undefined;
  };
}
