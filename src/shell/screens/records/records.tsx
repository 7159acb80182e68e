import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../../core/result.ts";
import type { Game } from "../../../platform/game.ts";
import { dayText, listText, numberText } from "../../../platform/text/language.ts";
import { Button, IconButton } from "../../../platform/ui/button.tsx";
import { Choice } from "../../../platform/ui/choice.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { Page } from "../../../platform/ui/page.tsx";
import { findMode } from "../../data/modes.ts";
import { bestTotal, contestKey, highest, RECENT_RUNS, ranked, totalOf } from "../../data/records.ts";
import { text } from "../../text/en.ts";
import { CoverCard } from "../cover.tsx";
import type { Figure } from "../figures.tsx";
import { Figures } from "../figures.tsx";
import { useLobby } from "../lobby.tsx";
import { ReviewButton } from "../review.tsx";
import { bonusNote, contestName, helpNotes, levelNote, levelTextOf } from "../run-names.ts";
import { useArchive, useLauncher } from "../services.ts";
import { shareRun } from "../sharing/share-run.tsx";
import { CHART_SCORES, ScoreChart } from "./score-chart.tsx";

const TOP_RUNS = 10;

interface ResultListProps {
  game: Game;
  title: string;
  results: readonly Result[];
  /** A ranking numbers its lines. Any other list names each line's mode. */
  isRanking?: boolean;
}

function ResultList({ game, title, results, isRanking }: ResultListProps): JSX.Element {
  const { history } = useArchive();
  const launcher = useLauncher();

  return (
    <section class="panel stack">
      <h2>{title}</h2>
      <ol class="results">
        {results.map((result, index) => {
          const run = history.replayOf(result);
          const score = numberText(totalOf(result));
          const notes = [
            bonusNote(result),
            levelNote(findMode(game, result.mode), result.level),
            result.kind !== "ordinary" && text.kinds[result.kind](),
          ];
          return (
            <li key={result.id}>
              {isRanking && <span class="rank">{index + 1}</span>}
              <span class="result-score">
                {score} {!isRanking && <small class="muted">{contestName(game, result)}</small>}
              </span>
              <span class="muted note">
                {listText([dayText(result.daily ?? result.day), ...notes, ...helpNotes(result.help)])}
              </span>
              {run && (
                <div class="result-buttons">
                  <IconButton
                    icon={ICONS.watch}
                    label={text.records.watch({ score })}
                    onClick={() => launcher.watch(game, run)}
                  />
                  <ReviewButton game={game} run={run} label={text.records.review({ score })} />
                  <IconButton
                    icon={ICONS.share}
                    label={text.records.share({ score })}
                    onClick={() => shareRun(game, run, result.score)}
                  />
                </div>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function ModeRecords({ game, results }: { game: Game; results: readonly Result[] }): JSX.Element {
  const [chosen, setChosen] = useState<string>();
  const contests = [...new Map(results.map((result) => [contestKey(result), result]))]
    .map(([key, result]) => ({ key, name: contestName(game, result) }))
    .sort((a, b) => a.name.localeCompare(b.name));
  const shown = chosen ?? contestKey(results[results.length - 1]);
  const inMode = results.filter((result) => contestKey(result) === shown);
  const figures: Figure[] = [
    [text.records.bestScore(), bestTotal(inMode)],
    [levelTextOf(findMode(game, inMode[0].mode)).best(), highest(inMode, ({ level }) => level)],
    ...Object.entries(game.text.feats ?? {}).map(
      ([id, label]): Figure => [label(), highest(inMode, ({ feats }) => feats?.[id])],
    ),
    [text.records.games(), inMode.length],
  ];
  return (
    <>
      <section class="panel stack">
        <Choice
          label={text.records.mode()}
          choices={Object.fromEntries(contests.map(({ key, name }) => [key, () => name]))}
          value={shown}
          onChange={setChosen}
        />
        <Figures figures={figures} />
        <h2>{text.records.recentScores()}</h2>
        <ScoreChart scores={inMode.slice(-CHART_SCORES).map(totalOf)} />
      </section>
      <ResultList game={game} title={text.records.topTen()} results={ranked(inMode).slice(0, TOP_RUNS)} isRanking />
    </>
  );
}

export function Records({ game }: { game: Game }): JSX.Element {
  const { results, back } = useLobby(game);
  // Scores on a fixed board say nothing about another, so they have no table.
  const comparable = results.filter(({ board }) => !board);
  return (
    <Page
      title={text.records.title({ game: game.text.title() })}
      class={results.length > 0 ? "records" : "menu"}
      onBack={() => back()}
    >
      {results.length > 0 ? (
        <div class="columns">
          {comparable.length > 0 && <ModeRecords game={game} results={comparable} />}
          <ResultList game={game} title={text.records.latest()} results={results.slice(-RECENT_RUNS).reverse()} />
        </div>
      ) : (
        <CoverCard game={game}>
          <div class="stack menu-message">
            <h2>{text.records.none()}</h2>
            <p class="muted">{text.records.noneAdvice()}</p>
            <Button primary onClick={() => back()}>
              {text.records.toMenu()}
            </Button>
          </div>
        </CoverCard>
      )}
    </Page>
  );
}
