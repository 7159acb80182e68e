import { byPage, changedPage, type Disk } from "./disk.ts";

/** A browser's storage, for tests. Every store that is opened on it is another tab. */
export interface MemoryStorage extends Disk {
  pages: Map<string, string>;
  /** In characters. */
  quota: number;
  /** While set, commits never happen, as when the page closes first. */
  isClosing: boolean;
}

/** As in a browser, the keys of `localStorage` are its properties. */
function memoryLocal(): Storage {
  const items: Record<string, string> = Object.create({
    getItem: (key: string): string | null => (Object.hasOwn(items, key) ? items[key] : null),
    removeItem: (key: string): boolean => delete items[key],
    setItem: (key: string, value: string): unknown => Object.assign(items, { [key]: value }),
  });
  return items as Storage;
}

/** `released` is what an earlier release left in `localStorage`. */
export function memoryStorage(released: Record<string, string> = {}): MemoryStorage {
  const local = Object.assign(memoryLocal(), released);
  const times = new Map<string, number>();
  const watchers: ((pages: string[]) => void)[] = [];
  const storage: MemoryStorage = {
    pages: new Map(),
    quota: Number.POSITIVE_INFINITY,
    isClosing: false,
    local: () => local,
    readPage: async (page) => storage.pages.get(page),
    readShelf: async (name) => new Map([...storage.pages].filter(([page]) => page.startsWith(`${name}/`))),
    async commit(changes) {
      if (storage.isClosing) return new Promise(() => {});
      const pages = new Map(storage.pages);
      for (const [page, onPage] of byPage(changes)) {
        const text = changedPage(pages.get(page), onPage, times.get(page));
        if (text === undefined) pages.delete(page);
        else pages.set(page, text);
      }
      const size = [...pages.values()].reduce((sum, text) => sum + text.length, 0);
      if (size > storage.quota) throw new DOMException("Storage is full", "QuotaExceededError");
      storage.pages = pages;
      for (const { page, at = 0 } of changes) times.set(page, Math.max(at, times.get(page) ?? 0));
      Promise.resolve().then(() => watchers.map((onChange) => onChange([...byPage(changes).keys()])));
    },
    watch: (onChange) => watchers.push(onChange),
  };
  return storage;
}

/** Lets every tab's reads and commits run their course. */
export async function settled(): Promise<void> {
  for (let turn = 0; turn < 50; turn++) await undefined;
}
