import { expect, test } from "vitest";
import { memoryStorage } from "../../../platform/storage/memory-storage.ts";
import { createStore } from "../../../platform/storage/store.ts";
import { paint } from "../levels/sketch.ts";
import { editLatestDraft } from "./editing.ts";
import { drafts, oldestFirst, savedLevels } from "./shelves.ts";

async function withOneSaved() {
  const storage = memoryStorage();
  const store = createStore(storage, { onTrouble() {} });
  const editing = editLatestDraft(store);
  const dab = (column: number) => editing.draw((sketch) => paint(sketch, { row: 0, column }, "1"));
  const boards = (shelf = savedLevels) => oldestFirst(store, shelf).map(([, { level }]) => level.rows[0]);
  dab(0);
  expect(await editing.save()).toBe(true);
  return { store, editing, dab, boards };
}

test("Save writes to the open puzzle, and a copy leaves it alone", async () => {
  const { editing, dab, boards } = await withOneSaved();
  dab(1);
  await editing.save();
  expect(boards()).toEqual(["11------"]);
  dab(2);
  await editing.saveCopy();
  expect(boards().sort()).toEqual(["11------", "111-----"]);
  expect(editing.open.value).toMatchObject({ level: { rows: ["111-----"] }, isChanged: false });
});

test("what is painted after undoing to a blank board is a new puzzle", async () => {
  const { editing, dab, boards } = await withOneSaved();
  editing.undo();
  dab(7);
  expect(editing.open.value).toBeUndefined();
  await editing.save();
  expect(boards().sort()).toEqual(["-------1", "1-------"]);
});

test("a reopened editor knows which puzzle it would overwrite", async () => {
  const { store, dab } = await withOneSaved();
  dab(1);
  expect(editLatestDraft(store).open.value).toMatchObject({ level: { rows: ["1-------"] }, hasOtherBoard: true });
});

test("painting one puzzle into the likeness of another costs neither", async () => {
  const { editing, dab, boards } = await withOneSaved();
  dab(1);
  await editing.saveCopy();
  editing.undo();
  await editing.save();
  expect(boards().sort()).toEqual(["1-------", "11------"]);
});

test("New keeps unsaved work as a draft", async () => {
  const { editing, dab, boards } = await withOneSaved();
  dab(1);
  editing.startNew();
  dab(7);
  expect([boards(), boards(drafts)]).toEqual([["1-------"], ["11------", "-------1"]]);
});

test("a drawing that passes through the likeness of an unsaved draft leaves that draft", async () => {
  const { editing, dab, boards } = await withOneSaved();
  dab(1);
  editing.startNew();
  for (const column of [0, 1, 2]) dab(column);
  expect(boards(drafts).sort()).toEqual(["11------", "111-----"]);
});
