import type { JSX } from "preact";
import type { Result } from "../../../core/result.ts";
import { counted, withCommas } from "../../../core/text.ts";
import { copyText } from "../../../platform/files.ts";
import type { Game } from "../../../platform/game.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { ICONS, Icon } from "../../../platform/ui/icon.tsx";
import { useArcade } from "../../arcade.ts";
import { dayLabel, today } from "../../data/calendar.ts";
import { dailyResult, dailyStreak, waitingDaily } from "../../data/daily.ts";
import { helpNote } from "../../data/records.ts";
import { startDaily } from "../../play/launcher.tsx";
import { CopyByHand } from "../sharing/copy-by-hand.tsx";

interface Entry {
  game: Game;
  result: Result | undefined;
}

function summaryOf(day: string, entries: readonly Entry[], streak: number): string {
  const lines = entries.flatMap(({ game, result }) => {
    if (!result) return [];
    const details = [withCommas(result.score), result.level && `level ${result.level}`, helpNote(result.help)];
    return `${game.title}: ${details.filter(Boolean).join(", ")}`;
  });
  return [`Popcade daily, ${dayLabel(day)}`, ...lines, `Streak: ${counted(streak, "day")}`].join("\n");
}

function DailyButton({ game, result }: Entry): JSX.Element {
  const arcade = useArcade();
  const isUnderWay = waitingDaily(arcade.saves, game.rules.game, today()) !== undefined;
  return (
    <Button onClick={() => startDaily(arcade, game)}>
      <span>
        <span class="visually-hidden">Daily </span>
        {game.title}
      </span>
      {result ? (
        <span class="done">
          <Icon path={ICONS.check} /> {withCommas(result.score)}
        </span>
      ) : (
        <span class="muted">
          <Icon path={ICONS.play} filled /> {isUnderWay ? "Under way" : "Start"}
        </span>
      )}
    </Button>
  );
}

export function DailyPanel(): JSX.Element {
  const { games, history, notice, dialog, closeDialog } = useArcade();
  const day = today();
  const streak = dailyStreak(history.results(), day);
  const entries = games.map((game) => ({ game, result: dailyResult(history.results(), game.rules.game, day) }));

  async function copySummary(): Promise<void> {
    const summary = summaryOf(day, entries, streak);
    if (await copyText(summary)) {
      notice.set("Today's results are copied.");
      return;
    }
    dialog.set(
      <Dialog title="Today's results" onClose={closeDialog}>
        <CopyByHand text={summary} />
      </Dialog>,
    );
  }

  return (
    <section class="daily panel stack">
      <div class="daily-title">
        <h2>Daily challenge</h2>
        {streak > 0 && (
          <p class="streak">
            <Icon path={ICONS.flame} filled /> {streak}-day streak
          </p>
        )}
        <p class="muted note">{dayLabel(day)}. The same for everyone, and your first finish counts.</p>
      </div>
      <div class="daily-games">
        {entries.map((entry) => (
          <DailyButton key={entry.game.rules.game} {...entry} />
        ))}
      </div>
      {entries.some(({ result }) => result) && (
        <Button icon={ICONS.share} onClick={copySummary}>
          Copy today's results
        </Button>
      )}
    </section>
  );
}
