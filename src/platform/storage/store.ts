import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";

const PREFIX = "popcade/";
/** Added to a key whose own value cannot be read, so that the value is never overwritten. */
const SPARE = "~";

/** A kind of stored value. Each value has its own key, `popcade/<shelf>/<id>`, and holds `[version, data]` as JSON. */
export interface Shelf<Value = unknown> {
  name: string;
  version: number;
  schema: v.GenericSchema<unknown, Value>;
  /** For each earlier version, what turns its data into the next version's. A step checks what it is given. */
  upgrades?: Readonly<Record<number, v.GenericSchema>>;
  /** A value that storage refuses lasts until the page closes. On any other shelf a refused write is taken back. */
  lastsForVisit?: boolean;
  /** For work in hand, which changes up to the moment that the page closes. It also lasts for the visit. */
  isInHand?: boolean;
  /** What an ID holds when two copies meet, as on import. Without this, the one that is here stays. */
  merge?(here: Value, arriving: Value): Value;
}

export type Trouble = "blocked" | "full" | "unreadable";

/** Reading is reactive: a component or computed value that has read a shelf follows its changes. */
export interface Store {
  read<Value>(shelf: Shelf<Value>, id: string): Value | undefined;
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
  /** Stores all the changes that `change` makes, or none of them. */
  together(change: () => void): Promise<boolean>;
  /** Takes in what another tab has done to a key, or without one to any. */
  noteChange(key?: string | null): void;
}

export interface StoreHooks {
  /** Called once for each kind of trouble. */
  onTrouble(trouble: Trouble): void;
  /** Asked to free some space. Returns false if nothing more can go. */
  makeRoom(): boolean;
}

/** The value in a `[version, data]` pair, brought up to date, unless it is damaged or of a newer version. */
export function unwrap<Value>(shelf: Shelf<Value>, stored: unknown): Value | undefined {
  if (!Array.isArray(stored) || !Number.isInteger(stored[0])) return undefined;
  const [version, data] = stored;
  const step = version === shelf.version ? shelf.schema : shelf.upgrades?.[version];
  const parsed = step && v.safeParse(step, data, { abortEarly: true });
  if (!parsed?.success) return undefined;
  return version === shelf.version ? (parsed.output as Value) : unwrap(shelf, [version + 1, parsed.output]);
}

/** A store that goes on working when storage is blocked, full or corrupt. Even `openStorage` may throw. */
export function createStore(openStorage: () => Storage, hooks: StoreHooks): Store {
  const unsaved = new Map<string, string>();
  /** What each key held when last read, so that an unchanged value is not parsed again. */
  const known = new Map<string, { text: string; value: unknown }>();
  const reported = new Set<Trouble>();
  /** By shelf: counts its changes, for whoever has read it. */
  const revisions = new Map<string, Signal<number>>();

  function revisionOf(shelfName: string): Signal<number> {
    const revision = revisions.get(shelfName) ?? signal(0);
    revisions.set(shelfName, revision);
    return revision;
  }

  const follow = (shelf: Shelf): number => revisionOf(shelf.name).value;

  function noteChange(key?: string | null): void {
    for (const [name, revision] of revisions) {
      if (!key || key.startsWith(`${PREFIX}${name}/`)) revision.value = revision.peek() + 1;
    }
  }

  function report(trouble: Trouble): void {
    if (reported.has(trouble)) return;
    reported.add(trouble);
    hooks.onTrouble(trouble);
  }

  function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(openStorage());
    } catch {
      report("blocked");
      return undefined;
    }
  }

  function parse<Value>(shelf: Shelf<Value>, key: string, text: string): Value | undefined {
    const last = known.get(key);
    if (last?.text === text) return last.value as Value | undefined;
    let value: Value | undefined;
    try {
      value = unwrap(shelf, JSON.parse(text));
    } catch {
      value = undefined;
    }
    known.set(key, { text, value });
    return value;
  }

  /** Finds the key in use for an ID, stepping past values that cannot be read. */
  function locate<Value>(shelf: Shelf<Value>, id: string): { key: string; value?: Value } {
    for (let key = `${PREFIX}${shelf.name}/${id}`; ; key += SPARE) {
      const text = unsaved.get(key) ?? withStorage((storage) => storage.getItem(key));
      if (typeof text !== "string") return { key };
      const value = parse(shelf, key, text);
      if (value !== undefined) return { key, value };
      report("unreadable");
    }
  }

  function ids(shelf: Shelf): string[] {
    follow(shelf);
    const prefix = `${PREFIX}${shelf.name}/`;
    const keys = new Set([...(withStorage(Object.keys) ?? []), ...unsaved.keys()]);
    return [...keys]
      .filter((key) => key.startsWith(prefix) && !key.endsWith(SPARE))
      .map((key) => key.slice(prefix.length));
  }

  function persist(key: string, text: string): boolean {
    const storage = withStorage((opened) => opened);
    if (!storage) return false;
    do {
      try {
        storage.setItem(key, text);
        return true;
      } catch (error) {
        if ((error as Error).name !== "QuotaExceededError") {
          report("blocked");
          return false;
        }
      }
    } while (hooks.makeRoom());
    report("full");
    return false;
  }

  function write<Value>(shelf: Shelf<Value>, id: string, value: Value): boolean {
    const { key } = locate(shelf, id);
    const text = JSON.stringify([shelf.version, value]);
    known.set(key, { text, value });
    const kept = persist(key, text);
    if (kept) unsaved.delete(key);
    else unsaved.set(key, text);
    noteChange(key);
    return kept;
  }

  function forget(key: string): void {
    unsaved.delete(key);
    known.delete(key);
  }

  function remove(shelf: Shelf, id: string): void {
    const { key } = locate(shelf, id);
    forget(key);
    withStorage((storage) => storage.removeItem(key));
    noteChange(key);
  }

  return {
    read(shelf, id) {
      follow(shelf);
      return locate(shelf, id).value;
    },
    noteChange,
    ids,
    readAll<Value>(shelf: Shelf<Value>) {
      const values = new Map<string, Value>();
      for (const id of ids(shelf)) {
        const { value } = locate(shelf, id);
        if (value !== undefined) values.set(id, value);
      }
      return values;
    },
    write: async (shelf, id, value) => write(shelf, id, value),
    async move(shelf, oldId, id, value) {
      const kept = write(shelf, id, value);
      if (oldId === id) return kept;
      if (kept) remove(shelf, oldId);
      else forget(locate(shelf, oldId).key);
      return kept;
    },
    async remove(shelf, id) {
      remove(shelf, id);
      return true;
    },
    async together(change) {
      change();
      return unsaved.size === 0;
    },
  };
}
