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

/** Keeps a set, unless it is already there. Returns its ID, and whether it is new. */
export function importSet(
  store: Store,
  text: string,
  fileName?: string,
): { id: string; count: number; isNew: boolean } {
  const levels = parseLevels(text);
  const id = contentId(...levels);
  const isNew = !store.read(importedSets, id);
  const name = fileName?.replace(/\.\w+$/, "").slice(0, MAX_TITLE_LENGTH) || store.readAll(importedSets).size + 1;
  if (isNew) store.write(importedSets, id, { at: Date.now(), name, levels });
  return { id, count: levels.length, isNew };
}
