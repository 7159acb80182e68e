import type { JSX } from "preact";
import { isPractice } from "../../../../core/run.ts";
import { counted } from "../../../../core/text.ts";
import type { EndingProps } from "../../../../platform/game.ts";
import { Button } from "../../../../platform/ui/button.tsx";
import { ICONS } from "../../../../platform/ui/icon.tsx";
import { CAMPAIGN, locate } from "../../data/collections.ts";
import { latestDraft } from "../../data/drafts.ts";
import { boardId } from "../../levels/level.ts";
import type { Options } from "../../rules/options.ts";
import type { State } from "../../rules/state.ts";
import { MAX_STARS, starsFor, twoStarShots } from "../../solver/par.ts";
import { PUZZLE_ICONS } from "./icons.ts";
import { EDITOR_SCREEN, useLauncher } from "./launch.ts";
import { Stars } from "./stars.tsx";

function verdictOn(shots: number, par: number): string {
  if (shots < par) return `${counted(par - shots, "shot")} under par: you beat the solver!`;
  if (shots === par) return "Right on par!";
  const goal = `${counted(par, "shot")} for ${MAX_STARS} stars`;
  return shots > twoStarShots(par) && twoStarShots(par) > par ? `${goal}, ${twoStarShots(par)} for 2.` : `${goal}.`;
}

/** Stars, and the way on, for the game-over card. */
export function PuzzleEnding({ lobby, run, state }: EndingProps<State, Options>): JSX.Element | null {
  const { launch, isBusy } = useLauncher(lobby);
  const { options } = run;
  if (options.mode !== "puzzle") return null;
  const isWon = state.outcome === "won";
  const draft = latestDraft(lobby.store);
  const isTest = isPractice(run.help) && draft && boardId(draft.level) === boardId(options);
  const place = isWon && run.kind === "puzzle" && !isPractice(run.help) ? locate(lobby.store, options) : undefined;
  const hasNext = place && place.index + 1 < place.collection.levels.length;
  return (
    <div class="puzzle-ending stack">
      {isWon && !isTest && <Stars count={starsFor(state.shots, options.par)} />}
      {isWon && options.par && <p>{verdictOn(state.shots, options.par)}</p>}
      {place?.collection.id === CAMPAIGN && !hasNext && <p>That was the last puzzle of the campaign. Well played!</p>}
      {hasNext && (
        <Button primary icon={ICONS.play} onClick={() => launch(place.collection, place.index + 1)}>
          {isBusy ? "Finding par…" : "Next puzzle"}
        </Button>
      )}
      {isTest && (
        <Button primary icon={PUZZLE_ICONS.pencil} onClick={() => lobby.open(EDITOR_SCREEN)}>
          Back to the editor
        </Button>
      )}
    </div>
  );
}
