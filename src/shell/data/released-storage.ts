// Popcade 1.0 kept each value in `localStorage`, as `popcade/<shelf>/<id>`. An old tab or file may still add to them.
import * as v from "valibot";
import type { Disk } from "../../platform/storage/disk.ts";
import { type LocalEntry, localEntries } from "../../platform/storage/journal.ts";
import { type Shelf, unwrap, withoutSpare } from "../../platform/storage/shelf.ts";
import type { Arrival } from "./merging.ts";

const jsonSchema = v.pipe(v.string(), v.parseJson());

export interface Released {
  arrivals: Arrival[];
  /** Where those came from. What cannot be read, or belongs to a game that this build lacks, is not among them. */
  entries: LocalEntry[];
  hasUnreadable: boolean;
}

export function readReleased(disk: Disk, shelves: readonly Shelf[]): Released {
  const released: Released = { arrivals: [], entries: [], hasUnreadable: false };
  const all = localEntries(disk, "popcade/");
  for (const shelf of shelves) {
    const prefix = `popcade/${shelf.name}/`;
    for (const [key, text] of all.filter(([each]) => each.startsWith(prefix))) {
      const value = unwrap(shelf, v.safeParse(jsonSchema, text).output);
      released.hasUnreadable ||= value === undefined;
      if (value === undefined) continue;
      released.arrivals.push({ shelf, id: withoutSpare(key.slice(prefix.length)), value });
      released.entries.push([key, text]);
    }
  }
  return released;
}
