import type { LocalEntry } from "../../platform/storage/journal.ts";
import { type Shelf, type Store, unwrap } from "../../platform/storage/store.ts";

/** A value from a backup, or from an earlier release. */
export interface Arrival {
  shelf: Shelf;
  id: string;
  value: unknown;
  /** Where the earlier release keeps it. */
  entry?: LocalEntry;
}

/** By shelf, how many things were added, and how many gave way to what this device has. */
export type Tally = Map<Shelf, { added: number; kept: number }>;

function partsOf(shelf: Shelf, value: unknown): string[] {
  if (value === undefined) return [];
  // Checking a value puts its keys in one order.
  return shelf.parts?.(value) ?? [JSON.stringify(unwrap(shelf, [shelf.version, value]))];
}

const countMissing = (parts: string[], from: string[]): number => parts.filter((part) => !from.includes(part)).length;

/** Fetches whatever `mergeIn` will compare these with. */
export async function loadFor(store: Store, arrivals: readonly Arrival[]): Promise<void> {
  const idsOn = (shelf: Shelf): string[] => arrivals.filter((each) => each.shelf === shelf).map(({ id }) => id);
  await Promise.all([...new Set(arrivals.map(({ shelf }) => shelf))].map((shelf) => store.load(shelf, idsOn(shelf))));
}

/** Lets each shelf merge what arrives for it, in the order given. */
export function mergeIn(store: Store, arrivals: readonly Arrival[], areNewer: boolean): Tally {
  const tally: Tally = new Map();
  for (const { shelf, id, value, entry } of arrivals) {
    if (entry) store.supersede(shelf, id, entry);
    const here = store.read(shelf, id);
    const merged = shelf.merge ? shelf.merge(here, value, areNewer) : (here ?? value);
    const counts = tally.get(shelf) ?? { added: 0, kept: 0 };
    tally.set(shelf, counts);
    if (here === undefined && merged === value) {
      counts.added += shelf.parts?.(value).length ?? 1;
    } else {
      const parts = partsOf(shelf, merged);
      counts.added += countMissing(parts, partsOf(shelf, here));
      counts.kept += countMissing(partsOf(shelf, value), parts);
    }
    if (merged !== undefined && merged !== here) store.write(shelf, id, merged);
  }
  return tally;
}
