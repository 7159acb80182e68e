import { effect } from "@preact/signals";
import * as v from "valibot";
import { expect, test } from "vitest";
import { memoryStorage } from "./memory-storage.ts";
import { createStore } from "./store.ts";

const notes = { name: "note", version: 1, schema: v.string() };

function open(openStorage) {
  const troubles = [];
  return {
    troubles,
    store: createStore(openStorage, { onTrouble: (trouble) => troubles.push(trouble), makeRoom: () => false }),
  };
}

test("a value is stored with its version, and another tab's change is seen", () => {
  const storage = memoryStorage();
  const [one, other] = [open(() => storage), open(() => storage)];
  one.store.write(notes, "a", "first");
  expect({ ...storage }).toEqual({ "popcade/note/a": '[1,"first"]' });
  other.store.write(notes, "a", "second");
  expect(one.store.read(notes, "a")).toBe("second");
  other.store.remove(notes, "a");
  expect(one.store.readAll(notes).size).toBe(0);
});

test.each([
  [
    "blocked",
    () => {
      throw new DOMException("No", "SecurityError");
    },
  ],
  ["full", () => memoryStorage(5)],
])("with storage %s, values last for the visit and the trouble is told once", async (trouble, openStorage) => {
  const { store, troubles } = open(openStorage);
  expect([await store.write(notes, "a", "one"), await store.write(notes, "b", "two")]).toEqual([false, false]);
  expect(Object.fromEntries(store.readAll(notes))).toEqual({ a: "one", b: "two" });
  expect(troubles).toEqual([trouble]);
});

test.each([
  ["that is not JSON", "{oops"],
  ["of the wrong shape", "[1,5]"],
  ["from a newer version", '[2,"later"]'],
])("a value %s is left untouched, while the rest loads and saving goes on", (_, unreadable) => {
  const storage = memoryStorage();
  storage.setItem("popcade/note/a", unreadable);
  storage.setItem("popcade/note/b", '[1,"fine"]');
  const { store, troubles } = open(() => storage);
  expect(Object.fromEntries(store.readAll(notes))).toEqual({ b: "fine" });
  store.write(notes, "a", "new");
  expect(Object.fromEntries(open(() => storage).store.readAll(notes))).toEqual({ a: "new", b: "fine" });
  store.remove(notes, "a");
  expect(storage.getItem("popcade/note/a")).toBe(unreadable);
  expect(troubles).toEqual(["unreadable"]);
});

test("a value that moves leaves nothing behind, unless that is the last copy that storage took", () => {
  const storage = memoryStorage(30);
  const { store } = open(() => storage);
  store.write(notes, "a", "one");
  store.move(notes, "a", "a", "two");
  expect({ ...storage }).toEqual({ "popcade/note/a": '[1,"two"]' });
  store.move(notes, "a", "b", "three");
  store.move(notes, "b", "c", "four");
  expect(Object.fromEntries(store.readAll(notes))).toEqual({ a: "two", c: "four" });

  const roomy = memoryStorage();
  open(() => roomy).store.write(notes, "a", "one");
  open(() => roomy).store.move(notes, "a", "b", "two");
  expect({ ...roomy }).toEqual({ "popcade/note/b": '[1,"two"]' });
});

test("a value of an earlier version is brought up to date step by step, and stays as it was stored", () => {
  const upgrades = {
    1: v.pipe(v.number(), v.transform(String)),
    2: v.pipe(
      v.string(),
      v.transform((text) => ({ text })),
    ),
  };
  const shelf = { name: "note", version: 3, schema: v.object({ text: v.string() }), upgrades };
  const stored = { "popcade/note/a": "[1,5]", "popcade/note/b": '[2,"two"]', "popcade/note/c": '[1,"no number"]' };
  const storage = Object.assign(memoryStorage(), stored);
  const { store, troubles } = open(() => storage);
  expect(Object.fromEntries(store.readAll(shelf))).toEqual({ a: { text: "5" }, b: { text: "two" } });
  expect([{ ...storage }, troubles]).toEqual([stored, ["unreadable"]]);
});

test("whoever has read a shelf follows this tab's changes to it, and those that it is told of", () => {
  const storage = memoryStorage();
  const { store } = open(() => storage);
  const seen = [];
  effect(() => void seen.push(store.read(notes, "a")));
  store.write(notes, "a", "one");
  store.write({ ...notes, name: "other" }, "a", "elsewhere");
  storage.setItem("popcade/note/a", '[1,"two"]');
  store.noteChange("popcade/note/a");
  store.remove(notes, "a");
  expect(seen).toEqual([undefined, "one", "two", undefined]);
});
