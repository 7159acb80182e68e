import { expect, test } from "vitest";
import { memoryStorage } from "../../../platform/storage/memory-storage.ts";
import { createStore, unwrap } from "../../../platform/storage/store.ts";
import { importSet } from "./collections.ts";
import { importedSets } from "./shelves.ts";

const levels = [{ rows: ["00"] }];

test.each([
  ["Set 1", 1],
  ["Set 12", 12],
  ["Set 007", "Set 007"],
  ["Set 1 of Jo's", "Set 1 of Jo's"],
  ["2024", "2024"],
])("a set that version 1 called %j has the name %j", (before, name) => {
  expect(unwrap(importedSets, [1, { at: 5, name: before, levels }])).toEqual({ at: 5, name, levels });
});

test("a damaged set of version 1 is not read", () => {
  for (const damaged of [null, { at: 5, levels }, { at: 5, name: "Set 1", levels: [] }]) {
    expect(unwrap(importedSets, [1, damaged])).toBeUndefined();
  }
});

test("a set is stored under its file's name, or under a number if it was pasted", async () => {
  const storage = memoryStorage();
  const store = createStore(storage, { onTrouble() {} });
  const ids = [(await importSet(store, "0 0", "mine.txt")).id, (await importSet(store, "1 1")).id];
  expect(ids.map((id) => store.read(importedSets, id).name)).toEqual(["mine", 2]);
  await store.remove(importedSets, ids[0]);
  expect(store.read(importedSets, (await importSet(store, "2 2")).id).name).toBe(3);
});
