import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Listing } from "../../../platform/game.ts";
import { Button, IconButton } from "../../../platform/ui/button.tsx";
import { ICONS, Icon } from "../../../platform/ui/icon.tsx";
import { Page } from "../../../platform/ui/page.tsx";
import { DAILY_ROUTE, routeHash } from "../../play/route.ts";
import { dailyText } from "../../text/daily.ts";
import { text } from "../../text/en.ts";
import { DayPanel } from "../daily/day-panel.tsx";
import { useArchive, useHomeServices, useNavigation } from "../services.ts";

/** A game that has been played keeps a line for its best, so that nothing moves when that arrives. */
function Best({ id }: { id: string }): JSX.Element | null {
  const { history } = useArchive();
  const best = useHomeServices().rest?.bestOf(id);
  if (!history.results.value.some(({ game }) => game === id)) return null;
  return (
    <p class={best ? "best" : "best-to-come"}>
      <Icon path={ICONS.trophy} /> {best}
    </p>
  );
}

function GameCard({ game }: { game: Listing }): JSX.Element {
  const { saves, matches } = useArchive();
  const { go } = useNavigation();
  const { rest, withRest } = useHomeServices();
  const title = game.text.title();
  const isWaiting = saves.waiting(game.id).length > 0 || matches.waiting(game.id).length > 0;

  function open(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    withRest(() => go({ game: game.id }));
  }

  return (
    <li class="game-card">
      <a href={routeHash({ game: game.id })} onClick={open} data-first>
        {rest ? <rest.Cover id={game.id} /> : <span class="cover" />}
        <h2>{title}</h2>
        <p class="muted">{game.text.tagline()}</p>
        <Best id={game.id} />
        {rest && <rest.Stars id={game.id} />}
      </a>
      {isWaiting && (
        <Button
          primary
          icon={ICONS.play}
          label={text.home.continueGame({ game: title })}
          onClick={() => withRest(({ continueGame }) => continueGame(game.id))}
        >
          {text.buttons.continue()}
        </Button>
      )}
    </li>
  );
}

export function Home(): JSX.Element {
  const { listings, date, rest, withRest } = useHomeServices();
  const { go } = useNavigation();
  useLayoutEffect(() => {
    document.title = "Popcade";
  }, []);

  const tools = (
    <>
      <IconButton
        icon={ICONS.link}
        label={text.home.openButton()}
        onClick={() => withRest(({ openImport }) => openImport())}
      />
      <IconButton
        icon={ICONS.settings}
        label={text.buttons.settings()}
        onClick={() => withRest(({ openSettings }) => openSettings())}
      />
    </>
  );
  return (
    <main aria-busy={!rest}>
      <Page title="Popcade" class="home" tools={tools}>
        <div class="home-columns">
          <ul class="game-cards">
            {listings.map((game) => (
              <GameCard key={game.id} game={game} />
            ))}
          </ul>
          <DayPanel day={date.value}>
            <Button icon={ICONS.calendar} onClick={() => withRest(() => go({ game: DAILY_ROUTE }))}>
              {dailyText.calendarAndFriends()}
            </Button>
          </DayPanel>
        </div>
      </Page>
    </main>
  );
}
