import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { starsOn, stopsOf } from "../../../platform/campaign/progress.ts";
import { StarTotal } from "../../../platform/campaign/stars.tsx";
import type { Game } from "../../../platform/game.ts";
import { Button, IconButton } from "../../../platform/ui/button.tsx";
import { ICONS, Icon } from "../../../platform/ui/icon.tsx";
import { ImportDialog } from "../../../platform/ui/import-dialog.tsx";
import { Page } from "../../../platform/ui/page.tsx";
import { DAILY_ROUTE, routeHash } from "../../play/route.ts";
import { dailyText } from "../../text/daily.ts";
import { text } from "../../text/en.ts";
import { useBest } from "../best.ts";
import { Cover } from "../cover.tsx";
import { DayPanel } from "../daily/day-panel.tsx";
import { closeDialog, openDialog } from "../dialogs.ts";
import { useOpenText } from "../opening.ts";
import { useArchive, useDailies, useGames, useLauncher, useLocalMatches, useNavigation } from "../services.ts";
import { SettingsButton } from "../tool-buttons.tsx";

function GameCard({ game }: { game: Game }): JSX.Element {
  const { history, saves, matches } = useArchive();
  const { go } = useNavigation();
  const { continueSaved } = useLauncher();
  const localMatches = useLocalMatches();
  const title = game.text.title();
  const best = useBest(game);
  const stars = game.campaign ? starsOn(stopsOf(game.campaign), history.results.value) : [];
  const [waiting] = saves.waiting(game.id);
  const [waitingMatch] = matches.waiting(game.id);

  function open(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go({ game: game.id });
  }

  return (
    <li class="game-card">
      <a href={routeHash({ game: game.id })} onClick={open} data-first>
        <Cover game={game} />
        <h2>{title}</h2>
        <p class="muted">{game.text.tagline()}</p>
        {best !== undefined && (
          <p class="best">
            <Icon path={ICONS.trophy} /> {best}
          </p>
        )}
        {stars.some(Boolean) && (
          <span class="campaign-progress">
            <StarTotal stars={stars} />
          </span>
        )}
      </a>
      {(waiting || waitingMatch) && (
        <Button
          primary
          icon={ICONS.play}
          label={text.home.continueGame({ game: title })}
          onClick={() => (waiting ? continueSaved(game, waiting.run) : localMatches.continueSaved(game, waitingMatch))}
        >
          {text.buttons.continue()}
        </Button>
      )}
    </li>
  );
}

export function Home(): JSX.Element {
  const games = useGames();
  const openText = useOpenText();
  const { date } = useDailies();
  const { go } = useNavigation();
  useLayoutEffect(() => {
    document.title = "Popcade";
  }, []);

  const importing = (
    <ImportDialog title={text.home.openTitle()} onText={openText} onClose={closeDialog}>
      {text.home.openAdvice()}
    </ImportDialog>
  );
  const tools = (
    <>
      <IconButton icon={ICONS.link} label={text.home.openButton()} onClick={() => openDialog(importing)} />
      <SettingsButton />
    </>
  );
  return (
    <main>
      <Page title="Popcade" class="home" tools={tools}>
        <div class="home-columns">
          <ul class="game-cards">
            {games.map((game) => (
              <GameCard key={game.id} game={game} />
            ))}
          </ul>
          <DayPanel day={date.value}>
            <Button icon={ICONS.calendar} onClick={() => go({ game: DAILY_ROUTE })}>
              {dailyText.calendarAndFriends()}
            </Button>
          </DayPanel>
        </div>
      </Page>
    </main>
  );
}
