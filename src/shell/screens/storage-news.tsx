import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { saveText } from "../../platform/files.ts";
import type { Refusal } from "../../platform/storage/store.ts";
import { listText } from "../../platform/text/language.ts";
import { Button } from "../../platform/ui/button.tsx";
import { Dialog } from "../../platform/ui/dialog.tsx";
import { ICONS } from "../../platform/ui/icon.tsx";
import { useOneAtATime } from "../../platform/ui/one-at-a-time.ts";
import { exportBackup, type ImportReport, importBackup } from "../data/backup.ts";
import { today } from "../data/calendar.ts";
import { text } from "../text/en.ts";
import { useArchive, useMessages } from "./services.ts";

/** What became of something that the player asked to keep. It lies over any screen or dialog until it is closed. */
export const storageNews = signal<Refusal | ImportReport>();

function close(): void {
  storageNews.value = undefined;
}

export function useRestoreBackup(): (backup: string) => Promise<void> {
  const archive = useArchive();
  const { whileWorking } = useMessages();
  return async (backup) => {
    const report = await whileWorking(text.backup.importing(), () => importBackup(archive, backup));
    if (report) storageNews.value = report;
  };
}

export function ExportButton(): JSX.Element {
  const archive = useArchive();
  const { whileWorking } = useMessages();
  const save = useOneAtATime(async () => {
    saveText(
      `popcade-backup-${today()}.json`,
      await whileWorking(text.backup.exporting(), () => exportBackup(archive)),
    );
  });
  return (
    <Button icon={ICONS.save} onClick={save}>
      {text.backup.export()}
    </Button>
  );
}

function Summary({ tally, unreadable }: ImportReport): JSX.Element {
  const [added, kept] = (["added", "kept"] as const).map((outcome) =>
    [...tally].flatMap(([shelf, { [outcome]: count }]) =>
      count > 0 ? (shelf.describe?.(count) ?? text.backup.items({ count })) : [],
    ),
  );
  return (
    <>
      <p>{added.length > 0 ? text.backup.added({ things: listText(added) }) : text.backup.nothingNew()}</p>
      {kept.length > 0 && <p>{text.backup.kept({ things: listText(kept) })}</p>}
      {unreadable > 0 && <p>{text.backup.unreadable({ count: unreadable })}</p>}
    </>
  );
}

export function StorageNews(): JSX.Element | null {
  const news = storageNews.value;
  if (!news) return null;
  const isRefusal = typeof news === "string";
  return (
    <Dialog title={isRefusal ? text.refusal.title() : text.backup.imported()} onClose={close}>
      {isRefusal ? <p>{text.refusal[news]()}</p> : <Summary {...news} />}
      <div class="row">
        {isRefusal && <ExportButton />}
        <Button primary onClick={close}>
          {text.backup.done()}
        </Button>
      </div>
    </Dialog>
  );
}
