/** One value's new pair, or without `stored` its removal. */
export interface Change {
  page: string;
  id: string;
  stored?: unknown;
  /** When a value in hand changed, in milliseconds since 1970. */
  at?: number;
  /** It comes from the journal, so it gives way to any later change. */
  isRecovered?: boolean;
}

/** All that the store asks of the browser. A page is a record of the database: JSON with a pair for each ID. */
export interface Disk {
  /** `localStorage`, which may throw. */
  local(): Storage;
  readPage(page: string): Promise<string | undefined>;
  readShelf(name: string): Promise<Map<string, string>>;
  /** One transaction. Reads and commits take effect in the order of their calls. */
  commit(changes: readonly Change[]): Promise<void>;
  /** Calls back with the pages that another tab has changed. */
  watch(onChange: (pages: string[]) => void): void;
}

export function byPage(changes: readonly Change[]): Map<string, Change[]> {
  const pages = new Map<string, Change[]>();
  for (const change of changes) {
    const onPage = pages.get(change.page);
    if (onPage) onPage.push(change);
    else pages.set(change.page, [change]);
  }
  return pages;
}

export const pairsIn = (text = "{}"): [string, unknown][] => Object.entries(JSON.parse(text));

/** A page's text after some changes, unless they leave it empty. `changedAt` is the time of its last change. */
export function changedPage(text: string | undefined, changes: readonly Change[], changedAt = 0): string | undefined {
  const pairs = new Map(pairsIn(text));
  for (const { id, stored, at, isRecovered } of changes) {
    if (isRecovered && at !== undefined && at < changedAt) continue;
    if (stored === undefined) pairs.delete(id);
    else pairs.set(id, stored);
  }
  return pairs.size > 0 ? JSON.stringify(Object.fromEntries(pairs)) : undefined;
}
