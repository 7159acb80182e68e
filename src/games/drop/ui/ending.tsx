import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { withCommas } from "../../../core/text.ts";
import type { EndingProps } from "../../../platform/game.ts";
import { Button, IconButton } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { solveInPage } from "../play/search.ts";
import { writeGameId } from "../rules/file/game-id.ts";
import { type Opening, openingOf } from "../rules/opening.ts";
import type { Options } from "../rules/options.ts";
import { actionOf } from "../rules/rules.ts";
import type { State } from "../rules/state.ts";
import type { Solution } from "../solver/solve.ts";
import { saveBoard } from "./export.ts";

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
  const [best, setBest] = useState(solved.get(opening));
  const [milliseconds, setMilliseconds] = useState(best ? 0 : FIRST_LOOK_MS);

  useEffect(() => {
    if (milliseconds === 0) return;
    const keep = (solution: Solution): void => {
      solved.set(opening, solution);
      setBest(solution);
    };
    const { board, scoring, line = [] } = opening;
    const search = solveInPage(
      { board, scoring, goal: "score", known: best?.moves ?? line },
      { milliseconds, onLine: keep },
    );
    search.done.then((solution) => {
      keep(solution);
      setMilliseconds(0);
    });
    return search.stop;
  }, [opening, milliseconds]);

  return { best, searching: milliseconds > 0, toggle: () => setMilliseconds(milliseconds > 0 ? 0 : LONG_LOOK_MS) };
}

function comparison(score: number, best: Solution): string {
  if (score > best.score) return "You beat the solver!";
  if (score < best.score) return `You ${withCommas(score)}, solver ${withCommas(best.score)}.`;
  return best.optimal ? "A perfect game: no line scores more." : "You matched the solver.";
}

function Bar({ name, score, top }: { name: string; score: number | undefined; top: number }): JSX.Element {
  return (
    <div class="drop-bar">
      <span>{name}</span>
      <span class="track">
        <span style={{ width: `${(100 * (score ?? 0)) / top}%` }} />
      </span>
      <b>{score === undefined ? "…" : withCommas(score)}</b>
    </div>
  );
}

export function Ending({ lobby, run, state: { score } }: EndingProps<State, Options>): JSX.Element {
  const opening = openingOf(run);
  const { best, searching, toggle } = useSearch(opening);
  const top = Math.max(1, score, best?.score ?? 0);
  return (
    <div class="drop-ending">
      <Bar name="You" score={score} top={top} />
      <Bar name="Solver" score={best?.score} top={top} />
      <p class="muted" role="status">
        {best && !searching ? comparison(score, best) : "The solver is searching…"}
        {best?.unclearable && " This board cannot be cleared."}
      </p>
      <div class="row">
        <Button disabled={!best} onClick={() => best && lobby.watch(run, best.moves.map(actionOf))}>
          Watch the solver
        </Button>
        <Button disabled={best?.optimal ?? false} onClick={toggle}>
          {searching ? "Stop" : "Search on"}
        </Button>
        <IconButton icon={ICONS.save} label="Export the board" onClick={() => saveBoard(writeGameId(opening))} />
      </div>
    </div>
  );
}
