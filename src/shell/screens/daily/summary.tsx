import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { MAX_NAME_LENGTH, tidyName } from "../../../core/signed-runs.ts";
import { copyText, shareText } from "../../../platform/files.ts";
import { dayText, listText, numberText } from "../../../platform/text/language.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { dailyNumber, exactDailyOf } from "../../data/daily/challenge.ts";
import { findGame } from "../../data/modes.ts";
import { type DayMessage, dayMessages } from "../../play/daily/day-links.ts";
import { dailyText } from "../../text/daily.ts";
import { text } from "../../text/en.ts";
import { closeDialog, openDialog } from "../dialogs.ts";
import { helpNotes } from "../run-names.ts";
import { type Award, useArchive, useDailies, useGames } from "../services.ts";
import { CopyByHand } from "../sharing/copy-by-hand.tsx";
import { awardName, Coin } from "./coin.tsx";
import { type Daily, useDays } from "./day.ts";
import { StreakBadge, useStreak } from "./streak.tsx";

/** Only for chat programs, which show no art of ours. */
const EMOJI: Record<Award, string> = { gold: "🥇", silver: "🥈", bronze: "🥉", done: "▫️", open: "" };

/** In full, and in one line. */
function captionsOf(day: string, dailies: readonly Daily[], streak: number): string[] {
  const { summary } = dailyText;
  const lines = dailies.flatMap(({ game, result, award }) => {
    if (!result) return [];
    const details = listText([numberText(result.score), ...helpNotes(result.help)]);
    return `${EMOJI[award]} ${summary.line({ game: game.text.title(), details })}`;
  });
  const heading = summary.heading({ number: dailyNumber(day), day: dayText(day) });
  const full = [heading, ...lines, ...(streak > 0 ? [summary.streak({ count: streak })] : [])].join("\n");
  const medals = dailies.map(({ award }) => EMOJI[award]).join("");
  return [full, summary.inBrief({ number: dailyNumber(day), medals })];
}

interface Prepared {
  messages: readonly DayMessage[];
  /** The name or a medal has changed since, and new ones are on their way. */
  isStale: boolean;
}

/** They are made ahead of the tap, because Safari lets a page copy only during the tap itself. */
function useMessagesFor(day: string, dailies: readonly Daily[], streak: number): Prepared {
  const { store, history, settings } = useArchive();
  const name = tidyName(settings.current.value.name);
  const [made, setMade] = useState({ words: "", messages: [] as DayMessage[] });
  const captions = (id?: string): string[] =>
    captionsOf(
      day,
      dailies.filter(({ game }) => !id || game.id === id),
      streak,
    );

  async function make(): Promise<DayMessage[]> {
    await store.load(
      history.replayShelf,
      dailies.flatMap(({ result }) => result?.id ?? []),
    );
    const runs = dailies.flatMap(({ game, result }) => {
      const run = result && history.replayOf(result);
      return run && exactDailyOf(game, run) ? [run] : [];
    });
    return dayMessages({ name, runs }, captions, location);
  }

  const words = `${name}\n${captions()}`;
  useLayoutEffect(() => {
    let isWanted = true;
    make().then((messages) => isWanted && setMade({ words, messages }));
    return () => {
      isWanted = false;
    };
  }, [words]);
  return { messages: made.messages, isStale: made.words !== words };
}

const copiedText = ({ reach }: DayMessage): string =>
  reach ? text.sharing.copied[reach]() : dailyText.summary.copied();

function SendButtons({ messages, isStale }: Prepared): JSX.Element {
  const games = useGames();
  const [sent, setSent] = useState<{ message: DayMessage; isCopied: boolean }>();
  const copy = async (message: DayMessage): Promise<void> =>
    setSent({ message, isCopied: await copyText(message.text) });

  async function share(message: DayMessage): Promise<void> {
    if ((await shareText(message.text)) === "failed") copy(message);
  }

  return (
    <div class="row">
      {messages.length > 1 && <p class="muted note wide">{dailyText.summary.split()}</p>}
      {messages.map((message) => {
        const game = findGame(games, message.game)?.text.title();
        return (
          <Button key={message.game} primary={!game} disabled={isStale} icon={ICONS.link} onClick={() => copy(message)}>
            {game ? dailyText.summary.copyGame({ game }) : dailyText.summary.copy()}
          </Button>
        );
      })}
      {messages.length === 1 && "share" in navigator && (
        <Button disabled={isStale} icon={ICONS.share} onClick={() => share(messages[0])}>
          {text.sharing.share()}
        </Button>
      )}
      <p class="muted note wide" role="status">
        {sent?.isCopied ? copiedText(sent.message) : null}
      </p>
      {sent?.isCopied === false && <CopyByHand value={sent.message.text} />}
    </div>
  );
}

function Summary({ day }: { day: string }): JSX.Element {
  const { settings } = useArchive();
  const dailies = useDays()(day);
  const isToday = day === useDailies().date.value;
  const streak = useStreak().length;
  const prepared = useMessagesFor(day, dailies, isToday ? streak : 0);

  return (
    <Dialog title={dailyText.numbered({ number: dailyNumber(day) })} onClose={closeDialog}>
      <div class="day-summary card-columns">
        <div class="stack">
          <p class="muted">{dayText(day)}</p>
          <ul class="haul">
            {dailies.map(({ game, result, award }, place) => (
              <li key={game.id} style={{ "--place": place }}>
                <Coin award={award} />
                <span class="visually-hidden">{awardName(award)}</span>
                <span>{result ? numberText(result.score) : dailyText.notPlayed()}</span>
                <span class="muted">{game.text.title()}</span>
              </li>
            ))}
          </ul>
          {isToday && <StreakBadge />}
          {isToday && dailies.every(({ result }) => result) && <p class="muted note">{dailyText.summary.tomorrow()}</p>}
        </div>
        <div class="stack">
          <label class="stack note">
            {dailyText.summary.name()}
            <input
              type="text"
              autocomplete="nickname"
              maxLength={MAX_NAME_LENGTH}
              value={settings.current.value.name}
              onInput={(event) => settings.change({ name: event.currentTarget.value.slice(0, MAX_NAME_LENGTH) })}
            />
          </label>
          <SendButtons {...prepared} />
        </div>
      </div>
    </Dialog>
  );
}

/** Shows a day's number, medals and streak, and offers its link. */
export const summarise = (day: string): void => openDialog(<Summary day={day} />);
