import * as v from "valibot";

/** A kind of stored value. Each is stored under an ID, as the pair `[version, data]`. */
export interface Shelf<Value = unknown> {
  name: string;
  version: number;
  schema: v.GenericSchema<unknown, Value>;
  /** For each earlier version, what turns its data into the next version's. A step checks what it is given. */
  upgrades?: Readonly<Record<number, v.GenericSchema>>;
  /**
   * For what changes as the player plays, rather than when they ask to keep it. A change survives a page that closes
   * at that very moment, and lasts for the visit if storage refuses it. On other shelves it is then taken back.
   */
  isInHand?: boolean;
  /** A value is fetched when it is first read, and whoever read it follows. `Store.load` fetches them all. */
  isLazy?: boolean;
  /** For thousands of values that never change: how many database records they share. Changing it loses them. */
  pageCount?: number;
  /** Spares the check of values in the current version, all of which passed it on their way in. */
  isTrusted?: boolean;
  /**
   * What an ID holds once a value has arrived from a backup, or from an earlier release in this browser, in which
   * case it `isNewer`. Without this, a value that is here stays.
   */
  merge?(here: Value | undefined, arriving: Value, isNewer: boolean): Value | undefined;
  /** The things in a value that the summary of an import counts, each as text that is equal for equal things. */
  parts?(value: Value): string[];
  /** Names so many of those things to the player. */
  describe?(count: number): string;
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

/** Added to an ID whose own value cannot be read, so that the value is never overwritten. */
export const SPARE = "~";

export const withoutSpare = (id: string): string => (id.endsWith(SPARE) ? id.slice(0, id.indexOf(SPARE)) : id);

/** The key of the database record that holds an ID. */
export function pageOf({ name, pageCount }: Shelf, id: string): string {
  const own = withoutSpare(id);
  if (!pageCount) return `${name}/${own}`;
  return `${name}/${[...own].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % pageCount, 0)}`;
}
