import type { ComponentType, JSX } from "preact";
import { counted } from "../../../../core/text.ts";
import type { Cabinet } from "../../../../platform/scene.ts";
import { IconButton } from "../../../../platform/ui/button.tsx";
import { ICONS } from "../../../../platform/ui/icon.tsx";
import { campaign } from "../../levels/campaign/campaign.ts";
import { CHAPTERS, inChapter } from "../../levels/campaign/chapters.ts";
import { boardId, type Level } from "../../levels/level.ts";
import { solveInSlices } from "../../play/sliced-solver.ts";
import { AIMS_PER_DEGREE, type Aim, SWAP } from "../../rules/aim.ts";
import type { Options } from "../../rules/options.ts";
import { copyState, type State } from "../../rules/state.ts";
import { starsFor } from "../../solver/par.ts";
import { type Hint, type Plan, planOf } from "../../solver/plan.ts";
import { keyOf } from "../../solver/solver.ts";
import { Stars } from "./stars.tsx";

/** What a puzzle adds to the scene. */
export interface PuzzleAid {
  Panel: ComponentType;
  hint(): void;
  dispose(): void;
}

/** The first puzzles of a chapter say what it is about. */
const ADVISED_PUZZLES = 2;

function adviceFor(level: Level): string | undefined {
  const id = boardId(level);
  return CHAPTERS.slice(1).find((chapter) =>
    inChapter(campaign, chapter)
      .slice(0, ADVISED_PUZZLES)
      .some((other) => boardId(other) === id),
  )?.advice;
}

const directionOf = (aim: Aim): string =>
  aim === 0 ? "straight up" : `${Math.abs(aim) / AIMS_PER_DEGREE} degrees ${aim < 0 ? "left" : "right"}`;

/** Undefined unless the run is a puzzle. `showAim` turns the shooter and shows the guide. */
export function createPuzzleAid(cabinet: Cabinet<State, Options>, showAim: (aim: Aim) => void): PuzzleAid | undefined {
  const { options } = cabinet.setup;
  if (options.mode !== "puzzle") return undefined;
  const { title = "Puzzle", par } = options;
  let plan: Plan | undefined;
  let stopThinking: (() => void) | undefined;

  const advice = cabinet.watching || cabinet.state.shots > 0 ? undefined : adviceFor(options);
  if (advice) cabinet.tip(advice);

  function give({ ammo, aim, shotsToClear }: Hint): void {
    if (cabinet.state.loaded !== ammo && !cabinet.act(SWAP)) return;
    cabinet.noteHint();
    showAim(aim);
    cabinet.wake();
    cabinet.announce(`Aimed ${directionOf(aim)}. The board can be cleared in ${counted(shotsToClear, "shot")}.`);
  }

  function think(): void {
    const asked = copyState(cabinet.state);
    stopThinking = solveInSlices(asked, (line) => {
      stopThinking = undefined;
      cabinet.render();
      if (keyOf(cabinet.state) !== keyOf(asked)) return;
      plan = line && planOf(asked, line);
      if (plan) hint();
      else cabinet.tip("No way to clear it was found from here. Try again from the start.");
    });
    cabinet.render();
  }

  function hint(): void {
    if (stopThinking || cabinet.state.outcome) return;
    const known = plan?.(cabinet.state);
    if (known) give(known);
    else think();
  }

  function Panel(): JSX.Element {
    const { shots, outcome } = cabinet.state;
    const stars = outcome === "lost" ? 0 : starsFor(outcome ? shots : shots + 1, par);
    return (
      <div class="puzzle-panel" aria-busy={stopThinking !== undefined}>
        {!cabinet.watching && <IconButton icon={ICONS.restart} label="Retry" onClick={() => cabinet.restart()} />}
        <div>
          <span class="puzzle-name">{title}</span>
          <Stars count={stars} />
          <span class="puzzle-par">{`${counted(shots, "shot")}${par ? `, par ${par}` : ""}`}</span>
        </div>
        {!cabinet.watching && <IconButton icon={ICONS.hint} label="Hint" onClick={hint} />}
      </div>
    );
  }

  return { Panel, hint, dispose: () => stopThinking?.() };
}
