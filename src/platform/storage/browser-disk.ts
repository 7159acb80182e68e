import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { byPage, changedPage, type Disk } from "./disk.ts";

const NAME = "popcade";

interface Tables extends DBSchema {
  pages: { key: string; value: string };
  /** When each page in hand last changed, even if that removed it. */
  times: { key: string; value: number };
}

/** IndexedDB, which says when a write is on disk, and has room for years of play. */
export function browserDisk(): Disk {
  const channel = new BroadcastChannel(NAME);
  let connection: Promise<IDBPDatabase<Tables>> | undefined;

  function forget(): void {
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
  }

  /** Browsers drop connections, as when a phone wakes up, so the next use opens another. */
  function connect(): Promise<IDBPDatabase<Tables>> {
    connection ??= openDB<Tables>(NAME, 1, {
      upgrade(database) {
        database.createObjectStore("pages");
        database.createObjectStore("times");
      },
      blocking: forget,
      terminated: forget,
    }).catch((error) => {
      forget();
      throw error;
    });
    return connection;
  }

  return {
    local: () => localStorage,
    readPage: async (page) => (await connect()).get("pages", page),
    async readShelf(name) {
      const { store } = (await connect()).transaction("pages");
      const range = IDBKeyRange.bound(`${name}/`, `${name}/\uffff`);
      const [pages, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      return new Map(pages.map((page, index) => [page, texts[index]]));
    },
    async commit(changes) {
      const transaction = (await connect()).transaction(["pages", "times"], "readwrite", { durability: "strict" });
      const [pages, times] = [transaction.objectStore("pages"), transaction.objectStore("times")];
      const changed = byPage(changes);
      const writes = [...changed].map(async ([page, onPage]) => {
        const { at, isRecovered } = onPage[onPage.length - 1];
        const [before, changedAt = 0] = await Promise.all([pages.get(page), isRecovered ? times.get(page) : undefined]);
        const text = changedPage(before, onPage, changedAt);
        await Promise.all([
          text === undefined ? pages.delete(page) : pages.put(text, page),
          at !== undefined && times.put(Math.max(at, changedAt), page),
        ]);
      });
      try {
        await Promise.all([transaction.done, ...writes]);
      } catch (error) {
        // A write that throws before it is a request would leave the others to commit.
        if (!transaction.error) transaction.abort();
        throw transaction.error ?? error;
      }
      channel.postMessage([...changed.keys()]);
    },
    watch: (onChange) => channel.addEventListener("message", ({ data }) => onChange(data)),
  };
}
