import type { JSX } from "preact";
import { Button } from "../../../platform/ui/button.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { useArcade } from "../../arcade.ts";
import { playAgain } from "../../play/launcher.tsx";
import type { Session } from "../../play/session.ts";
import { HelpButton } from "../help.tsx";
import { runTitle } from "../run-title.ts";
import { Preferences, SettingsDialog } from "../settings/settings.tsx";
import { LeaveButtons } from "./leave-buttons.tsx";

export function PauseCard({ session }: { session: Session }): JSX.Element {
  const arcade = useArcade();
  const { game } = session.stage;

  function restart(): void {
    if (!game.undo) playAgain(arcade, game, session.start);
    else if (!session.undo(Number.POSITIVE_INFINITY)) session.resume();
  }

  return (
    <Dialog card title="Paused" onClose={session.resume}>
      <div class="card-columns">
        <div class="stack">
          <p class="muted">{runTitle(game, session.take.play.run)}</p>
          <Button primary icon={ICONS.play} onClick={session.resume}>
            Continue
          </Button>
          <Preferences game={game} inPauseOnly />
        </div>
        <div class="button-grid">
          <div class="row wide">
            <Button icon={ICONS.restart} onClick={restart}>
              Restart
            </Button>
            <HelpButton game={game} />
            <Button icon={ICONS.settings} onClick={() => arcade.dialog.set(<SettingsDialog game={game} />)}>
              Settings
            </Button>
          </div>
          <LeaveButtons />
        </div>
      </div>
    </Dialog>
  );
}
