import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Review, ReviewProps } from "../../../../platform/game.ts";
import { common } from "../../../../platform/text/en.ts";
import { numberText } from "../../../../platform/text/language.ts";
import { Button, IconButton } from "../../../../platform/ui/button.tsx";
import { ICONS } from "../../../../platform/ui/icon.tsx";
import { Page } from "../../../../platform/ui/page.tsx";
import { noteStudyScore, studyIdOf, studyShelf } from "../../data/study.ts";
import { dealAhead, type Study, studyOf } from "../../play/study.ts";
import { hasMove } from "../../rules/board.ts";
import { writeGameId } from "../../rules/file/game-id.ts";
import { hasUsualRules } from "../../rules/opening.ts";
import type { Options } from "../../rules/options.ts";
import { actionOf } from "../../rules/rules.ts";
import { depthOf } from "../../solver/review/spot.ts";
import { text } from "../../text/en.ts";
import { saveBoard } from "../save-board.ts";
import { ReviewBoard } from "./board.tsx";
import { Graph, MarkList } from "./graph.tsx";
import { useReviewKeys } from "./keys.ts";
import { marksOf, Verdict } from "./verdict.tsx";
import "./review.css";

const FORWARD = "m9.5 5 7 7-7 7";
const NEXT_MARK = "m6 5 7 7-7 7M18 5v14";
const NEXT_GROUP = "M4.5 4.5h7v7h8v8h-15Z";
const SEARCH = "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20";

function Scores({ study, studyScore }: { study: Study; studyScore: number | undefined }): JSX.Element {
  const { spots, isSearching } = study;
  const [{ best, optimal }] = spots;
  const figures = [
    ["own", text.review.you(), spots[spots.length - 1].path.score],
    ["best", optimal ? text.review.bestPossible() : text.review.bestKnown(), best.score],
    ["study", text.review.study(), studyScore],
  ] as const;
  return (
    <dl class="review-scores" aria-busy={isSearching}>
      {figures.map(
        ([id, label, score]) =>
          score !== undefined && (
            <div key={id}>
              <dt>{label}</dt>
              <dd data-stat={id} data-value={score}>
                {numberText(score)}
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}

function Steps({ study }: { study: Study }): JSX.Element {
  const isOver = !hasMove(study.spot.board);
  return (
    <div class="review-buttons">
      <IconButton icon={ICONS.back} label={text.review.previous()} onClick={() => study.step(-1)} />
      <IconButton icon={FORWARD} label={text.review.next()} onClick={() => study.step(1)} />
      <IconButton icon={NEXT_MARK} label={text.review.nextMark()} onClick={study.showNextMark} />
      <IconButton icon={NEXT_GROUP} label={text.commands.next()} disabled={isOver} onClick={() => study.choose(1)} />
      <Button label={text.review.tryGroup()} disabled={isOver} onClick={() => study.attempt()}>
        {text.review.try()}
      </Button>
    </div>
  );
}

function ReviewScreen({ lobby, run, retry, close }: ReviewProps<Options>): JSX.Element {
  const study = useMemo(() => studyOf(run), [run]);
  const { opening, spots, spot, fork, isSearching } = study;
  const studyId = useMemo(() => studyIdOf(opening), [opening]);
  const marks = marksOf(study);
  const isOver = !hasMove(spot.board);

  function retryFromHere(): void {
    const { board, path } = study.spot;
    if (hasMove(board)) retry(path.moves.map(actionOf));
  }

  useEffect(study.open, [study]);
  useEffect(() => {
    if (isOver && spot !== fork) noteStudyScore(lobby.store, opening, spot.path.score);
  }, [spot]);
  useReviewKeys(study, retryFromHere);

  const exporter = (
    <IconButton icon={ICONS.save} label={text.review.exportBoard()} onClick={() => saveBoard(writeGameId(opening))} />
  );
  return (
    <Page title={common.review()} class="drop-review" onBack={close} tools={exporter}>
      <Scores study={study} studyScore={lobby.store.read(studyShelf, studyId)} />
      <ReviewBoard board={spot.board} marks={marks} onPick={study.attempt} />
      <Graph study={study} />
      <Verdict study={study} marks={marks} />
      <MarkList study={study} />
      <div class="review-controls">
        <Steps study={study} />
        <div class="review-buttons">
          <Button disabled={isOver} onClick={retryFromHere}>
            {text.review.retry()}
          </Button>
          <IconButton
            icon={ICONS.watch}
            label={text.review.watch()}
            disabled={isOver}
            onClick={() => lobby.watch(run, spot.best.moves.map(actionOf), depthOf(spot))}
          />
          <IconButton
            icon={isSearching ? ICONS.pause : SEARCH}
            label={isSearching ? text.review.stop() : text.review.searchOn()}
            disabled={!isSearching && spots.every(({ optimal }) => optimal)}
            onClick={study.toggleSearch}
          />
        </div>
      </div>
    </Page>
  );
}

export const review: Review<Options> = { accepts: hasUsualRules, prepare: dealAhead, Screen: ReviewScreen };
