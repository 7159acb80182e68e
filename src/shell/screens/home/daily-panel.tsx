import type { JSX } from "preact";
import type { Result } from "../../../core/result.ts";
import { copyText } from "../../../platform/files.ts";
import type { Game } from "../../../platform/game.ts";
import { dayText, listText, numberText } from "../../../platform/text/language.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { ICONS, Icon } from "../../../platform/ui/icon.tsx";
import { today } from "../../data/calendar.ts";
import { dailyResult, dailyStreak, waitingDaily } from "../../data/daily.ts";
import { text } from "../../text/en.ts";
import { closeDialog, openDialog } from "../dialogs.ts";
import { helpNotes, levelNote } from "../run-names.ts";
import { useArchive, useGames, useLauncher, useMessages } from "../services.ts";
import { CopyByHand } from "../sharing/copy-by-hand.tsx";

interface Entry {
  game: Game;
  result: Result | undefined;
}

function summaryOf(day: string, entries: readonly Entry[], streak: number): string {
  const lines = entries.flatMap(({ game, result }) => {
    if (!result) return [];
    const details = listText([numberText(result.score), levelNote(result.level), ...helpNotes(result.help)]);
    return text.daily.summaryLine({ game: game.text.title(), details });
  });
  const title = text.daily.summaryTitle({ day: dayText(day) });
  return [title, ...lines, text.daily.summaryStreak({ count: streak })].join("\n");
}

function DailyButton({ game, result }: Entry): JSX.Element {
  const { startDaily } = useLauncher();
  const isUnderWay = waitingDaily(useArchive().saves, game.id, today()) !== undefined;
  return (
    <Button onClick={() => startDaily(game)}>
      <span class="visually-hidden">{text.daily.button({ game: game.text.title() })}</span>
      <span aria-hidden="true">{game.text.title()}</span>
      {result ? (
        <span class="done">
          <Icon path={ICONS.check} /> {numberText(result.score)}
        </span>
      ) : (
        <span class="muted">
          <Icon path={ICONS.play} filled /> {isUnderWay ? text.daily.underWay() : text.daily.start()}
        </span>
      )}
    </Button>
  );
}

export function DailyPanel(): JSX.Element {
  const games = useGames();
  const results = useArchive().history.results.value;
  const { notify } = useMessages();
  const day = today();
  const streak = dailyStreak(results, day);
  const entries = games.map((game) => ({ game, result: dailyResult(results, game.id, day) }));

  async function copySummary(): Promise<void> {
    const summary = summaryOf(day, entries, streak);
    if (await copyText(summary)) {
      notify(text.daily.copied());
      return;
    }
    openDialog(
      <Dialog title={text.daily.results()} onClose={closeDialog}>
        <CopyByHand value={summary} />
      </Dialog>,
    );
  }

  return (
    <section class="daily panel stack">
      <div class="daily-title">
        <h2>{text.daily.title()}</h2>
        {streak > 0 && (
          <p class="streak">
            <Icon path={ICONS.flame} filled /> {text.daily.streak({ count: streak })}
          </p>
        )}
        <p class="muted note">{text.daily.about({ day: dayText(day) })}</p>
      </div>
      <div class="daily-games">
        {entries.map((entry) => (
          <DailyButton key={entry.game.id} {...entry} />
        ))}
      </div>
      {entries.some(({ result }) => result) && (
        <Button icon={ICONS.share} onClick={copySummary}>
          {text.daily.copy()}
        </Button>
      )}
    </section>
  );
}
