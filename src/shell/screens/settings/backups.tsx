import type { JSX } from "preact";
import { saveText } from "../../../platform/files.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { ImportDialog } from "../../../platform/ui/import-dialog.tsx";
import { useArcade } from "../../arcade.ts";
import { exportBackup } from "../../data/backup.ts";
import { today } from "../../data/calendar.ts";
import { restoreBackup } from "../open-text.ts";

export function Backups(): JSX.Element {
  const arcade = useArcade();
  const save = (): void => saveText(`popcade-backup-${today()}.json`, exportBackup(arcade.store, arcade.shelves));
  const importDialog = (
    <ImportDialog title="Import a backup" onText={(text) => restoreBackup(arcade, text)} onClose={arcade.closeDialog}>
      Choose a backup file, or paste its text. It adds to what is here, and overwrites nothing.
    </ImportDialog>
  );
  return (
    <>
      <p class="muted note">Your games and records are kept in this browser alone. A backup holds all of them.</p>
      <div class="row">
        <Button icon={ICONS.save} onClick={save}>
          Export backup
        </Button>
        <Button icon={ICONS.open} onClick={() => arcade.dialog.set(importDialog)}>
          Import backup
        </Button>
      </div>
    </>
  );
}
