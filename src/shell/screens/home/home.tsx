import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { withCommas } from "../../../core/text.ts";
import type { Game } from "../../../platform/game.ts";
import { Button, IconButton } from "../../../platform/ui/button.tsx";
import { ICONS, Icon } from "../../../platform/ui/icon.tsx";
import { ImportDialog } from "../../../platform/ui/import-dialog.tsx";
import { Page } from "../../../platform/ui/page.tsx";
import { useArcade } from "../../arcade.ts";
import { bestTotal } from "../../data/records.ts";
import { continueSlot } from "../../play/launcher.tsx";
import { routeHash } from "../../play/route.ts";
import { Cover } from "../cover.tsx";
import { openText } from "../open-text.ts";
import { SettingsButton } from "../tool-buttons.tsx";
import { DailyPanel } from "./daily-panel.tsx";

function GameCard({ game }: { game: Game }): JSX.Element {
  const arcade = useArcade();
  const route = game.rules.game;
  const best = bestTotal(arcade.history.results().filter((result) => result.game === route && !result.board));
  const [waiting] = arcade.saves.waiting(route);

  function open(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    arcade.go({ game: route });
  }

  return (
    <li class="game-card">
      <a href={routeHash({ game: route })} onClick={open} data-first>
        <Cover game={game} />
        <h2>{game.title}</h2>
        <p class="muted">{game.tagline}</p>
        {best !== undefined && (
          <p class="best">
            <Icon path={ICONS.trophy} /> Best {withCommas(best)}
          </p>
        )}
      </a>
      {waiting && (
        <Button
          primary
          icon={ICONS.play}
          label={`Continue ${game.title}`}
          onClick={() => continueSlot(arcade, game, waiting.run)}
        >
          Continue
        </Button>
      )}
    </li>
  );
}

export function Home(): JSX.Element {
  const arcade = useArcade();
  useLayoutEffect(() => {
    document.title = "Popcade";
  }, []);

  const openDialog = (
    <ImportDialog
      title="Open a challenge"
      onText={(text, name) => openText(arcade, text, name)}
      onClose={arcade.closeDialog}
    >
      Paste a friend's link or code, or choose a run or backup file.
    </ImportDialog>
  );
  const tools = (
    <>
      <IconButton icon={ICONS.link} label="Open a link, code or file" onClick={() => arcade.dialog.set(openDialog)} />
      <SettingsButton />
    </>
  );
  return (
    <main>
      <Page title="Popcade" class="home" tools={tools}>
        <div class="home-columns">
          <ul class="game-cards">
            {arcade.games.map((game) => (
              <GameCard key={game.rules.game} game={game} />
            ))}
          </ul>
          <DailyPanel />
        </div>
      </Page>
    </main>
  );
}
