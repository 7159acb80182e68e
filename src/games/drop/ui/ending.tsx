import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isPractice } from "../../../core/run.ts";
import type { EndingProps } from "../../../platform/game.ts";
import { common } from "../../../platform/text/en.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { noteStudyScore } from "../data/study.ts";
import { firstLooks, solveInPage } from "../play/search.ts";
import { hasUsualRules, type Opening, openingOf } from "../rules/opening.ts";
import type { Options } from "../rules/options.ts";
import type { State } from "../rules/state.ts";
import type { Solution } from "../solver/solve.ts";
import { text } from "../text/en.ts";

const FIRST_LOOK_MS = 1500;

/** The solver is not shown the player's moves here, so it can be beaten. */
function useFirstLook(opening: Opening): Solution | undefined {
  const found = useSignal(firstLooks.get(opening));
  useEffect(() => {
    if (found.value) return;
    const { board, scoring, line } = opening;
    const { done, stop } = solveInPage({ board, scoring, goal: "score", known: line }, { milliseconds: FIRST_LOOK_MS });
    let isLeft = false;
    done.then((solution) => {
      if (isLeft) return;
      firstLooks.set(opening, solution);
      found.value = solution;
    });
    return () => {
      isLeft = true;
      stop();
    };
  }, [opening]);
  return found.value;
}

function comparison(score: number, best: Solution): string {
  if (score > best.score) return text.comparison.ahead();
  if (score < best.score) return text.comparison.behind({ best: best.score });
  return best.optimal ? text.comparison.perfect() : text.comparison.level();
}

/** A finish in practice sets no record, but counts as study. */
export function useStudyScore({ lobby, run, state: { score } }: EndingProps<State, Options>): void {
  useEffect(() => {
    if (isPractice(run.help)) noteStudyScore(lobby.store, openingOf(run), score);
  }, []);
}

/** A sentence on how the game went, beside the way to its review. */
export function Appraisal({ lobby, run, says }: EndingProps<State, Options> & { says: string }): JSX.Element {
  return (
    <div class="drop-ending">
      <p role="status">{says}</p>
      <Button icon={ICONS.review} onClick={() => lobby.review(run)}>
        {common.review()}
      </Button>
    </div>
  );
}

function Comparison(props: EndingProps<State, Options>): JSX.Element {
  const best = useFirstLook(openingOf(props.run));
  useStudyScore(props);
  return <Appraisal {...props} says={best ? comparison(props.state.score, best) : text.comparison.searching()} />;
}

export const Ending = (props: EndingProps<State, Options>): JSX.Element | null =>
  hasUsualRules(props.run) ? <Comparison {...props} /> : null;
