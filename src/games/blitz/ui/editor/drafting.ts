import { useState } from "preact/hooks";
import type { Store } from "../../../../platform/storage/store.ts";
import { useRenderAgain } from "../../../../platform/ui/render-again.ts";
import { contentId } from "../../data/collections.ts";
import { latestDraft, nextMoment } from "../../data/drafts.ts";
import { type Draft, drafts, savedLevels } from "../../data/shelves.ts";
import { boardId, hasBubbles, type Level, withEmptyFoot, withoutEmptyFoot } from "../../levels/level.ts";
import { blankSketch, type Sketch } from "../../levels/sketch.ts";

interface Work {
  title: string;
  sketch: Sketch;
  replaces?: string | undefined;
  past: readonly Sketch[];
  future: readonly Sketch[];
}

export interface Drafting extends Work {
  level: Level;
  rename(title: string): void;
  /** With `amends`, the change joins the last one, so that a whole stroke is undone at once. False if nothing changed. */
  draw(change: (sketch: Sketch) => Sketch, amends?: boolean): boolean;
  undo(): void;
  redo(): void;
  save(): void;
}

function levelIn({ title, sketch }: Work): Level {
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
  return Object.assign(lastWork, { replaces: draft?.replaces });
}

/** The editor's board and its history. Every change is stored at once. */
export function useDrafting(store: Store): Drafting {
  // Changed in place, because a stroke can paint several cells between two renders.
  const [work] = useState(() => resume(latestDraft(store)));
  const render = useRenderAgain();

  function update(change: Partial<Work>): void {
    const oldId = contentId(levelIn(work));
    const level = levelIn(Object.assign(work, change));
    const at = nextMoment(store);
    store.move(drafts, oldId, contentId(level), { at, level, replaces: work.replaces });
    render();
  }

  return {
    ...work,
    level: levelIn(work),
    rename: (title) => update({ title }),
    draw(change, amends) {
      const sketch = change(work.sketch);
      if (sketch.join() === work.sketch.join()) return false;
      // Whatever is drawn on a wiped board is a new puzzle, and must not be saved over the last.
      const replaces = sketch.some(hasBubbles) ? work.replaces : undefined;
      update({ sketch, replaces, past: amends ? work.past : [...work.past, work.sketch], future: [] });
      return true;
    },
    undo() {
      const sketch = work.past.at(-1);
      if (sketch) update({ sketch, past: work.past.slice(0, -1), future: [work.sketch, ...work.future] });
    },
    redo() {
      const [sketch, ...future] = work.future;
      if (sketch) update({ sketch, past: [...work.past, work.sketch], future });
    },
    save() {
      const level = levelIn(work);
      const id = contentId(level);
      const { replaces = id } = work;
      const old = store.read(savedLevels, replaces);
      // With a new name as well as a new board, it is a new puzzle.
      const isRevision = old && (old.level.title === level.title || boardId(old.level) === boardId(level));
      if (isRevision) store.move(savedLevels, replaces, id, { at: old.at, level });
      else store.write(savedLevels, id, { at: Date.now(), level });
      update({ replaces: id });
    },
  };
}
