import * as v from "valibot";
import { fingerprint } from "../../../core/hash.ts";
import { count, identifier } from "../../../core/schemas.ts";
import type { Shelf, Store } from "../../../platform/storage/store.ts";
import { boardId, hasBubbles, type Level } from "../levels/level.ts";
import { MAX_LEVELS } from "../levels/level-file.ts";
import { MAX_TITLE_LENGTH, rowsSchema } from "../rules/options.ts";
import { text } from "../text/en.ts";

/** Every value is filed under a fingerprint of its content, so that backups merge without clashes or doubles. */
interface Dated {
  /** Milliseconds since 1970. Lists are in this order. */
  at: number;
}

/** The ID of stored levels. Their names count, and their pars do not. */
export const contentId = (...levels: readonly Level[]): string =>
  fingerprint(levels.map((level) => `${boardId(level)} ${level.title ?? ""}`).join("\n"));

export const oldestFirst = <Value extends Dated>(store: Store, shelf: Shelf<Value>): [string, Value][] =>
  [...store.readAll(shelf)].sort(([, a], [, b]) => a.at - b.at);

export interface ImportedSet extends Dated {
  /** The name of its file or, if it was pasted, the number that it is shown under. */
  name: string | number;
  levels: Level[];
}

export interface SavedLevel extends Dated {
  level: Level;
}

export interface Draft extends SavedLevel {
  /** The ID of the saved level that saving this one replaces. */
  replaces?: string | undefined;
}

const name = v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH));

/** Unlike a level, a draft may have no bubbles yet. */
const levelOrBlank = v.object({ title: v.optional(name), rows: rowsSchema });

const level = v.pipe(
  levelOrBlank,
  v.check(({ rows }) => rows.some(hasBubbles)),
);

const levels = v.pipe(v.array(level), v.nonEmpty(), v.maxLength(MAX_LEVELS));

/** Version 1 stored a pasted set's number in English words. */
const numberOrName = (stored: string): string | number => Number(/^Set ([1-9]\d{0,5})$/.exec(stored)?.[1]) || stored;

export const importedSets: Shelf<ImportedSet> = {
  name: "blitz-sets",
  describe: (count) => text.imported.sets({ count }),
  version: 2,
  schema: v.object({ at: count, name: v.union([name, count]), levels }),
  upgrades: { 1: v.looseObject({ name: v.pipe(name, v.transform(numberOrName)) }) },
};

export const savedLevels: Shelf<SavedLevel> = {
  name: "blitz-levels",
  describe: (count) => text.imported.puzzles({ count }),
  version: 1,
  schema: v.object({ at: count, level }),
};

export const drafts: Shelf<Draft> = {
  name: "blitz-drafts",
  describe: (count) => text.imported.drafts({ count }),
  isInHand: true,
  version: 1,
  schema: v.object({ at: count, level: levelOrBlank, replaces: v.optional(identifier) }),
};
