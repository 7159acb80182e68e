import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Run } from "../../../core/run.ts";
import { nameKey } from "../../../core/signed-runs.ts";
import type { Game } from "../../../platform/game.ts";
import { dayText, numberText } from "../../../platform/text/language.ts";
import { Button, IconButton } from "../../../platform/ui/button.tsx";
import { Choice } from "../../../platform/ui/choice.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { ImportDialog } from "../../../platform/ui/import-dialog.tsx";
import { weekOf } from "../../data/calendar.ts";
import { hasRulesOf } from "../../data/daily/challenge.ts";
import { friendKey } from "../../data/daily/friends.ts";
import { type Entry, type Standing, standingsOf } from "../../data/daily/standings.ts";
import { runFromText } from "../../data/stored-run.ts";
import type { Route } from "../../play/route.ts";
import { dailyText } from "../../text/daily.ts";
import { closeDialog, openDialog } from "../dialogs.ts";
import { useArchive, useGames, useLauncher, useNavigation } from "../services.ts";
import { useTakeChat } from "./chat-report.tsx";

const YOU = "you";

/** A replay takes the page's place. Closing it leads back to the score that was chosen, until the route changes. */
const watchedFrom = new WeakMap<Route, string>();

interface NamedEntry extends Entry {
  id: string;
  name: string;
  run(): Run | undefined;
}

/** A friend cannot pass for the player. */
function shownName(name: string): string {
  const { you, unnamed, namesake } = dailyText.friends;
  return nameKey(name) === nameKey(you()) ? namesake({ name }) : name || unnamed();
}

/** The player's own dailies of these days, and their friends'. */
function useEntries(days: readonly string[]): NamedEntry[] {
  const games = useGames();
  const { store, history, tries, friendShelf } = useArchive();
  return days.flatMap((day) =>
    games.flatMap((game) => {
      const theirs = (store.read(friendShelf, day) ?? [])
        .filter((friend) => friend.game === game.id && !history.isCounted(friend.id))
        .map((friend) => ({
          ...friend,
          day,
          player: friendKey(friend),
          name: shownName(friend.name),
          run: () => runFromText(friend.run),
        }));
      const own = tries.resultOf(game.id, day);
      if (!own || !hasRulesOf(game, day, own)) return theirs;
      return [{ ...own, day, player: YOU, name: dailyText.friends.you(), run: () => history.replayOf(own) }, ...theirs];
    }),
  );
}

function Score({ game, entry }: { game: Game; entry: NamedEntry }): JSX.Element {
  const { watch } = useLauncher();
  const { route } = useNavigation();
  const { id, name, score, help } = entry;
  const run = entry.run();

  function choose(): void {
    watchedFrom.set(route.value, id);
    if (run) watch(game, run);
  }

  return (
    <button
      type="button"
      aria-label={dailyText.friends.watch({ name, score, game: game.text.title() })}
      disabled={!run}
      data-run={id}
      onClick={choose}
    >
      {help.length > 0 ? dailyText.friends.helped({ score }) : numberText(score)}
    </button>
  );
}

function Row({ standing, isWeek }: { standing: Standing<NamedEntry>; isWeek: boolean }): JSX.Element {
  const { player, place, points, entries } = standing;
  return (
    <li class={player === YOU ? "own" : undefined}>
      <span class="place">{numberText(place)}</span>
      <bdi translate={false}>{entries[0].name}</bdi>
      <span class="points">{dailyText.friends.points({ count: points })}</span>
      {isWeek ? (
        <span class="muted days-played">
          {dailyText.friends.days({ count: new Set(entries.map(({ day }) => day)).size })}
        </span>
      ) : (
        <Scores entries={entries} />
      )}
    </li>
  );
}

function Scores({ entries }: { entries: readonly NamedEntry[] }): JSX.Element {
  return (
    <span class="scores">
      {useGames().map((game) => {
        const entry = entries.find((each) => each.game === game.id);
        return entry ? <Score key={game.id} game={game} entry={entry} /> : <span key={game.id} />;
      })}
    </span>
  );
}

function Removal({ week }: { week: readonly string[] }): JSX.Element {
  const { store, friendShelf } = useArchive();
  const friends = standingsOf(useEntries(week)).filter(({ player }) => player !== YOU);

  const advice = useRef<HTMLParagraphElement>(null);

  function remove(player: string): void {
    // The button goes, and would take the focus with it.
    if (friends.length > 1) advice.current?.focus();
    else closeDialog();
    store.together(() => {
      for (const day of week) {
        const runs = store.read(friendShelf, day);
        if (runs)
          store.write(
            friendShelf,
            day,
            runs.filter((run) => friendKey(run) !== player),
          );
      }
    });
  }

  return (
    <Dialog title={dailyText.friends.remove()} onClose={closeDialog}>
      <p ref={advice} tabIndex={-1}>
        {dailyText.friends.removeAdvice({ day: dayText(week[0]) })}
      </p>
      {friends.map(({ player, entries: [{ name }] }) => (
        <div key={player} class="setting">
          <bdi translate={false}>{name}</bdi>
          <IconButton icon={ICONS.close} label={dailyText.friends.removeOne({ name })} onClick={() => remove(player)} />
        </div>
      ))}
    </Dialog>
  );
}

export function FriendsTable({ day }: { day: string }): JSX.Element {
  const games = useGames();
  const takeChat = useTakeChat();
  const [period, setPeriod] = useState<"day" | "week">("day");
  const week = weekOf(day);
  const isWeek = period === "week";
  const ofWeek = useEntries(week);
  const entries = ofWeek.filter((entry) => isWeek || entry.day === day);
  const hasFriends = ofWeek.some(({ player }) => player !== YOU);
  const { friends } = dailyText;
  const { route } = useNavigation();
  const section = useRef<HTMLElement>(null);

  useEffect(() => {
    const id = watchedFrom.get(route.value);
    if (id) section.current?.querySelector<HTMLElement>(`[data-run="${CSS.escape(id)}"]`)?.focus();
  }, []);

  const pasting = (
    <ImportDialog title={friends.paste()} onText={takeChat} onClose={closeDialog}>
      {friends.pasteAdvice()}
    </ImportDialog>
  );
  return (
    <section class="friends panel stack" ref={section}>
      <h2>{friends.title()}</h2>
      {hasFriends && (
        <>
          <Choice<typeof period>
            label={isWeek ? friends.week({ day: dayText(week[0]) }) : dayText(day)}
            choices={friends.periods}
            value={period}
            onChange={setPeriod}
          />
          {!isWeek && entries.length > 0 && (
            <span class="scores muted" aria-hidden="true">
              {games.map((game) => (
                <span key={game.id}>{game.text.title()}</span>
              ))}
            </span>
          )}
          <ol class="standings">
            {standingsOf(entries).map((standing) => (
              <Row key={standing.player} standing={standing} isWeek={isWeek} />
            ))}
          </ol>
        </>
      )}
      <p class="muted note">{hasFriends ? friends.scoring() : friends.none()}</p>
      {entries.some(({ help }) => help.length > 0) && hasFriends && <p class="muted note">{friends.helpedNote()}</p>}
      <div class="row">
        <Button icon={ICONS.link} onClick={() => openDialog(pasting)}>
          {friends.paste()}
        </Button>
        {hasFriends && <Button onClick={() => openDialog(<Removal week={week} />)}>{friends.remove()}</Button>}
      </div>
    </section>
  );
}
