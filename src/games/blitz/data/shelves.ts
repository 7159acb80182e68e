import * as v from "valibot";
import { count, identifier } from "../../../core/schemas.ts";
import type { Shelf } from "../../../platform/storage/store.ts";
import { hasBubbles, type Level } from "../levels/level.ts";
import { MAX_LEVELS } from "../levels/level-file.ts";
import { MAX_TITLE_LENGTH, rowsSchema } from "../rules/options.ts";

/** Every value is filed under a fingerprint of its content, so that backups merge without clashes or doubles. */
interface Dated {
  /** Milliseconds since 1970. Lists are in this order. */
  at: number;
}

export interface ImportedSet extends Dated {
  name: string;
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
const drafted = v.object({ title: v.optional(name), rows: rowsSchema });

const level = v.pipe(
  drafted,
  v.check(({ rows }) => rows.some(hasBubbles)),
);

export const importedSets: Shelf<ImportedSet> = {
  name: "blitz-sets",
  version: 1,
  schema: v.object({ at: count, name, levels: v.pipe(v.array(level), v.nonEmpty(), v.maxLength(MAX_LEVELS)) }),
};

export const savedLevels: Shelf<SavedLevel> = {
  name: "blitz-levels",
  version: 1,
  schema: v.object({ at: count, level }),
};

export const drafts: Shelf<Draft> = {
  name: "blitz-drafts",
  version: 1,
  schema: v.object({ at: count, level: drafted, replaces: v.optional(identifier) }),
};
