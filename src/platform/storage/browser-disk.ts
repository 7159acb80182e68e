import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { byPage, type Change, changedPage, type Disk } from "./disk.ts";

const NAME = "popcade";

interface Tables extends DBSchema {
  pages: { key: string; value: string };
  /** When each page in hand last changed, even if that removed it. */
  times: { key: string; value: number };
}

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Tables, ["pages", "times"], Mode>;

async function writePage(transaction: Transaction<"readwrite">, page: string, changes: Change[]): Promise<void> {
  const [pages, times] = [transaction.objectStore("pages"), transaction.objectStore("times")];
  const { at, isRecovered } = changes[changes.length - 1];
  const [before, changedAt = 0] = await Promise.all([pages.get(page), isRecovered ? times.get(page) : undefined]);
  const text = changedPage(before, changes, changedAt);
  await Promise.all([
    text === undefined ? pages.delete(page) : pages.put(text, page),
    at !== undefined && times.put(Math.max(at, changedAt), page),
  ]);
}

function abort(transaction: Pick<IDBTransaction, "abort">): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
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

  // WebKit freezes a page for the Back button in mid-transaction, and every other page then waits for its lock.
  // So a page lets go of the database as it is put away, and does that work again if it comes back.
  const running = new Set<Pick<IDBTransaction, "abort">>();
  let away: Promise<unknown> | undefined;
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted) return;
    away = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true })).then(() => {
      away = undefined;
    });
    running.forEach(abort);
    running.clear();
    forget();
  });

  async function transact<Mode extends "readonly" | "readwrite", Result>(
    mode: Mode,
    work: (transaction: Transaction<Mode>, isLate: boolean) => Promise<Result>,
    isLate = false,
  ): Promise<Result> {
    const database = away ? undefined : await connect();
    if (away || !database) {
      await away;
      return transact(mode, work, true);
    }
    const transaction: Transaction<Mode> = database.transaction(["pages", "times"], mode, { durability: "strict" });
    running.add(transaction);
    try {
      return (await Promise.all([work(transaction, isLate), transaction.done]))[0];
    } catch (error) {
      if (!running.has(transaction)) return await transact(mode, work, true);
      // A write that throws before it is a request would leave the others to commit.
      abort(transaction);
      throw transaction.error ?? error;
    } finally {
      running.delete(transaction);
    }
  }

  /** Safari can drop a connection without a word. A read that failed would pass for empty, and be written over. */
  const read = <Result>(work: (transaction: Transaction<"readonly">) => Promise<Result>): Promise<Result> =>
    transact("readonly", work).catch(() => {
      forget();
      return transact("readonly", work);
    });

  return {
    local: () => localStorage,
    readPage: (page) => read((transaction) => transaction.objectStore("pages").get(page)),
    readShelf: (name) =>
      read(async (transaction) => {
        const table = transaction.objectStore("pages");
        const range = IDBKeyRange.bound(`${name}/`, `${name}/\uffff`);
        const [pages, texts] = await Promise.all([table.getAllKeys(range), table.getAll(range)]);
        return new Map(pages.map((page, index) => [page, texts[index]]));
      }),
    async commit(changes) {
      await transact("readwrite", (transaction, isLate) => {
        const due = isLate ? changes.map((change) => ({ ...change, isRecovered: true })) : changes;
        return Promise.all([...byPage(due)].map(([page, onPage]) => writePage(transaction, page, onPage)));
      }).catch((error) => {
        if (error?.name !== "QuotaExceededError") forget();
        throw error;
      });
      channel.postMessage([...byPage(changes).keys()]);
    },
    watch: (onChange) => channel.addEventListener("message", ({ data }) => onChange(data)),
  };
}
