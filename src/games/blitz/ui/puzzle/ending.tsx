import type { JSX } from "preact";
import { isPractice } from "../../../../core/run.ts";
import { Stars } from "../../../../platform/campaign/stars.tsx";
import type { EndingProps } from "../../../../platform/game.ts";
import { Button } from "../../../../platform/ui/button.tsx";
import { ICONS } from "../../../../platform/ui/icon.tsx";
import { CAMPAIGN } from "../../data/collections.ts";
import { latestDraft } from "../../data/drafts.ts";
import { boardId } from "../../levels/level.ts";
import { parOf } from "../../play/pars.ts";
import type { PuzzleOptions } from "../../rules/options.ts";
import type { State } from "../../rules/state.ts";
import { starsFor, twoStarShots } from "../../solver/par.ts";
import { text } from "../../text/en.ts";
import { locate } from "../bookmark.ts";
import { PUZZLE_ICONS } from "../icons.ts";
import { launch } from "../launch.ts";
import { EDITOR_SCREEN } from "../screens.ts";

function verdictOn(shots: number, par: number): string {
  if (shots < par) return text.puzzle.underPar({ count: par - shots });
  if (shots === par) return text.puzzle.onPar();
  const goals = { count: par, twoStarShots: twoStarShots(par) };
  return shots > goals.twoStarShots && goals.twoStarShots > par
    ? text.puzzle.farOverPar(goals)
    : text.puzzle.overPar(goals);
}

/** Stars, and the way on, for the game-over card. */
export function PuzzleEnding({ lobby, run, state }: EndingProps<State, PuzzleOptions>): JSX.Element {
  const { options } = run;
  const isWon = state.outcome === "won";
  const par = isWon ? parOf(options) : undefined;
  const board = boardId(options);
  const fewestShots = lobby.results.reduce(
    (fewest, result) => (result.board === board ? Math.min(fewest, result.feats?.shots ?? fewest) : fewest),
    state.shots,
  );
  const draft = latestDraft(lobby.store);
  const isTest = isPractice(run.help) && draft && boardId(draft.level) === board;
  const place = isWon && run.kind === "puzzle" && !isPractice(run.help) ? locate(lobby.store, options) : undefined;
  const hasNext = place && place.index + 1 < place.collection.levels.length;
  return (
    <div class="stack">
      {par && !isTest && <Stars count={starsFor(state.shots, par.shots)} awarded />}
      {par?.shots && <p>{verdictOn(state.shots, par.shots)}</p>}
      {isWon && !par && <p>{text.puzzle.findingPar()}</p>}
      {isWon && fewestShots < state.shots && <p class="muted note">{text.puzzle.best({ count: fewestShots })}</p>}
      {place?.collection.id === CAMPAIGN && !hasNext && <p>{text.puzzle.lastOfCampaign()}</p>}
      {hasNext && (
        <Button primary icon={ICONS.play} onClick={() => launch(lobby, place.collection, place.index + 1)}>
          {text.puzzle.next()}
        </Button>
      )}
      {isTest && (
        <Button primary icon={PUZZLE_ICONS.pencil} onClick={() => lobby.open(EDITOR_SCREEN)}>
          {text.puzzle.backToEditor()}
        </Button>
      )}
    </div>
  );
}
