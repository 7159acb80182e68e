import type { Run } from "../../../core/run.ts";
import type { Game } from "../../../platform/game.ts";
import { numberText } from "../../../platform/text/language.ts";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { text } from "../../text/en.ts";
import { closeDialog, openDialog } from "../dialogs.ts";
import { runName } from "../run-names.ts";
import { ShareButtons } from "./share-buttons.tsx";

/** Offers the ways to share a run that is stored or being watched. */
export function shareRun(game: Game, run: Run, score: number): void {
  openDialog(
    <Dialog title={text.sharing.shareRun()} onClose={closeDialog}>
      <div class="shared-score">
        <p class="big-score">{numberText(score)}</p>
        <p class="muted">{runName(game, run)}</p>
      </div>
      <div class="button-grid">
        <ShareButtons run={run} score={score} message={text.sharing.runOf({ score, game: game.text.title() })} />
      </div>
    </Dialog>,
  );
}
