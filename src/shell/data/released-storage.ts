// Popcade 1.0 kept each value in `localStorage`, as `popcade/<shelf>/<id>`. An old tab or file may still add to them.
import * as v from "valibot";
import type { Disk } from "../../platform/storage/disk.ts";
import { localEntries } from "../../platform/storage/journal.ts";
import { type Shelf, unwrap, withoutSpare } from "../../platform/storage/shelf.ts";
import type { Arrival } from "./merging.ts";

const jsonSchema = v.pipe(v.string(), v.parseJson());

const PREFIX = "popcade/";

export const hasReleasedValues = (disk: Disk): boolean => localEntries(disk, PREFIX).length > 0;

export interface Released {
  /** What cannot be read, or belongs to a game that this build lacks, is not among them. */
  arrivals: Required<Arrival>[];
  hasUnreadable: boolean;
}

/**
 * Each call of the returned function gives what is new since the last. A value that storage had no room for is still
 * there, and must not arrive again over what the player has made of it.
 */
export function releasedReader(disk: Disk, shelves: readonly Shelf[]): () => Released {
  let seen = new Map<string, string>();
  return () => {
    const released: Released = { arrivals: [], hasUnreadable: false };
    const all = localEntries(disk, PREFIX);
    const fresh = all.filter(([key, text]) => seen.get(key) !== text);
    seen = new Map(all);
    for (const shelf of shelves) {
      const prefix = `${PREFIX}${shelf.name}/`;
      for (const entry of fresh.filter(([key]) => key.startsWith(prefix))) {
        const [key, text] = entry;
        const value = unwrap(shelf, v.safeParse(jsonSchema, text).output);
        if (value === undefined) released.hasUnreadable = true;
        else released.arrivals.push({ shelf, id: withoutSpare(key.slice(prefix.length)), value, entry });
      }
    }
    return released;
  };
}
