// A transaction that begins as the page closes may never commit, while `localStorage` is written at once. So a change
// to something in hand waits here until it is in the database. That alone would not do: a killed browser loses the
// last minute of `localStorage`.
import * as v from "valibot";
import type { Change, Disk } from "./disk.ts";

const PREFIX = "popcade-journal/";

const entrySchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ page: v.string(), id: v.string(), stored: v.optional(v.unknown()), at: v.optional(v.number()) }),
);

/** A key of `localStorage`, and what it held. */
export type LocalEntry = [key: string, text: string];

/** The database does without `localStorage`, so its being blocked or full is no trouble. */
function withLocal<Result>(disk: Disk, use: (local: Storage) => Result): Result | undefined {
  try {
    return use(disk.local());
  } catch {
    return undefined;
  }
}

export const localEntries = (disk: Disk, prefix: string): LocalEntry[] =>
  withLocal(disk, (local) => Object.entries(local).filter(([key]) => key.startsWith(prefix))) ?? [];

/** Removes entries, but for those that have been written again since. */
export function strikeOut(disk: Disk, entries: readonly LocalEntry[]): void {
  withLocal(disk, (local) => {
    for (const [key, text] of entries) if (local.getItem(key) === text) local.removeItem(key);
  });
}

/** Returns an entry for each change, as far as there was room. */
export function enterInJournal(disk: Disk, changes: readonly Change[]): LocalEntry[] {
  const entries: LocalEntry[] = [];
  withLocal(disk, (local) => {
    // In order, so that a save is not dropped unless its result had room.
    for (const { page, id, stored, at } of changes) {
      const entry: LocalEntry = [`${PREFIX}${page}/${id}`, JSON.stringify({ page, id, stored, at })];
      local.setItem(...entry);
      entries.push(entry);
    }
  });
  return entries;
}

export function readJournal(disk: Disk): { changes: Change[]; entries: LocalEntry[] } {
  const entries = localEntries(disk, PREFIX);
  const changes = entries.flatMap(([, text]) => {
    const entry = v.safeParse(entrySchema, text);
    return entry.success ? { ...entry.output, isRecovered: true } : [];
  });
  return { changes, entries };
}
