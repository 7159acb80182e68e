import type { JSX } from "preact";
import { inTurn } from "../../../../platform/text/language.ts";
import { Swatch } from "../../../../platform/ui/swatch.tsx";
import { describeCell } from "../../play/speech.ts";
import type { Study } from "../../play/study.ts";
import { verdictOn } from "../../play/verdict.ts";
import { hasMove } from "../../rules/board.ts";
import { costOf } from "../../solver/review/findings.ts";
import { bestMovesFrom, depthOf, moveTo, type Spot } from "../../solver/review/spot.ts";
import { text } from "../../text/en.ts";
import type { Marks } from "../../view/picture.ts";
import { type Selection, selectionAt } from "../../view/selection.ts";

const { review } = text;

/** Where the game went from the spot on show, unless that is its end or a try. */
const playedFrom = ({ spots, spot, fork }: Study): Spot | undefined =>
  spot === fork ? spots[depthOf(spot) + 1] : undefined;

/** The player's group is drawn as a selection, and the solver's as a hint. They are one where nothing was lost. */
export function marksOf(study: Study): Marks {
  const { spot, chosen } = study;
  const next = playedFrom(study);
  const played = next && moveTo(next);
  const best = next && costOf(next) === 0 ? played : bestMovesFrom(spot)[0];
  return { selection: selectionAt(spot, chosen ?? played), hint: selectionAt(spot, best) };
}

export function headingOf(study: Study): string {
  const { spots, spot, fork } = study;
  if (spot !== fork) return review.tried();
  return playedFrom(study) ? review.move({ number: depthOf(spot) + 1, total: spots.length - 1 }) : review.end();
}

export const outlookOf = ({ optimal, best }: Spot): string =>
  review[optimal ? "possibleFromHere" : "knownFromHere"]({ score: best.score });

function sentenceOf(study: Study): string {
  const { spot, fork } = study;
  const judged = spot === fork ? playedFrom(study) : spot;
  const isOver = !hasMove(spot.board);
  if (!judged && !isOver) return review.unfinished();
  return inTurn(judged && verdictOn(judged), isOver && review.finalScore({ score: spot.path.score }));
}

interface LegendProps {
  spot: Spot;
  mark: Selection | undefined;
  kind: "yours" | "chosen" | "solvers" | "reply";
}

function Legend({ spot, mark, kind }: LegendProps): JSX.Element | null {
  if (!mark) return null;
  return (
    <span class={kind}>
      <span class="outline" aria-hidden="true">
        <Swatch piece={mark.colour - 1} />
      </span>
      {review[kind]({ size: mark.group.length })}
      <span class="visually-hidden">{describeCell(spot, mark.group[0])}</span>
    </span>
  );
}

export function Verdict({ study, marks }: { study: Study; marks: Marks }): JSX.Element {
  const { spot, fork, chosen, isSearching } = study;
  const next = playedFrom(study);
  const hasRoom = next && costOf(next) === 0;
  return (
    // Figures that are still moving would be read out without end.
    <div class="review-verdict" aria-live="polite" aria-busy={isSearching}>
      <p class="place">
        <span>{headingOf(study)}</span>
        <span class="muted">{outlookOf(spot)}</span>
      </p>
      <p class="legend">
        <Legend spot={spot} mark={marks.selection} kind={chosen ? "chosen" : "yours"} />
        <Legend spot={spot} mark={marks.hint} kind={spot === fork ? "solvers" : "reply"} />
      </p>
      <p class="sentence">
        {sentenceOf(study)} {hasRoom && <span class="muted">{review.howToTry()}</span>}
      </p>
    </div>
  );
}
