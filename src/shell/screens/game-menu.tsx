import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { starsOn, stopsOf } from "../../platform/campaign/progress.ts";
import { StarTotal } from "../../platform/campaign/stars.tsx";
import type { Game, MenuProps } from "../../platform/game.ts";
import { Button, IconButton } from "../../platform/ui/button.tsx";
import { Dialog } from "../../platform/ui/dialog.tsx";
import { ICONS } from "../../platform/ui/icon.tsx";
import { Page } from "../../platform/ui/page.tsx";
import { dayOfSeed } from "../data/daily/challenge.ts";
import { optionsOf, withOptions } from "../data/settings.ts";
import { dailyText } from "../text/daily.ts";
import { text } from "../text/en.ts";
import { useBest } from "./best.ts";
import { ContinueButton } from "./continue-button.tsx";
import { CoverCard } from "./cover.tsx";
import { HelpButton } from "./help.tsx";
import { useLobby } from "./lobby.tsx";
import { ContinueMatch } from "./match/starting.tsx";
import { TogetherButton } from "./match/together.tsx";
import { useArchive, useNavigation } from "./services.ts";
import { SettingsButton } from "./tool-buttons.tsx";

function MoreButton({ game, ...menu }: { game: Game } & MenuProps<unknown>): JSX.Element | null {
  const isOpen = useSignal(false);
  if (!game.Extras) return null;
  return (
    <>
      <IconButton icon={ICONS.more} label={text.over.more()} onClick={() => (isOpen.value = true)} />
      {isOpen.value && (
        <Dialog title={text.over.more()} onClose={() => (isOpen.value = false)}>
          <game.Extras {...menu} />
        </Dialog>
      )}
    </>
  );
}

export function GameMenu({ game }: { game: Game }): JSX.Element {
  const { saves, matches, settings } = useArchive();
  const { route, up } = useNavigation();
  const lobby = useLobby(game);
  const options = optionsOf(settings.current.value, game);
  const best = useBest(game);
  const waiting = saves.waiting(game.id);
  const waitingMatches = matches.waiting(game.id);
  const isAnyWaiting = waiting.length + waitingMatches.length > 0;
  const { seed } = route.value;
  const { campaign } = game;

  const setOptions = (next: unknown): void => settings.change(withOptions(settings.current.value, game, next));
  const menu = { lobby, options, setOptions };

  return (
    <Page
      title={game.text.title()}
      class="menu"
      backLabel={text.buttons.home()}
      onBack={() => up({})}
      tools={
        <>
          <MoreButton game={game} {...menu} />
          <SettingsButton game={game} />
        </>
      }
    >
      <CoverCard game={game} caption={game.text.tagline()}>
        <div class="stack">
          {isAnyWaiting && (
            <div class="row waiting">
              {waiting.map(({ run }, index) => (
                <ContinueButton key={run.id} game={game} run={run} isFirst={index === 0} />
              ))}
              {waitingMatches.map((saved, index) => (
                <ContinueMatch key={saved.match.id} game={game} saved={saved} isFirst={waiting.length + index === 0} />
              ))}
            </div>
          )}
          {game.Menu && <game.Menu {...menu} />}
          <Button primary={!isAnyWaiting} icon={ICONS.play} onClick={() => lobby.start(options)}>
            {text.buttons.play()}
          </Button>
          {seed && <p class="muted note seed">{text.menu.seed({ seed })}</p>}
          {seed && dayOfSeed(seed) && <p class="muted note seed">{dailyText.play.seed()}</p>}
        </div>
        <div class="menu-extras">
          <div class="row">
            <TogetherButton game={game} />
            {campaign && (
              <Button icon={ICONS.map} onClick={() => lobby.open(campaign.screen)}>
                <span>
                  {campaign.name()} <StarTotal stars={starsOn(stopsOf(campaign), lobby.results)} />
                </span>
              </Button>
            )}
          </div>
          <div class="quiet-row">
            <HelpButton game={game} />
            <Button
              icon={ICONS.trophy}
              label={text.buttons.records()}
              note={best}
              onClick={() => lobby.open("records")}
            >
              {text.buttons.records()}
            </Button>
          </div>
        </div>
      </CoverCard>
    </Page>
  );
}
