import { signal } from "@preact/signals";
import { type Change, pairsIn } from "./disk.ts";
import type { LocalEntry } from "./journal.ts";

/** A stored pair, with its value once that has been checked. An unreadable one has `null`. */
export interface Item {
  stored?: unknown;
  value?: unknown;
}

export interface Edit extends Change, Item {
  /** What `localStorage` need keep no longer once this is safe. */
  supersedes?: readonly LocalEntry[] | undefined;
}

/** One shelf in memory: what the database holds, under this tab's edits that it does not hold yet. */
export interface Mirror {
  /** Makes the running component or computed value follow the shelf. */
  follow(): void;
  ids(): string[];
  item(id: string): Item | undefined;
  /** Takes in a page as it has been read. */
  adopt(page: string, text: string | undefined): void;
  pages(): string[];
  propose(edit: Edit): void;
  /** Whether nothing has been done to its ID since. */
  isLatest(edit: Edit): boolean;
  /** Leaves an edit in place of those before it, for the visit. */
  hold(edit: Edit): void;
  isHeld(id: string): boolean;
  confirm(edit: Edit): void;
  takeBack(edit: Edit): void;
}

export function createMirror(): Mirror {
  const revision = signal(0);
  const items = new Map<string, Item>();
  /** What each page held, so that one which is read again unchanged disturbs nothing. */
  const pages = new Map<string, { text: string | undefined | null; ids: string[] }>();
  /** By ID, oldest first. */
  const edits = new Map<string, Edit[]>();
  const held = new WeakSet<Edit>();

  function noteChange(): void {
    revision.value = revision.peek() + 1;
  }

  function keepEdits({ id }: Edit, kept: (all: Edit[]) => Edit[]): void {
    const left = kept(edits.get(id) ?? []);
    if (left.length > 0) edits.set(id, left);
    else edits.delete(id);
  }

  function item(id: string): Item | undefined {
    const found = edits.get(id)?.at(-1) ?? items.get(id);
    return found?.stored === undefined ? undefined : found;
  }

  return {
    follow: () => revision.value,
    ids: () => [...items.keys(), ...[...edits.keys()].filter((id) => !items.has(id))].filter(item),
    item,
    pages: () => [...pages.keys()],
    adopt(page, text) {
      const before = pages.get(page);
      if (before?.text === text) return;
      const pairs = pairsIn(text);
      for (const id of before?.ids ?? []) items.delete(id);
      for (const [id, stored] of pairs) items.set(id, { stored });
      pages.set(page, { text, ids: pairs.map(([id]) => id) });
      noteChange();
    },
    propose(edit) {
      keepEdits(edit, (all) => [...all, edit]);
      noteChange();
    },
    isLatest: (edit) => edits.get(edit.id)?.at(-1) === edit,
    hold(edit) {
      keepEdits(edit, (all) => all.slice(Math.max(0, all.indexOf(edit))));
      held.add(edit);
      noteChange();
    },
    isHeld: (id) => edits.get(id)?.some((edit) => held.has(edit)) ?? false,
    confirm(edit) {
      const ids = pages.get(edit.page)?.ids ?? [];
      if (!items.has(edit.id)) ids.push(edit.id);
      pages.set(edit.page, { text: null, ids });
      if (edit.stored === undefined) items.delete(edit.id);
      else items.set(edit.id, edit);
      keepEdits(edit, (all) => all.slice(all.indexOf(edit) + 1));
      if (held.has(edit)) noteChange();
    },
    takeBack(edit) {
      keepEdits(edit, (all) => all.filter((other) => other !== edit));
      noteChange();
    },
  };
}
