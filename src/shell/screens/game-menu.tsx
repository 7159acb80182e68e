import type { JSX } from "preact";
import { withCommas } from "../../core/text.ts";
import type { Game } from "../../platform/game.ts";
import { Button } from "../../platform/ui/button.tsx";
import { ICONS, Icon } from "../../platform/ui/icon.tsx";
import { Page } from "../../platform/ui/page.tsx";
import { useArcade } from "../arcade.ts";
import { bestTotal, inContest } from "../data/records.ts";
import { optionsOf } from "../data/settings.ts";
import { lobbyFor } from "../lobby.tsx";
import { continueSlot } from "../play/launch.tsx";
import { runTitle } from "../play/run-title.ts";
import { Cover } from "./cover.tsx";
import { HelpButton } from "./help.tsx";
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

  return (
    <Page
      title={game.title}
      class="menu"
      backLabel="Home"
      onBack={() => arcade.go({})}
      tools={<SettingsButton game={game} />}
    >
      <div class="menu-card panel">
        <div class="menu-art">
          <Cover game={game} />
          <p class="muted">{game.tagline}</p>
        </div>
        <div class="stack">
          {waiting.map(({ run }, index) => (
            <div class="waiting" key={run.id}>
              <Button primary={index === 0} icon={ICONS.play} onClick={() => continueSlot(arcade, game, run)}>
                Continue
                {index > 0 && <span class="visually-hidden"> {run.kind}</span>}
              </Button>
              <p class="muted note">{runTitle(game, run)}</p>
            </div>
          ))}
          {game.Menu && <game.Menu lobby={lobby} options={options} setOptions={setOptions} />}
          <Button primary={waiting.length === 0} icon={ICONS.play} onClick={() => lobby.start(options)}>
            Play
          </Button>
        </div>
        <div class="stack menu-extras">
          <div class="row">
            <HelpButton game={game} />
            <Button icon={ICONS.trophy} onClick={() => lobby.open("records")}>
              Records
            </Button>
          </div>
          {best !== undefined && (
            <p class="best">
              <Icon path={ICONS.trophy} /> Best in {mode}: {withCommas(best)}
            </p>
          )}
          {seed && <p class="muted note seed">Seed: {seed}</p>}
        </div>
      </div>
    </Page>
  );
}
