import * as v from "valibot";
import { refuseIfTooLarge } from "../../platform/files.ts";
import { type Shelf, type Store, unwrap } from "../../platform/storage/store.ts";
import { problem } from "../text/problems.ts";

const FORMAT = "popcade-backup";
const BACKUP_VERSION = 1;
const MAX_ITEMS = 100_000;
const ITEM_ID = /^[^~]{1,200}$/;

const envelopeSchema = v.object({ format: v.literal(FORMAT), version: v.number() });
const shelvesSchema = v.object({ shelves: v.record(v.string(), v.record(v.string(), v.unknown())) });

export interface ImportReport {
  added: number;
  /** Items that this device has its own, different value for, such as a waiting run. They stay as they are. */
  differing: number;
  /** Damaged, from a newer version, or of a game that this build lacks. */
  unreadable: number;
  /** Added, but storage would not keep them. */
  unsaved: number;
}

export function exportBackup(store: Store, shelves: readonly Shelf[]): string {
  const contents = shelves.map((shelf) => {
    const items = [...store.readAll(shelf)].map(([id, value]) => [id, [shelf.version, value]]);
    return [shelf.name, Object.fromEntries(items)];
  });
  return JSON.stringify({ format: FORMAT, version: BACKUP_VERSION, shelves: Object.fromEntries(contents) });
}

export const looksLikeBackup = (text: string): boolean => text.trimStart().startsWith("{");

function parseBackup(text: string): Record<string, Record<string, unknown>> {
  refuseIfTooLarge(text.length);
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  if (!json.success && text.includes(FORMAT)) throw problem("backupCutOff");
  if (!v.is(envelopeSchema, json.output)) throw problem("notABackup");
  if (json.output.version > BACKUP_VERSION) throw problem("newerBackup");
  const backup = v.safeParse(shelvesSchema, json.output);
  if (!backup.success) throw problem("emptyBackup");
  return backup.output.shelves;
}

/** Adds what this device lacks and overwrites nothing. Shelves are filled in order, so list the dearest first. */
export function importBackup(store: Store, shelves: readonly Shelf[], text: string): ImportReport {
  const backup = parseBackup(text);
  const itemCount = Object.values(backup).reduce((sum, items) => sum + Object.keys(items).length, 0);
  if (itemCount > MAX_ITEMS) throw problem("backupTooLarge", { items: MAX_ITEMS });

  const report = { added: 0, differing: 0, unreadable: itemCount, unsaved: 0 };
  for (const shelf of shelves) {
    for (const [id, stored] of Object.entries(backup[shelf.name] ?? {})) {
      const value = ITEM_ID.test(id) ? unwrap(shelf, stored) : undefined;
      if (value === undefined) continue;
      report.unreadable--;
      const existing = store.read(shelf, id);
      if (existing === undefined) {
        report.added++;
        if (!store.write(shelf, id, value)) report.unsaved++;
      } else if (JSON.stringify(unwrap(shelf, [shelf.version, existing])) !== JSON.stringify(value)) {
        report.differing++;
      }
    }
  }
  return report;
}
