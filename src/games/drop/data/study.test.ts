import { expect, test } from "vitest";
import { memoryStorage } from "../../../platform/storage/memory-storage.ts";
import { createStore, unwrap } from "../../../platform/storage/store.ts";
import { readBoardFile } from "../rules/file/board-file.ts";
import { noteStudyScore, studyIdOf, studyShelf } from "./study.ts";

test("a board keeps its highest study score, however it was written down", async () => {
  const storage = memoryStorage();
  const store = createStore(storage, { onTrouble: expect.unreachable });
  await noteStudyScore(store, readBoardFile("112\n122"), 900);
  await noteStudyScore(store, readBoardFile("3x2c3s2:1,1,2,1,2,2"), 40);
  await noteStudyScore(store, readBoardFile("11\n22"), 7);
  expect(store.read(studyShelf, studyIdOf(readBoardFile("112\n122")))).toBe(900);
  expect(store.ids(studyShelf)).toHaveLength(2);
});

test("version 1 is a score under the board's fingerprint, and a backup merges by the higher", () => {
  expect(studyIdOf(readBoardFile("112\n122"))).toBe("0e1fu1s0zekb6o");
  expect([unwrap(studyShelf, [1, 900]), unwrap(studyShelf, [1, "900"])]).toEqual([900, undefined]);
  expect([undefined, 5, 20].map((here) => studyShelf.merge(here, 10, false))).toEqual([10, 10, 20]);
});
