import type { JSX } from "preact";
import { starsOn, stopsOf } from "../../platform/campaign/progress.ts";
import { StarTotal } from "../../platform/campaign/stars.tsx";
import type { Game } from "../../platform/game.ts";
import { Button } from "../../platform/ui/button.tsx";
import { ICONS } from "../../platform/ui/icon.tsx";
import { Page } from "../../platform/ui/page.tsx";
import { dayOfSeed } from "../data/daily/challenge.ts";
import { modeFor } from "../data/modes.ts";
import { contestOf, inContest } from "../data/records.ts";
import { optionsOf, withOptions } from "../data/settings.ts";
import { dailyText } from "../text/daily.ts";
import { text } from "../text/en.ts";
import { ContinueButton } from "./continue-button.tsx";
import { CoverCard } from "./cover.tsx";
import { HelpButton } from "./help.tsx";
import { useLobby } from "./lobby.tsx";
import { ContinueMatch } from "./match/starting.tsx";
import { TogetherButton } from "./match/together.tsx";
import { bestText } from "./run-names.ts";
import { useArchive, useNavigation } from "./services.ts";
import { SettingsButton } from "./tool-buttons.tsx";

export function GameMenu({ game }: { game: Game }): JSX.Element {
  const { history, saves, matches, settings } = useArchive();
  const { route, go } = useNavigation();
  const lobby = useLobby(game);
  const options = optionsOf(settings.current.value, game);
  const best = bestText(inContest(history.results.value, contestOf(modeFor(game, options), options)));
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
      onBack={() => go({})}
      tools={<SettingsButton game={game} />}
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
        <div class="row menu-extras">
          <TogetherButton game={game} />
          {campaign && (
            <Button icon={ICONS.map} onClick={() => lobby.open(campaign.screen)}>
              {campaign.name()} <StarTotal stars={starsOn(stopsOf(campaign), lobby.results)} />
            </Button>
          )}
          {game.Extras && <game.Extras {...menu} />}
          <HelpButton game={game} />
          <Button icon={ICONS.trophy} label={text.buttons.records()} note={best} onClick={() => lobby.open("records")}>
            {text.buttons.records()}
          </Button>
        </div>
      </CoverCard>
    </Page>
  );
}
