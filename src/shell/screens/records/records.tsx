import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../../core/result.ts";
import { withCommas } from "../../../core/text.ts";
import type { Game } from "../../../platform/game.ts";
import { Button, IconButton } from "../../../platform/ui/button.tsx";
import { Choice } from "../../../platform/ui/choice.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { Page } from "../../../platform/ui/page.tsx";
import { useArcade } from "../../arcade.ts";
import { dayLabel } from "../../data/calendar.ts";
import { bestFigures, bestTotal, helpNote, RECENT_RUNS, ranked, totalOf } from "../../data/records.ts";
import { watchRun } from "../../play/launcher.tsx";
import { CoverCard } from "../cover-card.tsx";
import { Figures } from "../figures.tsx";
import { lobbyFor } from "../lobby.tsx";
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
  const arcade = useArcade();
  const replayIds = new Set(arcade.store.ids(arcade.history.replayShelf));

  function watch(result: Result): void {
    const run = arcade.history.replayOf(result);
    if (run) watchRun(arcade, game, run);
    else arcade.notice.set("That replay can no longer be opened.");
  }

  return (
    <section class="panel stack">
      <h2>{title}</h2>
      <ol class="results">
        {results.map((result, index) => {
          const score = withCommas(totalOf(result));
          const notes = [result.level && `level ${result.level}`, result.kind !== "ordinary" && result.kind];
          return (
            <li key={result.id}>
              {isRanking && <span class="rank">{index + 1}</span>}
              <span class="result-score">
                {score} {!isRanking && <small class="muted">{result.mode}</small>}
              </span>
              <span class="muted note">
                {[dayLabel(result.day), ...notes, helpNote(result.help)].filter(Boolean).join(", ")}
              </span>
              {replayIds.has(result.id) && (
                <IconButton icon={ICONS.watch} label={`Watch the run of ${score}`} onClick={() => watch(result)} />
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
  const modes = [...new Set(results.map(({ mode }) => mode))].sort();
  const mode = chosen ?? results[results.length - 1].mode;
  const inMode = results.filter((result) => result.mode === mode);
  return (
    <>
      <section class="panel stack">
        <Choice
          label="Mode"
          choices={Object.fromEntries(modes.map((name) => [name, name]))}
          value={mode}
          onChange={setChosen}
        />
        <Figures figures={[["Best score", bestTotal(inMode)], ...bestFigures(inMode), ["Games", inMode.length]]} />
        <h2>Recent scores</h2>
        <ScoreChart scores={inMode.slice(-CHART_SCORES).map(totalOf)} />
      </section>
      <ResultList game={game} title="Top ten" results={ranked(inMode).slice(0, TOP_RUNS)} isRanking />
    </>
  );
}

export function Records({ game }: { game: Game }): JSX.Element {
  const { results, open } = lobbyFor(useArcade(), game);
  // Scores on a fixed board say nothing about another, so they have no table.
  const comparable = results.filter(({ board }) => !board);
  return (
    <Page title={`${game.title} records`} class={results.length > 0 ? "records" : "menu"} onBack={() => open()}>
      {results.length > 0 ? (
        <div class="columns">
          {comparable.length > 0 && <ModeRecords game={game} results={comparable} />}
          <ResultList game={game} title="Latest games" results={results.slice(-RECENT_RUNS).reverse()} />
        </div>
      ) : (
        <CoverCard game={game}>
          <div class="stack menu-message">
            <h2>No records yet</h2>
            <p class="muted">Finish a game, and its score and replay appear here.</p>
            <Button primary onClick={() => open()}>
              Back to the menu
            </Button>
          </div>
        </CoverCard>
      )}
    </Page>
  );
}
