import type { Cabinet } from "../../../platform/cabinet.ts";
import { placeInCampaign } from "../levels/campaign/campaign.ts";
import { boardId, startOf } from "../levels/level.ts";
import { AIMS_PER_DEGREE, type Aim, SWAP } from "../rules/aim.ts";
import type { PuzzleOptions } from "../rules/options.ts";
import { copyState, type State } from "../rules/state.ts";
import { type Hint, type Plan, planOf } from "../solver/plan.ts";
import { greedyShot, keyOf } from "../solver/solver.ts";
import { text } from "../text/en.ts";
import { parOf } from "./pars.ts";
import { createSlicedSolver } from "./sliced-solver.ts";

/** After this, the best shot so far is the hint. */
const PATIENCE_MS = 500;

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
  { seat, hints, feedback, wake }: Pick<Cabinet<State, PuzzleOptions>, "seat" | "hints" | "feedback" | "wake">,
  showAim: (aim: Aim) => void,
): Hinter {
  const solver = createSlicedSolver();
  const level = seat.setup.options;
  // The campaign's pars come without their lines, which only a whole search finds again. Its boards are small.
  const limitMs = placeInCampaign(boardId(level)) === undefined ? PATIENCE_MS : Number.POSITIVE_INFINITY;
  let plan: Plan | undefined;

  function give(next: Hint, announcement = describe(next)): void {
    if (seat.state.loaded !== next.ammo && !seat.act(SWAP)) return;
    hints.note();
    showAim(next.aim);
    wake();
    feedback.announce(announcement);
  }

  function think(): void {
    const asked = copyState(seat.state);
    solver.ask(asked, limitMs, (line, isCutShort) => {
      if (keyOf(seat.state) !== keyOf(asked)) return;
      plan = line && planOf(asked, line);
      const guess = !plan && isCutShort && planOf(asked, greedyShot(asked))(asked);
      if (plan) hint();
      else if (guess) give(guess, text.hints.guess());
      else feedback.tip(text.hints.none());
    });
  }

  function hint(): void {
    if (solver.isBusy || seat.state.outcome) return;
    const parLine = parOf(level)?.line;
    const known = (parLine && planOf(startOf(level), parLine)(seat.state)) ?? plan?.(seat.state);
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
