import type { ComponentChildren, JSX } from "preact";
import type { Listing } from "../../../platform/game.ts";
import { dayText, listText, numberText } from "../../../platform/text/language.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { weekdayOf } from "../../data/calendar.ts";
import { dailyNumber, waitingDaily } from "../../data/daily/challenge.ts";
import { dailyText } from "../../text/daily.ts";
import { text } from "../../text/en.ts";
import { useArchive, useHomeServices } from "../services.ts";
import { awardName, Coin } from "./coin.tsx";
import { StreakBadge } from "./streak.tsx";

function DailyButton({ game, day }: { game: Listing; day: string }): JSX.Element {
  const { saves, tries } = useArchive();
  const { rest, withRest } = useHomeServices();
  const result = tries.resultOf(game.id, day);
  const award = result ? (rest?.awardOf(result) ?? "done") : "open";
  function standing(): string {
    if (result) return numberText(result.score);
    if (!tries.isOpen(game.id, day)) return dailyText.practiceOnly();
    if (waitingDaily(saves, game.id, day)?.run.actions.length) return dailyText.underWay();
    return game.twists[weekdayOf(day)]?.name() ?? text.buttons.play();
  }
  return (
    <button
      type="button"
      class="button"
      aria-label={dailyText.button({ game: game.text.title() })}
      aria-description={listText([standing(), awardName(award)])}
      onClick={() => withRest(({ brief }) => brief(game.id, day))}
    >
      <Coin award={award} />
      <span>{game.text.title()}</span>
      <span class="muted">{standing()}</span>
    </button>
  );
}

/** One day's dailies, to play or to share. `children` are more buttons. */
export function DayPanel({ day, children }: { day: string; children?: ComponentChildren }): JSX.Element {
  const { listings, date, withRest } = useHomeServices();
  const { tries } = useArchive();
  const today = date.value;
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
        {listings.map((game) => (
          <DailyButton key={game.id} game={game} day={day} />
        ))}
      </div>
      <div class="row">
        {children}
        {listings.some(({ id }) => tries.resultOf(id, day)) && (
          <Button icon={ICONS.share} onClick={() => withRest(({ summarise }) => summarise(day))}>
            {dailyText.summary.open()}
          </Button>
        )}
      </div>
    </section>
  );
}
