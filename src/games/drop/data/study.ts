import { fingerprint } from "../../../core/hash.ts";
import { count } from "../../../core/schemas.ts";
import type { Shelf, Store } from "../../../platform/storage/store.ts";
import { writeGameId } from "../rules/file/game-id.ts";
import type { Position } from "../rules/position.ts";
import { text } from "../text/en.ts";

/** For each board, the best finish that the player has reached in practice or in a review. It is no record. */
export const studyShelf: Shelf<number> = {
  name: "drop-study",
  version: 1,
  schema: count,
  isInHand: true,
  merge: (here = 0, arriving) => Math.max(here, arriving),
  describe: (boards) => text.review.studyScores({ count: boards }),
};

/** The same board has the same ID, whether it was dealt or imported. */
export const studyIdOf = (start: Position): string => fingerprint(writeGameId(start));

export async function noteStudyScore(store: Store, start: Position, score: number): Promise<void> {
  const id = studyIdOf(start);
  await store.load(studyShelf);
  if (score > (store.read(studyShelf, id) ?? 0)) await store.write(studyShelf, id, score);
}
