import { batch, type Signal, signal } from "@preact/signals";
import { byPage, type Disk } from "./disk.ts";
import { enterInJournal, type LocalEntry, readJournal, strikeOut } from "./journal.ts";
import { createMirror, type Edit, type Item, type Mirror } from "./mirror.ts";
import { pageOf, type Shelf, SPARE, unwrap, withoutSpare } from "./shelf.ts";

export { type Shelf, unwrap };

export type Refusal = "blocked" | "full";
export type Trouble = Refusal | "unreadable";

/** Reading is synchronous and reactive: a component or computed value that has read a shelf follows its changes. */
export interface Store {
  read<Value>(shelf: Shelf<Value>, id: string): Value | undefined;
  /** Whether storage has refused a value in hand, so that it may last only for the visit. */
  isHeld(shelf: Shelf, id: string): boolean;
  /** The IDs in use on a shelf, without reading their values. */
  ids(shelf: Shelf): string[];
  /** Every readable value on a shelf, by ID. */
  readAll<Value>(shelf: Shelf<Value>): Map<string, Value>;
  /**
   * A change can be read at once, and resolves to true when it is on disk. If it resolves to false, the player has
   * been told why.
   */
  write<Value>(shelf: Shelf<Value>, id: string, value: Value): Promise<boolean>;
  /** Writes a value in place of one with another ID. */
  move<Value>(shelf: Shelf<Value>, oldId: string, id: string, value: Value): Promise<boolean>;
  remove(shelf: Shelf, id: string): Promise<boolean>;
  /** Stores all the changes that `change` makes, or none. They are in hand if all their shelves are, unless told. */
  together(change: () => void, ifRefused?: "takeBack" | "hold"): Promise<boolean>;
  /** Removes an entry of `localStorage` as soon as any later change to an ID is in the journal or the database. */
  supersede(shelf: Shelf, id: string, entry: LocalEntry): void;
  /** Until this has resolved, a shelf may seem to lack values. A lazy one is fetched only as far as `ids`, if given. */
  load(shelf: Shelf, ids?: readonly string[]): Promise<void>;
  /** Reactive, and sets the loading off. */
  isLoaded(shelf: Shelf): boolean;
  /** Takes in what a page left behind as it closed, and what other tabs did while this one was frozen. */
  catchUp(): Promise<void>;
}

export interface StoreHooks {
  /** Called once for each kind of trouble that play goes on through. */
  onTrouble(trouble: Trouble): void;
  /** Called whenever changes have been taken back. */
  onRefusal?(refusal: Refusal): void;
}

interface Batch {
  edits: Edit[];
  isInHand: boolean;
  isKept: Promise<boolean>;
}

const shelfNameOf = (page: string): string => page.slice(0, page.indexOf("/"));

const supersededBy = (edits: Edit[]): LocalEntry[] => edits.flatMap(({ supersedes = [] }) => supersedes);

const refusalOf = (error: unknown): Refusal => ((error as Error)?.name === "QuotaExceededError" ? "full" : "blocked");

/** A store that goes on working when storage is blocked, full or corrupt. */
export function createStore(disk: Disk, hooks: StoreHooks): Store {
  const mirrors = new Map<string, Mirror>();
  /** What has been asked of the database, by shelf name and by page. */
  const loads = new Map<string, Promise<void>>();
  const loadedShelves: Signal<readonly string[]> = signal([]);
  const reported = new Set<Trouble>();
  /** Edits in hand that were refused. They are tried again once there is room. */
  let held: { edits: Edit[]; entries: LocalEntry[] }[] = [];
  /** By shelf and ID. */
  const superseded = new Map<string, LocalEntry[]>();
  let open: Batch | undefined;

  function mirrorOf(name: string): Mirror {
    const mirror = mirrors.get(name) ?? createMirror();
    mirrors.set(name, mirror);
    return mirror;
  }
  const mirrorAt = (page: string): Mirror => mirrorOf(shelfNameOf(page));

  function report(trouble: Trouble): void {
    if (reported.has(trouble)) return;
    reported.add(trouble);
    hooks.onTrouble(trouble);
  }

  function adopt(page: string, text: string | undefined): void {
    try {
      mirrorAt(page).adopt(page, text);
    } catch {
      report("unreadable");
    }
  }

  /** Reads a page, or given a name the whole shelf. */
  async function fetchFromDisk(key: string): Promise<void> {
    try {
      if (key.includes("/")) return adopt(key, await disk.readPage(key));
      const texts = await disk.readShelf(key);
      batch(() => {
        for (const page of new Set([...mirrorOf(key).pages(), ...texts.keys()])) adopt(page, texts.get(page));
      });
    } catch {
      report("blocked");
    }
  }

  function fetchOnce(key: string): Promise<void> {
    const loading = loads.get(key) ?? fetchFromDisk(key);
    loads.set(key, loading);
    return loading;
  }

  async function load(shelf: Shelf, ids?: readonly string[]): Promise<void> {
    if (ids && shelf.isLazy && !loads.has(shelf.name)) {
      await Promise.all(ids.map((id) => fetchOnce(pageOf(shelf, id))));
      return;
    }
    await fetchOnce(shelf.name);
    if (!loadedShelves.peek().includes(shelf.name)) loadedShelves.value = [...loadedShelves.peek(), shelf.name];
  }

  function follow(shelf: Shelf, id?: string): Mirror {
    if (!loads.has(shelf.name)) load(shelf, id === undefined ? undefined : [id]);
    const mirror = mirrorOf(shelf.name);
    mirror.follow();
    return mirror;
  }

  function checked(shelf: Shelf, item: Item): unknown {
    const pair = item.stored as unknown[] | null;
    if (item.value === undefined) {
      item.value = (shelf.isTrusted && pair?.[0] === shelf.version ? pair[1] : unwrap(shelf, pair)) ?? null;
    }
    return item.value;
  }

  /** Finds the ID in use for a value, stepping past those that cannot be read. */
  function locate<Value>(shelf: Shelf<Value>, mirror: Mirror, wanted: string): { id: string; value?: Value } {
    for (let id = wanted; ; id += SPARE) {
      const item = mirror.item(id);
      if (!item) return { id };
      const value = checked(shelf, item);
      if (value !== null) return { id, value: value as Value };
      report("unreadable");
    }
  }

  const ids = (shelf: Shelf): string[] => [...new Set(follow(shelf).ids().map(withoutSpare))];

  const isLatest = (edit: Edit): boolean => mirrorAt(edit.page).isLatest(edit);

  function hold(edits: Edit[], entries: LocalEntry[], error: unknown): void {
    batch(() => {
      for (const edit of edits) mirrorAt(edit.page).hold(edit);
    });
    held = [...held.filter((earlier) => earlier.edits.some(isLatest)), { edits, entries }];
    report(refusalOf(error));
  }

  async function commit(
    edits: Edit[],
    entries: LocalEntry[],
    isHeldIfRefused: boolean,
    isLate = false,
  ): Promise<boolean> {
    if (edits.length === 0) return true;
    try {
      await disk.commit(isLate ? edits.map((edit) => ({ ...edit, isRecovered: true })) : edits);
    } catch (error) {
      if (isHeldIfRefused) hold(edits, entries, error);
      else {
        batch(() => {
          for (const edit of edits) mirrorAt(edit.page).takeBack(edit);
        });
        hooks.onRefusal?.(refusalOf(error));
      }
      return false;
    }
    batch(() => {
      for (const edit of edits) mirrorAt(edit.page).confirm(edit);
    });
    strikeOut(disk, [...entries, ...supersededBy(edits)]);
    return true;
  }

  function together(change: () => void, ifRefused?: "takeBack" | "hold"): Promise<boolean> {
    if (open) {
      change();
      return open.isKept;
    }
    let settle = (_isKept: Promise<boolean>): void => {};
    const mine: Batch = { edits: [], isInHand: !ifRefused, isKept: new Promise((resolve) => (settle = resolve)) };
    // Whatever follows the shelves runs afterwards, so that its own changes are not swept into these.
    batch(() => {
      open = mine;
      try {
        change();
      } catch (error) {
        for (const edit of mine.edits) mirrorAt(edit.page).takeBack(edit);
        throw error;
      } finally {
        open = undefined;
      }
      const entries = mine.isInHand ? enterInJournal(disk, mine.edits) : [];
      strikeOut(disk, supersededBy(mine.edits.slice(0, entries.length)));
      settle(commit(mine.edits, entries, mine.isInHand || ifRefused === "hold"));
    });
    return mine.isKept.then((isKept) => {
      if (isKept && mine.edits.length > 0) retryHeld();
      return isKept;
    });
  }

  /** They give way to whatever another tab has stored meanwhile, so their pages are read back. */
  async function retryHeld(): Promise<void> {
    const retries = held.splice(0).map(async ({ edits, entries }) => {
      const due = edits.filter(isLatest);
      if (await commit(due, entries, true, true)) await Promise.all([...byPage(due).keys()].map(fetchFromDisk));
    });
    await Promise.all(retries);
  }

  function put(shelf: Shelf, wanted: string, value: unknown): Promise<boolean> {
    return together(() => {
      const mirror = mirrorOf(shelf.name);
      const { id } = locate(shelf, mirror, wanted);
      const stored = value === undefined ? undefined : [shelf.version, value];
      const at = shelf.isInHand && !shelf.pageCount ? Date.now() : undefined;
      const edit = {
        page: pageOf(shelf, id),
        id,
        stored,
        value,
        at,
        supersedes: superseded.get(`${shelf.name}/${wanted}`),
      };
      const into = open as Batch;
      into.edits.push(edit);
      into.isInHand &&= shelf.isInHand === true;
      mirror.propose(edit);
    });
  }

  async function recover(): Promise<void> {
    const { changes, entries } = readJournal(disk);
    if (changes.length === 0) return;
    try {
      await disk.commit(changes);
      strikeOut(disk, entries);
    } catch (error) {
      // This tab's own refused edits are in the journal too, and are held already.
      if (held.length > 0) return;
      for (const change of changes) mirrorAt(change.page).propose(change);
      hold(changes, entries, error);
    }
  }

  disk.watch((pages) => {
    for (const page of pages) if (loads.has(page) || loads.has(shelfNameOf(page))) fetchFromDisk(page);
  });

  return {
    read: (shelf, id) => locate(shelf, follow(shelf, id), id).value,
    isHeld(shelf, id) {
      const mirror = follow(shelf, id);
      return mirror.isHeld(locate(shelf, mirror, id).id);
    },
    ids,
    readAll<Value>(shelf: Shelf<Value>) {
      const mirror = follow(shelf);
      const values = new Map<string, Value>();
      for (const id of mirror.ids().map(withoutSpare)) {
        const { value } = locate(shelf, mirror, id);
        if (value !== undefined) values.set(id, value);
      }
      return values;
    },
    write: put,
    remove: (shelf, id) => put(shelf, id, undefined),
    move: (shelf, oldId, id, value) =>
      together(() => {
        put(shelf, id, value);
        if (oldId !== id) put(shelf, oldId, undefined);
      }),
    together,
    supersede({ name }, id, entry) {
      superseded.set(`${name}/${id}`, [...(superseded.get(`${name}/${id}`) ?? []), entry]);
    },
    load,
    isLoaded(shelf) {
      if (!loads.has(shelf.name)) load(shelf);
      return loadedShelves.value.includes(shelf.name);
    },
    async catchUp() {
      await retryHeld();
      await recover();
      await Promise.all([...loads.keys()].map(fetchFromDisk));
    },
  };
}
