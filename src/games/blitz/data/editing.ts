import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Store } from "../../../platform/storage/store.ts";
import { boardId, hasBubbles, type Level, withEmptyFoot, withoutEmptyFoot } from "../levels/level.ts";
import { blankSketch, type Sketch } from "../levels/sketch.ts";
import { beginDraft, latestDraft, nextMoment } from "./drafts.ts";
import { contentId, type Draft, drafts, oldestFirst, savedLevels } from "./shelves.ts";

/** What is in the editor, with the boards that undo and redo lead to. */
interface Work {
  title: string;
  sketch: Sketch;
  replaces?: string | undefined;
  /** Whether it has been painted into the likeness of an earlier draft, which has to outlast the next change. */
  sharesDraft?: boolean;
  past: readonly Sketch[];
  future: readonly Sketch[];
}

/** The saved puzzle that is being edited. */
export interface OpenPuzzle {
  id: string;
  level: Level;
  /** Its place in My puzzles, counted from 0. */
  index: number;
  /** Whether the editor holds another name or board. */
  isChanged: boolean;
  hasOtherBoard: boolean;
}

export interface Editing {
  work: ReadonlySignal<Work>;
  open: ReadonlySignal<OpenPuzzle | undefined>;
  savedTitles(): string[];
  rename(title: string): void;
  /** With `amends`, the change joins the last one, so that a whole stroke is undone at once. False if nothing changed. */
  draw(change: (sketch: Sketch) => Sketch, amends?: boolean): boolean;
  undo(): void;
  redo(): void;
  /** Unsaved work stays as a draft. */
  startNew(): void;
  /** In place of the open puzzle, if there is one. Both resolve to true once the puzzle is stored. */
  save(): Promise<boolean>;
  saveCopy(): Promise<boolean>;
}

export function levelIn({ title, sketch }: Work): Level {
  const name = title.trim();
  return { rows: withoutEmptyFoot(sketch), ...(name && { title: name }) };
}

/** Outlives the editor's screen, so that a test does not cost the player their undo history. */
let lastWork: Work | undefined;

function resume(draft: Draft | undefined): Work {
  const level = draft?.level ?? { rows: [...blankSketch()] };
  if (!lastWork || contentId(levelIn(lastWork)) !== contentId(level)) {
    lastWork = { title: level.title ?? "", sketch: withEmptyFoot(level.rows), past: [], future: [] };
  }
  return { ...lastWork, replaces: draft?.replaces };
}

/** Every change is stored at once. */
export function editLatestDraft(store: Store): Editing {
  const work = signal(resume(latestDraft(store)));

  function update(change: Partial<Work>): void {
    const oldId = contentId(levelIn(work.value));
    lastWork = { ...work.value, ...change };
    // Whatever is drawn on a blank board is a new puzzle, and must not be saved over the last.
    if (!lastWork.sketch.some(hasBubbles)) lastWork.replaces = undefined;
    const level = levelIn(lastWork);
    const id = contentId(level);
    if (id !== oldId) lastWork.sharesDraft = level.rows.some(hasBubbles) && store.read(drafts, id) !== undefined;
    const draft = { at: nextMoment(store), level, replaces: lastWork.replaces };
    store.move(drafts, work.value.sharesDraft ? id : oldId, id, draft);
    work.value = lastWork;
  }

  const open = computed((): OpenPuzzle | undefined => {
    const level = levelIn(work.value);
    const ownId = contentId(level);
    const saved = oldestFirst(store, savedLevels);
    // Work that is the very same as a saved puzzle is that puzzle, whichever it began as.
    const id = store.read(savedLevels, ownId) ? ownId : work.value.replaces;
    const index = saved.findIndex(([savedId]) => savedId === id);
    if (!id || index < 0) return undefined;
    const old = saved[index][1].level;
    return { id, index, level: old, isChanged: id !== ownId, hasOtherBoard: boardId(old) !== boardId(level) };
  });

  async function saveOver(oldId: string | undefined): Promise<boolean> {
    const level = levelIn(work.value);
    const id = contentId(level);
    const at = store.read(savedLevels, oldId ?? id)?.at ?? Date.now();
    update({ replaces: id });
    const isKept = await store.move(savedLevels, oldId ?? id, id, { at, level });
    // A refused save leaves the old puzzle in its place, and so open.
    if (!isKept && work.value.replaces === id) update({ replaces: oldId });
    return isKept;
  }

  return {
    work,
    open,
    savedTitles: () => [...store.readAll(savedLevels).values()].flatMap(({ level }) => level.title ?? []),
    rename: (title) => update({ title }),
    draw(change, amends) {
      const before = work.value;
      const sketch = change(before.sketch);
      if (sketch.join() === before.sketch.join()) return false;
      update({ sketch, past: amends ? before.past : [...before.past, before.sketch], future: [] });
      return true;
    },
    undo() {
      const { sketch, past, future } = work.value;
      if (past.length > 0) update({ sketch: past.at(-1), past: past.slice(0, -1), future: [sketch, ...future] });
    },
    redo() {
      const { sketch, past, future } = work.value;
      if (future.length > 0) update({ sketch: future[0], past: [...past, sketch], future: future.slice(1) });
    },
    startNew() {
      beginDraft(store);
      work.value = resume(undefined);
    },
    save: () => saveOver(open.value?.id),
    saveCopy: () => saveOver(undefined),
  };
}
