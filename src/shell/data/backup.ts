import * as v from "valibot";
import { MAX_BACKUP_BYTES, refuseIfTooLarge } from "../../platform/files.ts";
import { unwrap } from "../../platform/storage/store.ts";
import { problem } from "../text/problems.ts";
import type { Archive } from "./archive.ts";
import type { Tally } from "./merging.ts";

const FORMAT = "popcade-backup";
const BACKUP_VERSION = 1;
const MAX_ITEMS = 1_000_000;
const ITEM_ID = /^[^~]{1,200}$/;

const envelopeSchema = v.object({ format: v.literal(FORMAT), version: v.number() });
const shelvesSchema = v.object({ shelves: v.record(v.string(), v.record(v.string(), v.unknown())) });

export interface ImportReport {
  tally: Tally;
  /** Damaged, from a newer version, or of a game that this build lacks. */
  unreadable: number;
}

export async function exportBackup({ store, shelves }: Archive): Promise<string> {
  await Promise.all(shelves.map((shelf) => store.load(shelf)));
  const contents = shelves.map((shelf) => {
    const items = [...store.readAll(shelf)].map(([id, value]) => [id, [shelf.version, value]]);
    return [shelf.name, Object.fromEntries(items)];
  });
  return JSON.stringify({ format: FORMAT, version: BACKUP_VERSION, shelves: Object.fromEntries(contents) });
}

function parseBackup(text: string): Record<string, Record<string, unknown>> {
  refuseIfTooLarge(text.length, MAX_BACKUP_BYTES);
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  if (!json.success && text.includes(FORMAT)) throw problem("backupCutOff");
  if (!v.is(envelopeSchema, json.output)) throw problem("notABackup");
  if (json.output.version > BACKUP_VERSION) throw problem("newerBackup");
  const backup = v.safeParse(shelvesSchema, json.output);
  if (!backup.success) throw problem("emptyBackup");
  return backup.output.shelves;
}

/** Merges a backup with what is here: all of it or, if storage refuses, none, and then there is no report. */
export async function importBackup({ shelves, takeIn }: Archive, text: string): Promise<ImportReport | undefined> {
  const backup = parseBackup(text);
  const itemCount = Object.values(backup).reduce((sum, items) => sum + Object.keys(items).length, 0);
  if (itemCount > MAX_ITEMS) throw problem("backupTooLarge", { items: MAX_ITEMS });

  const arrivals = shelves.flatMap((shelf) =>
    Object.entries(backup[shelf.name] ?? {}).flatMap(([id, stored]) => {
      const value = ITEM_ID.test(id) ? unwrap(shelf, stored) : undefined;
      return value === undefined ? [] : { shelf, id, value };
    }),
  );
  const tally = await takeIn(arrivals, "backup");
  return tally && { tally, unreadable: itemCount - arrivals.length };
}
