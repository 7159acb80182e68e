import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { dayText, listText, monthText, numberText, weekdayText } from "../../../platform/text/language.ts";
import { IconButton } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { addDays, monthOf, weekdayOf, weekOf } from "../../data/calendar.ts";
import { FIRST_DAY } from "../../data/daily/challenge.ts";
import { dailyText } from "../../text/daily.ts";
import { Figures } from "../figures.tsx";
import { useDailies } from "../services.ts";
import { awardName, Coin } from "./coin.tsx";
import { useDays } from "./day.ts";
import { useStreak } from "./streak.tsx";

const FORWARD = "m9.5 5 7 7-7 7";

interface CalendarProps {
  chosen: string;
  choose(day: string): void;
}

function DayCell({ day, chosen, choose }: CalendarProps & { day: string }): JSX.Element {
  const today = useDailies().date.value;
  const played = useDays()(day).filter(({ result }) => result);
  const said = played.map(({ game, award }) => listText([game.text.title(), awardName(award)]));
  return (
    <button
      type="button"
      style={{ gridColumn: weekdayOf(day) + 1 }}
      class={played.some(({ result }) => !result?.late) ? "on-time" : undefined}
      disabled={day > today && played.length === 0}
      aria-label={dayText(day)}
      aria-description={listText(said) || undefined}
      aria-pressed={day === chosen}
      aria-current={day === today && "date"}
      onClick={() => choose(day)}
    >
      {numberText(Number(day.slice(-2)))}
      <span>
        {played.map(({ game, award }) => (
          <Coin key={game.id} award={award} />
        ))}
      </span>
    </button>
  );
}

export function Calendar({ chosen, choose }: CalendarProps): JSX.Element {
  const today = useDailies().date.value;
  const { length, best } = useStreak();
  const [shown, show] = useState(chosen);
  useLayoutEffect(() => show(chosen), [chosen]);
  const days = monthOf(shown);
  const [before, after] = [addDays(days[0], -1), addDays(days[0], days.length)];
  const { calendar } = dailyText;

  return (
    <section class="calendar panel stack">
      <div class="month">
        <IconButton
          icon={ICONS.back}
          label={calendar.earlier()}
          disabled={before < FIRST_DAY}
          onClick={() => show(before)}
        />
        <h2 aria-live="polite">{monthText(shown)}</h2>
        <IconButton icon={FORWARD} label={calendar.later()} disabled={after > today} onClick={() => show(after)} />
      </div>
      <div class="days">
        {weekOf(shown).map((day) => (
          <span key={day} class="muted" aria-hidden="true">
            {weekdayText(day)}
          </span>
        ))}
        {days.map((day) => (
          <DayCell key={day} day={day} chosen={chosen} choose={choose} />
        ))}
      </div>
      <Figures
        figures={[
          [calendar.streak(), length],
          [calendar.best(), best],
        ]}
      />
      <p class="muted note">{calendar.rule()}</p>
    </section>
  );
}
