import type { Store } from "../../../platform/storage/store.ts";
import { campaign } from "../levels/campaign/campaign.ts";
import type { Level } from "../levels/level.ts";
import { parseLevels } from "../levels/level-file.ts";
import { MAX_TITLE_LENGTH } from "../rules/options.ts";
import { contentId, type ImportedSet, importedSets, oldestFirst, savedLevels } from "./shelves.ts";

export const CAMPAIGN = "campaign";
export const MINE = "mine";

export interface Collection {
  /** `CAMPAIGN`, `MINE`, or the ID of an imported set. */
  id: string;
  /** Only an imported set has one. */
  name?: ImportedSet["name"];
  levels: readonly Level[];
}

export const collectionsIn = (store: Store): Collection[] => [
  { id: CAMPAIGN, levels: campaign },
  { id: MINE, levels: oldestFirst(store, savedLevels).map(([, { level }]) => level) },
  ...oldestFirst(store, importedSets).map(([id, { name, levels }]) => ({ id, name, levels })),
];

/** Keeps a set, unless it is already there. Resolves to its ID and whether it is new, or to nothing if it is refused. */
export async function importSet(
  store: Store,
  text: string,
  fileName?: string,
): Promise<{ id: string; count: number; isNew: boolean } | undefined> {
  const levels = parseLevels(text);
  const id = contentId(...levels);
  const sets = store.readAll(importedSets);
  const isNew = !sets.has(id);
  const numbers = [...sets.values()].map(({ name }) => (typeof name === "number" ? name : 0));
  const name = fileName?.replace(/\.\w+$/, "").slice(0, MAX_TITLE_LENGTH) || Math.max(sets.size, ...numbers) + 1;
  if (isNew && !(await store.write(importedSets, id, { at: Date.now(), name, levels }))) return undefined;
  return { id, count: levels.length, isNew };
}

export async function renameSet(store: Store, id: string, name: string): Promise<boolean> {
  const set = store.read(importedSets, id);
  return set !== undefined && store.write(importedSets, id, { ...set, name });
}
