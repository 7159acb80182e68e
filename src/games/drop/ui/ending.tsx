import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { EndingProps } from "../../../platform/game.ts";
import { numberText } from "../../../platform/text/language.ts";
import { Button, IconButton } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { solveInPage } from "../play/search.ts";
import { writeGameId } from "../rules/file/game-id.ts";
import { type Opening, openingOf } from "../rules/opening.ts";
import type { Options } from "../rules/options.ts";
import { actionOf } from "../rules/rules.ts";
import type { State } from "../rules/state.ts";
import type { Solution } from "../solver/solve.ts";
import { text } from "../text/en.ts";
import { saveBoard } from "./save-board.ts";

const FIRST_LOOK_MS = 1500;
const LONG_LOOK_MS = 20_000;

/** Coming back from the solver's line, or finishing the same board again, shows the same figure. */
const solved = new WeakMap<Opening, Solution>();

interface Search {
  best: Solution | undefined;
  searching: boolean;
  toggle(): void;
}

function useSearch(opening: Opening): Search {
  const best = useSignal(solved.get(opening));
  const lookMs = useSignal(best.value ? 0 : FIRST_LOOK_MS);
  const milliseconds = lookMs.value;

  useEffect(() => {
    if (milliseconds === 0) return;
    const keep = (solution: Solution): void => {
      solved.set(opening, solution);
      best.value = solution;
    };
    const { board, scoring, line = [] } = opening;
    const search = solveInPage(
      { board, scoring, goal: "score", known: best.value?.moves ?? line },
      { milliseconds, onLine: keep },
    );
    search.done.then((solution) => {
      keep(solution);
      lookMs.value = 0;
    });
    return search.stop;
  }, [opening, milliseconds]);

  const searching = milliseconds > 0;
  return {
    best: best.value,
    searching,
    toggle() {
      lookMs.value = searching ? 0 : LONG_LOOK_MS;
    },
  };
}

function comparison(score: number, best: Solution): string {
  if (score > best.score) return text.comparison.ahead();
  if (score < best.score) return text.comparison.behind({ score, best: best.score });
  return best.optimal ? text.comparison.perfect() : text.comparison.level();
}

function Bar({ name, score, top }: { name: string; score: number | undefined; top: number }): JSX.Element {
  return (
    <div class="drop-bar">
      <span>{name}</span>
      <span class="track">
        <span style={{ width: `${(100 * (score ?? 0)) / top}%` }} />
      </span>
      <b>{score === undefined ? "…" : numberText(score)}</b>
    </div>
  );
}

function Comparison({ lobby, run, state: { score } }: EndingProps<State, Options>): JSX.Element {
  const opening = openingOf(run);
  const { best, searching, toggle } = useSearch(opening);
  const top = Math.max(1, score, best?.score ?? 0);
  return (
    <div class="drop-ending">
      <div class="drop-bars">
        <Bar name={text.comparison.you()} score={score} top={top} />
        <Bar name={text.comparison.solver()} score={best?.score} top={top} />
      </div>
      <p class="muted" role="status">
        {best && !searching ? comparison(score, best) : text.comparison.searching()}
        {best?.unclearable && ` ${text.comparison.unclearable()}`}
      </p>
      <div class="row">
        <Button disabled={!best} onClick={() => best && lobby.watch(run, best.moves.map(actionOf))}>
          {text.comparison.watch()}
        </Button>
        <Button disabled={best?.optimal ?? false} onClick={toggle}>
          {searching ? text.comparison.stop() : text.comparison.searchOn()}
        </Button>
        <IconButton
          icon={ICONS.save}
          label={text.comparison.exportBoard()}
          onClick={() => saveBoard(writeGameId(opening))}
        />
      </div>
    </div>
  );
}

/** The solver knows only the usual rules. */
export const Ending = (props: EndingProps<State, Options>): JSX.Element | null =>
  props.state.house ? null : <Comparison {...props} />;
