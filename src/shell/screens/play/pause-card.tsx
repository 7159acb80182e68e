import type { JSX } from "preact";
import { Button } from "../../../platform/ui/button.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import type { Session } from "../../play/session.ts";
import { text } from "../../text/en.ts";
import { openDialog } from "../dialogs.ts";
import { HelpButton } from "../help.tsx";
import { runName } from "../run-names.ts";
import { useLauncher } from "../services.ts";
import { Preferences, SettingsDialog } from "../settings/settings.tsx";
import { LeaveButtons } from "./leave-buttons.tsx";

export function PauseCard({ session }: { session: Session }): JSX.Element {
  const { playAgain } = useLauncher();
  const { game, mode } = session.stage;

  function restart(): void {
    if (!mode.undo) playAgain(game, session.start);
    else if (!session.undo(Number.POSITIVE_INFINITY)) session.resume();
  }

  return (
    <Dialog card title={text.play.paused()} onClose={session.resume}>
      <div class="card-columns">
        <div class="stack">
          <p class="muted run-name">{runName(game, session.liveRun.play.run)}</p>
          <Button primary icon={ICONS.play} onClick={session.resume}>
            {text.buttons.continue()}
          </Button>
          <Preferences game={game} inPauseOnly />
        </div>
        <div class="button-grid">
          <div class="row wide">
            <Button icon={ICONS.restart} onClick={restart}>
              {text.buttons.restart()}
            </Button>
            <HelpButton game={game} />
            <Button icon={ICONS.settings} onClick={() => openDialog(<SettingsDialog game={game} />)}>
              {text.buttons.settings()}
            </Button>
          </div>
          <LeaveButtons />
        </div>
      </div>
    </Dialog>
  );
}
