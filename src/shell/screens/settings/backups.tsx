import type { JSX } from "preact";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { ImportDialog } from "../../../platform/ui/import-dialog.tsx";
import { text } from "../../text/en.ts";
import { closeDialog, openDialog } from "../dialogs.ts";
import { ExportButton, useRestoreBackup } from "../storage-news.tsx";

export function Backups(): JSX.Element {
  const restoreBackup = useRestoreBackup();
  const importDialog = (
    <ImportDialog title={text.backup.importTitle()} onText={restoreBackup} onClose={closeDialog}>
      {text.backup.importAdvice()}
    </ImportDialog>
  );
  return (
    <>
      <p class="muted note">{text.backup.about()}</p>
      <div class="row">
        <ExportButton />
        <Button icon={ICONS.open} onClick={() => openDialog(importDialog)}>
          {text.backup.import()}
        </Button>
      </div>
    </>
  );
}
