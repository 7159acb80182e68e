import type { Cabinet } from "../../../platform/cabinet.ts";
import { AIMS_PER_DEGREE, type Aim, SWAP } from "../rules/aim.ts";
import { copyState, type State } from "../rules/state.ts";
import { type Hint, type Plan, planOf } from "../solver/plan.ts";
import { keyOf } from "../solver/solver.ts";
import { text } from "../text/en.ts";
import { createSlicedSolver } from "./sliced-solver.ts";

export interface Hinter {
  /** A component that reads it follows it. */
  readonly isThinking: boolean;
  hint(): void;
  dispose(): void;
}

function describe({ aim, shotsToClear: count }: Hint): string {
  if (aim === 0) return text.hints.up({ count });
  return text.hints[aim < 0 ? "left" : "right"]({ degrees: Math.abs(aim) / AIMS_PER_DEGREE, count });
}

/** `showAim` turns the shooter and shows the guide. */
export function createHinter(
  { seat, hints, feedback, wake }: Pick<Cabinet<State, unknown>, "seat" | "hints" | "feedback" | "wake">,
  showAim: (aim: Aim) => void,
): Hinter {
  const solver = createSlicedSolver();
  let plan: Plan | undefined;

  function give(next: Hint): void {
    if (seat.state.loaded !== next.ammo && !seat.act(SWAP)) return;
    hints.note();
    showAim(next.aim);
    wake();
    feedback.announce(describe(next));
  }

  function think(): void {
    const asked = copyState(seat.state);
    solver.ask(asked, (line) => {
      if (keyOf(seat.state) !== keyOf(asked)) return;
      plan = line && planOf(asked, line);
      if (plan) hint();
      else feedback.tip(text.hints.none());
    });
  }

  function hint(): void {
    if (solver.isBusy || seat.state.outcome) return;
    const known = plan?.(seat.state);
    if (known) give(known);
    else think();
  }

  return {
    get isThinking() {
      return solver.isBusy;
    },
    hint,
    dispose: solver.stop,
  };
}
