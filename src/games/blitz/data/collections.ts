import { fingerprint } from "../../../core/hash.ts";
import { saveText } from "../../../platform/files.ts";
import type { Shelf, Store } from "../../../platform/storage/store.ts";
import { campaign } from "../levels/campaign/campaign.ts";
import { boardId, type Level } from "../levels/level.ts";
import { formatLevels, parseLevels } from "../levels/level-file.ts";
import { MAX_TITLE_LENGTH } from "../rules/options.ts";
import { importedSets, savedLevels } from "./shelves.ts";

export const CAMPAIGN = "campaign";
export const MINE = "mine";

export interface Collection {
  /** `CAMPAIGN`, `MINE`, or the ID of an imported set. */
  id: string;
  name: string;
  levels: readonly Level[];
}

/** Where on the map the player last was. It lasts until the page closes. */
export const bookmark = { collection: CAMPAIGN, index: -1 };

/** The ID of stored levels. Their names count, and their pars do not. */
export const contentId = (...levels: readonly Level[]): string =>
  fingerprint(levels.map((level) => `${boardId(level)} ${level.title ?? ""}`).join("\n"));

export const oldestFirst = <Value extends { at: number }>(store: Store, shelf: Shelf<Value>): [string, Value][] =>
  [...store.readAll(shelf)].sort(([, a], [, b]) => a.at - b.at);

export const collectionsIn = (store: Store): Collection[] => [
  { id: CAMPAIGN, name: "Campaign", levels: campaign },
  { id: MINE, name: "My puzzles", levels: oldestFirst(store, savedLevels).map(([, { level }]) => level) },
  ...oldestFirst(store, importedSets).map(([id, { name, levels }]) => ({ id, name, levels })),
];

/** Finds a board, looking first where the player last was, since it may be in several sets or twice in one. */
export function locate(store: Store, level: Level): { collection: Collection; index: number } | undefined {
  const id = boardId(level);
  const collections = collectionsIn(store);
  const marked = collections.find((collection) => collection.id === bookmark.collection);
  const markedLevel = marked?.levels[bookmark.index];
  if (markedLevel && boardId(markedLevel) === id) return { collection: marked, index: bookmark.index };
  for (const collection of collections) {
    const index = collection.levels.findIndex((other) => boardId(other) === id);
    if (index >= 0) return { collection, index };
  }
  return undefined;
}

/** Keeps a set, unless it is already there. Returns its ID, and whether it is new. */
export function importSet(
  store: Store,
  text: string,
  fileName?: string,
): { id: string; count: number; isNew: boolean } {
  const levels = parseLevels(text);
  const id = contentId(...levels);
  const isNew = !store.read(importedSets, id);
  const name = fileName?.replace(/\.\w+$/, "") || `Set ${store.readAll(importedSets).size + 1}`;
  if (isNew) store.write(importedSets, id, { at: Date.now(), name: name.slice(0, MAX_TITLE_LENGTH), levels });
  return { id, count: levels.length, isNew };
}

export function exportLevels(name: string, levels: readonly Level[]): void {
  const stem = name.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "puzzle";
  saveText(`${stem}.txt`, formatLevels(levels));
}
