import { type ReadonlySignal, signal } from "@preact/signals";
import type { Store } from "../../../platform/storage/store.ts";
import { boardId, hasBubbles, type Level, withEmptyFoot, withoutEmptyFoot } from "../levels/level.ts";
import { blankSketch, type Sketch } from "../levels/sketch.ts";
import { latestDraft, nextMoment } from "./drafts.ts";
import { contentId, type Draft, drafts, savedLevels } from "./shelves.ts";

/** What is in the editor, with the boards that undo and redo lead to. */
interface Work {
  title: string;
  sketch: Sketch;
  replaces?: string | undefined;
  past: readonly Sketch[];
  future: readonly Sketch[];
}

export interface Editing {
  work: ReadonlySignal<Work>;
  rename(title: string): void;
  /** With `amends`, the change joins the last one, so that a whole stroke is undone at once. False if nothing changed. */
  draw(change: (sketch: Sketch) => Sketch, amends?: boolean): boolean;
  undo(): void;
  redo(): void;
  save(): void;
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
    const level = levelIn(lastWork);
    store.move(drafts, oldId, contentId(level), { at: nextMoment(store), level, replaces: lastWork.replaces });
    work.value = lastWork;
  }

  return {
    work,
    rename: (title) => update({ title }),
    draw(change, amends) {
      const before = work.value;
      const sketch = change(before.sketch);
      if (sketch.join() === before.sketch.join()) return false;
      // Whatever is drawn on a wiped board is a new puzzle, and must not be saved over the last.
      const replaces = sketch.some(hasBubbles) ? before.replaces : undefined;
      update({ sketch, replaces, past: amends ? before.past : [...before.past, before.sketch], future: [] });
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
    save() {
      const level = levelIn(work.value);
      const id = contentId(level);
      const { replaces = id } = work.value;
      const old = store.read(savedLevels, replaces);
      // With a new name as well as a new board, it is a new puzzle.
      const isRevision = old && (old.level.title === level.title || boardId(old.level) === boardId(level));
      if (isRevision) store.move(savedLevels, replaces, id, { at: old.at, level });
      else store.write(savedLevels, id, { at: Date.now(), level });
      update({ replaces: id });
    },
  };
}
