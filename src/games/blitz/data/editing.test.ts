import { expect, test } from "vitest";
import { range } from "../../../core/numbers.ts";
import { createStore } from "../../../platform/storage/store.ts";
import { paint } from "../levels/sketch.ts";
import { editLatestDraft } from "./editing.ts";
import { drafts, savedLevels } from "./shelves.ts";

function blocked() {
  throw new DOMException("No", "SecurityError");
}

test("with storage blocked, a board is still one draft and one saved puzzle", () => {
  const store = createStore(blocked, { onTrouble() {}, makeRoom: () => false });
  const { draw, save } = editLatestDraft(store);
  for (const column of range(3)) {
    draw((sketch) => paint(sketch, { row: 0, column }, "1"));
    save();
  }
  for (const shelf of [drafts, savedLevels]) {
    expect([...store.readAll(shelf).values()].map(({ level }) => level.rows)).toEqual([["111-----"]]);
  }
});
