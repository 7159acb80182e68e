import { signal } from "@preact/signals";
import type { Store } from "../../../platform/storage/store.ts";
import { CAMPAIGN, type Collection, collectionsIn } from "../data/collections.ts";
import { boardId, type Level } from "../levels/level.ts";

/** Where on the map the player last was: a collection's ID, and a level in it or -1. It lasts until the page closes. */
export const bookmark = signal({ collection: CAMPAIGN, index: -1 });

export function setBookmark(collection: string, index = -1): void {
  bookmark.value = { collection, index };
}

/** Finds a board, looking first where the player last was, since it may be in several sets or twice in one. */
export function locate(store: Store, level: Level): { collection: Collection; index: number } | undefined {
  const id = boardId(level);
  const collections = collectionsIn(store);
  const mark = bookmark.value;
  const marked = collections.find((collection) => collection.id === mark.collection);
  const markedLevel = marked?.levels[mark.index];
  if (markedLevel && boardId(markedLevel) === id) return { collection: marked, index: mark.index };
  for (const collection of collections) {
    const index = collection.levels.findIndex((other) => boardId(other) === id);
    if (index >= 0) return { collection, index };
  }
  return undefined;
}
