import type { ComponentChildren, JSX } from "preact";
import { dayText, listText, numberText } from "../../../platform/text/language.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { dailyNumber, twistOn, waitingDaily } from "../../data/daily/challenge.ts";
import { dailyText } from "../../text/daily.ts";
import { text } from "../../text/en.ts";
import { useArchive, useDailies } from "../services.ts";
import { brief } from "./briefing.tsx";
import { type Daily, useDays } from "./day.ts";
import { awardName, Coin } from "./medal.tsx";
import { StreakBadge, summarise } from "./summary.tsx";

function DailyButton({ game, result, award, day }: Daily & { day: string }): JSX.Element {
  const { saves, tries } = useArchive();
  function standing(): string {
    if (result) return numberText(result.score);
    if (!tries.isOpen(game.id, day)) return dailyText.practiceOnly();
    if (waitingDaily(saves, game.id, day)?.run.actions.length) return dailyText.underWay();
    return twistOn(game, day)?.name() ?? text.buttons.play();
  }
  return (
    <button
      type="button"
      class="button"
      aria-label={dailyText.button({ game: game.text.title() })}
      aria-description={listText([standing(), awardName(award)])}
      onClick={() => brief(game, day)}
    >
      <Coin award={award} />
      <span>{game.text.title()}</span>
      <span class="muted">{standing()}</span>
    </button>
  );
}

/** One day's dailies, to play or to share. `children` are more buttons. */
export function DayPanel({ day, children }: { day: string; children?: ComponentChildren }): JSX.Element {
  const dailies = useDays()(day);
  const today = useDailies().date.value;
  const isToday = day === today;
  const otherDay = day < today ? dailyText.otherDay : dailyText.laterDay;
  return (
    <section class="daily panel stack">
      <div class="daily-title">
        <h2>{dailyText.numbered({ number: dailyNumber(day) })}</h2>
        {isToday && <StreakBadge />}
        <p class="muted note">{(isToday ? dailyText.today : otherDay)({ day: dayText(day) })}</p>
      </div>
      <div class="daily-games">
        {dailies.map((daily) => (
          <DailyButton key={daily.game.id} {...daily} day={day} />
        ))}
      </div>
      <div class="row">
        {children}
        {dailies.some(({ result }) => result) && (
          <Button icon={ICONS.share} onClick={() => summarise(day)}>
            {dailyText.summary.open()}
          </Button>
        )}
      </div>
    </section>
  );
}
