import type { Store } from "../../../platform/storage/store.ts";
import { hasBubbles, type Level } from "../levels/level.ts";
import { blankSketch } from "../levels/sketch.ts";
import { contentId, type Draft, drafts, oldestFirst, savedLevels } from "./shelves.ts";

/** The one that the editor opens with. */
export const latestDraft = (store: Store): Draft | undefined => oldestFirst(store, drafts).at(-1)?.[1];

/** Later than every draft, even one from a device whose clock runs fast. */
export const nextMoment = (store: Store): number => Math.max(Date.now(), (latestDraft(store)?.at ?? 0) + 1);

/** Whether a draft holds work that is kept nowhere else. */
export const isUnsaved = (store: Store, { level }: Draft): boolean =>
  level.rows.some(hasBubbles) && !store.read(savedLevels, contentId(level));

/** Makes a level, or a blank board, the editor's draft. Earlier drafts stay if they hold unsaved work. */
export function beginDraft(store: Store, level: Level = { rows: [...blankSketch()] }, replaces?: string): void {
  const at = nextMoment(store);
  for (const [id, draft] of store.readAll(drafts)) if (!isUnsaved(store, draft)) store.remove(drafts, id);
  store.write(drafts, contentId(level), { at, level: { title: level.title, rows: level.rows }, replaces });
}
