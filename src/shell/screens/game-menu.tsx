import type { JSX } from "preact";
import { withCommas } from "../../core/text.ts";
import type { Game } from "../../platform/game.ts";
import { Button } from "../../platform/ui/button.tsx";
import { ICONS } from "../../platform/ui/icon.tsx";
import { Page } from "../../platform/ui/page.tsx";
import { useArcade } from "../arcade.ts";
import { bestTotal, inContest } from "../data/records.ts";
import { optionsOf } from "../data/settings.ts";
import { continueSlot } from "../play/launcher.tsx";
import { CoverCard } from "./cover-card.tsx";
import { HelpButton } from "./help.tsx";
import { lobbyFor } from "./lobby.tsx";
import { runTitle } from "./run-title.ts";
import { SettingsButton } from "./tool-buttons.tsx";

export function GameMenu({ game }: { game: Game }): JSX.Element {
  const arcade = useArcade();
  const route = game.rules.game;
  const lobby = lobbyFor(arcade, game);
  const settings = arcade.settings.value;
  const options = optionsOf(settings, game);
  const { name: mode, board } = game.mode(options);
  const best = bestTotal(inContest(arcade.history.results(), { game: route, mode, board }));
  const waiting = arcade.saves.waiting(route);
  const { seed } = arcade.route.value;

  const setOptions = (next: unknown): void =>
    arcade.changeSettings({ options: { ...settings.options, [route]: next } });
  const menu = { lobby, options, setOptions };

  return (
    <Page
      title={game.title}
      class="menu"
      backLabel="Home"
      onBack={() => arcade.go({})}
      tools={<SettingsButton game={game} />}
    >
      <CoverCard game={game} caption={game.tagline}>
        <div class="stack">
          {waiting.length > 0 && (
            <div class="row waiting">
              {waiting.map(({ run }, index) => (
                <Button
                  key={run.id}
                  primary={index === 0}
                  icon={ICONS.play}
                  label={index === 0 ? "Continue" : `Continue ${run.kind}`}
                  note={runTitle(game, run)}
                  onClick={() => continueSlot(arcade, game, run)}
                >
                  Continue
                </Button>
              ))}
            </div>
          )}
          {game.Menu && <game.Menu {...menu} />}
          <Button primary={waiting.length === 0} icon={ICONS.play} onClick={() => lobby.start(options)}>
            Play
          </Button>
          {seed && <p class="muted note seed">Seed: {seed}</p>}
        </div>
        <div class="row menu-extras">
          {game.Extras && <game.Extras {...menu} />}
          <HelpButton game={game} />
          <Button
            icon={ICONS.trophy}
            label="Records"
            note={best === undefined ? undefined : `Best ${withCommas(best)}`}
            onClick={() => lobby.open("records")}
          >
            Records
          </Button>
        </div>
      </CoverCard>
    </Page>
  );
}
