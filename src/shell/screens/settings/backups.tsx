import type { JSX } from "preact";
import { saveText } from "../../../platform/files.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { ImportDialog } from "../../../platform/ui/import-dialog.tsx";
import { exportBackup } from "../../data/backup.ts";
import { today } from "../../data/calendar.ts";
import { text } from "../../text/en.ts";
import { closeDialog, openDialog } from "../dialogs.ts";
import { useRestoreBackup } from "../opening.ts";
import { useArchive } from "../services.ts";

export function Backups(): JSX.Element {
  const { store, shelves } = useArchive();
  const restoreBackup = useRestoreBackup();
  const save = (): void => saveText(`popcade-backup-${today()}.json`, exportBackup(store, shelves));
  const importDialog = (
    <ImportDialog title={text.backup.importTitle()} onText={restoreBackup} onClose={closeDialog}>
      {text.backup.importAdvice()}
    </ImportDialog>
  );
  return (
    <>
      <p class="muted note">{text.backup.about()}</p>
      <div class="row">
        <Button icon={ICONS.save} onClick={save}>
          {text.backup.export()}
        </Button>
        <Button icon={ICONS.open} onClick={() => openDialog(importDialog)}>
          {text.backup.import()}
        </Button>
      </div>
    </>
  );
}
