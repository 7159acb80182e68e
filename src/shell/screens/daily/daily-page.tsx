import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Page } from "../../../platform/ui/page.tsx";
import { addDays, isDay } from "../../data/calendar.ts";
import { FIRST_DAY, MAX_DAYS_AHEAD } from "../../data/daily/challenge.ts";
import { DAILY_ROUTE } from "../../play/route.ts";
import { dailyText } from "../../text/daily.ts";
import { text } from "../../text/en.ts";
import { useDailies, useMessages, useNavigation } from "../services.ts";
import { SettingsButton } from "../tool-buttons.tsx";
import { Calendar } from "./calendar.tsx";
import { ChatNews, useTakeChat } from "./chat-report.tsx";
import { DayPanel } from "./day-panel.tsx";
import { FriendsTable } from "./friends-table.tsx";

/** `#/daily`, or `#/daily/DATE` for another day than today. */
export function DailyPage(): JSX.Element {
  const { route, go, up } = useNavigation();
  const { noticingBadInput } = useMessages();
  const takeChat = useTakeChat();
  const today = useDailies().date.value;
  const { screen = "", code } = route.value;
  const day = isDay(screen) && screen >= FIRST_DAY && screen <= addDays(today, MAX_DAYS_AHEAD) ? screen : today;
  const choose = (chosen: string): void =>
    go({ game: DAILY_ROUTE, screen: chosen === today ? undefined : chosen }, true);
  const title = dailyText.title();

  useLayoutEffect(() => {
    document.title = text.pageTitle({ game: title });
  }, [title]);
  useLayoutEffect(() => {
    if (code !== undefined) noticingBadInput(() => takeChat(`run=${code}`));
  }, [code]);

  return (
    <main>
      <Page
        title={title}
        class="daily-page"
        backLabel={text.buttons.home()}
        onBack={() => up({})}
        tools={<SettingsButton />}
      >
        <div class="daily-columns">
          <DayPanel day={day} />
          <FriendsTable day={day} />
          <Calendar chosen={day} choose={choose} />
        </div>
      </Page>
      <ChatNews />
    </main>
  );
}
