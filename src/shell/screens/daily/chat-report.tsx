import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { explain } from "../../../platform/text/catalogue.ts";
import { inTurn } from "../../../platform/text/language.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { type ChatReport, readChat, type Skipped } from "../../play/daily/chat.ts";
import { DAILY_ROUTE } from "../../play/route.ts";
import { dailyText } from "../../text/daily.ts";
import { useArchive, useDailies, useGames, useMessages, useNavigation } from "../services.ts";

const MAX_LISTED = 100;

/** It outlasts the dialog that the chat was pasted into. */
const news = signal<ChatReport>();

/** Reads a chat or link into the table, then shows its latest day and what came of it. */
export function useTakeChat(): (chat: string) => Promise<void> {
  const [games, archive, { date }, { route, go }] = [useGames(), useArchive(), useDailies(), useNavigation()];
  return async (chat) => {
    const from = route.value;
    const report = await readChat({ games, archive, today: date.value }, chat);
    if (!report || route.value !== from) return;
    go({ game: DAILY_ROUTE, screen: report.day === date.value ? undefined : report.day }, from.game === DAILY_ROUTE);
    news.value = report;
  };
}

/** Puts a daily that was shared as a plain run into the table, and stays where the player is. */
export function useTakeLink(): (code: string) => Promise<void> {
  const [games, archive, { date }, { notify }] = [useGames(), useArchive(), useDailies(), useMessages()];
  return async (code) => {
    const report = await readChat({ games, archive, today: date.value }, code);
    if (report?.added) notify(dailyText.report.joined());
  };
}

function skipText({ line, name, error }: Skipped): string {
  const values = { line: String(line), reason: explain(error) };
  return name ? dailyText.report.byAtLine({ ...values, name }) : dailyText.report.atLine(values);
}

function close(): void {
  news.value = undefined;
}

export function ChatNews(): JSX.Element | null {
  // A report that was left by Back does not wait for the next visit.
  useLayoutEffect(() => close, []);
  if (!news.value) return null;
  const { added, known, skipped } = news.value;
  const { report } = dailyText;
  const reasons = [...new Set(skipped.map(skipText))];
  return (
    <Dialog title={report.title()} onClose={close}>
      <p>
        {inTurn(
          added > 0 ? report.added({ count: added }) : report.nothingNew(),
          known > 0 && report.known({ count: known }),
        )}
      </p>
      {reasons.length > 0 && (
        <>
          <h3>{report.skipped()}</h3>
          <ul>
            {reasons.slice(0, MAX_LISTED).map((reason) => (
              <li key={reason}>{reason}</li>
            ))}
          </ul>
        </>
      )}
      {reasons.length > MAX_LISTED && <p>{report.more({ count: reasons.length - MAX_LISTED })}</p>}
      <Button primary onClick={close}>
        {report.done()}
      </Button>
    </Dialog>
  );
}
