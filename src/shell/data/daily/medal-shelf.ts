import * as v from "valibot";
import { MEDALS_VERSION, type Targets } from "../../../core/medals.ts";
import { count } from "../../../core/schemas.ts";
import type { Shelf } from "../../../platform/storage/store.ts";

/** Targets that have been worked out. Any device would get the same, so this only saves time. */
export const medalShelf: Shelf<Targets> = {
  name: "daily-medals",
  version: 1,
  schema: v.object({ bronze: count, silver: count, gold: count }),
  isInHand: true,
  isLazy: true,
  pageCount: 64,
  parts: () => [],
};

export const medalsId = (game: string, day: string): string => `${day}/${game}/${MEDALS_VERSION}`;
