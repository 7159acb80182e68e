import type { JSX } from "preact";
import type { Game } from "../../../platform/game.ts";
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

interface PauseProps {
  game: Game;
  /** Of the run or match. */
  name: string;
  onResume(): void;
  onRestart(): void;
}

export function PauseDialog({ game, name, onResume, onRestart }: PauseProps): JSX.Element {
  return (
    <Dialog card title={text.play.paused()} onClose={onResume}>
      <div class="card-columns">
        <div class="stack">
          <p class="muted run-name">{name}</p>
          <Button primary icon={ICONS.play} onClick={onResume}>
            {text.buttons.continue()}
          </Button>
          <Preferences game={game} inPauseOnly />
        </div>
        <div class="button-grid">
          <div class="row wide">
            <Button icon={ICONS.restart} onClick={onRestart}>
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

export function PauseCard({ session }: { session: Session }): JSX.Element {
  const { playAgain } = useLauncher();
  const { game, mode } = session.stage;

  function restart(): void {
    if (!mode.undo) playAgain(game, session.start);
    else if (!session.undo(Number.POSITIVE_INFINITY)) session.resume();
  }

  const name = runName(game, session.liveRun.play.run);
  return <PauseDialog game={game} name={name} onResume={session.resume} onRestart={restart} />;
}
