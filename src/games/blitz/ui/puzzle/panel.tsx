import type { JSX } from "preact";
import type { Seat } from "../../../../platform/cabinet.ts";
import { Stars } from "../../../../platform/campaign/stars.tsx";
import { IconButton } from "../../../../platform/ui/button.tsx";
import { ICONS } from "../../../../platform/ui/icon.tsx";
import type { Hinter } from "../../play/hints.ts";
import { parOf } from "../../play/pars.ts";
import type { PuzzleOptions } from "../../rules/options.ts";
import type { State } from "../../rules/state.ts";
import { starsFor } from "../../solver/par.ts";
import { text } from "../../text/en.ts";
import { boardOf, puzzleTitle } from "../names.ts";

interface PanelProps {
  seat: Seat<State, PuzzleOptions>;
  hinter: Hinter;
}

export function PuzzlePanel({ seat, hinter }: PanelProps): JSX.Element {
  const { options } = seat.setup;
  const par = parOf(options);
  const { shots, outcome } = seat.state;
  const stars = outcome === "lost" || !par ? 0 : starsFor(outcome ? shots : shots + 1, par.shots);
  const tally = par?.shots
    ? text.puzzle.shotsAndPar({ count: shots, par: par.shots })
    : text.puzzle[par ? "shots" : "shotsBeforePar"]({ count: shots });
  return (
    <div class="puzzle-panel" aria-busy={hinter.isThinking}>
      {!seat.watching && <IconButton icon={ICONS.restart} label={text.puzzle.retry()} onClick={() => seat.restart()} />}
      <div>
        <span class="puzzle-name">{puzzleTitle(boardOf(options), options.number) ?? text.modes.puzzle()}</span>
        <Stars count={stars} />
        <span class="puzzle-par">{tally}</span>
      </div>
      {!seat.watching && <IconButton icon={ICONS.hint} label={text.puzzle.hint()} onClick={hinter.hint} />}
    </div>
  );
}
