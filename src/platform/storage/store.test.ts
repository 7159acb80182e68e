import { effect } from "@preact/signals";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { memoryStorage, settled } from "./memory-storage.ts";
import { createStore } from "./store.ts";

const notes = { name: "note", version: 1, schema: v.string() };
const inHand = { ...notes, name: "hand", isInHand: true };

async function open(storage) {
  const told = [];
  const store = createStore(storage, {
    onTrouble: (trouble) => told.push(trouble),
    onRefusal: (refusal) => told.push(`refused: ${refusal}`),
  });
  await store.catchUp();
  await Promise.all([store.load(notes), store.load(inHand)]);
  return { ...store, told, all: (shelf) => Object.fromEntries(store.readAll(shelf)) };
}

const holding = (pages) => Object.assign(memoryStorage(), { pages: new Map(Object.entries(pages)) });

test("a value is stored with its version, and whoever has read it follows every tab's changes", async () => {
  const storage = memoryStorage();
  const [one, other] = [await open(storage), await open(storage)];
  const seen = new Set();
  effect(() => void seen.add(one.read(notes, "a")));
  expect(await one.write(notes, "a", "first")).toBe(true);
  expect([...storage.pages]).toEqual([["note/a", '{"a":[1,"first"]}']]);
  await other.write(notes, "a", "second");
  await other.move(notes, "a", "b", "third");
  await settled();
  expect([[...seen], one.all(notes)]).toEqual([[undefined, "first", "second"], { b: "third" }]);
});

test("tabs that write to one page at once lose nothing, and a lazy value is fetched when it is read", async () => {
  const paged = { ...notes, name: "paged", pageCount: 1, isLazy: true };
  const storage = memoryStorage();
  const [one, other, third] = [await open(storage), await open(storage), await open(storage)];
  await Promise.all([one.write(paged, "a", "one"), other.write(paged, "b", "two")]);
  expect([storage.pages.size, third.read(paged, "a")]).toEqual([1, undefined]);
  await settled();
  expect([third.read(paged, "a"), third.read(paged, "b")]).toEqual(["one", "two"]);
});

test("refused changes are taken back together, and that is told every time", async () => {
  const storage = memoryStorage();
  const store = await open(storage);
  await store.write(notes, "a", "kept");
  storage.quota = 20;
  const both = () => [store.write(inHand, "b", "two"), store.remove(notes, "a"), store.write(notes, "c", "three")];
  expect([await store.together(both), await store.move(notes, "a", "b", "far too long")]).toEqual([false, false]);
  expect([store.all(notes), store.all(inHand), { ...storage.local() }]).toEqual([{ a: "kept" }, {}, {}]);
  expect(store.told).toEqual(["refused: full", "refused: full"]);
});

test("what is in hand outlasts a refusal, which is told once, and is stored when there is room", async () => {
  const storage = Object.assign(memoryStorage(), { quota: 0 });
  const store = await open(storage);
  expect([await store.write(inHand, "a", "one"), await store.write(inHand, "b", "two")]).toEqual([false, false]);
  expect([store.all(inHand), store.told]).toEqual([{ a: "one", b: "two" }, ["full"]]);
  expect((await open(storage)).all(inHand)).toEqual({ a: "one", b: "two" });
  storage.quota = 1000;
  await store.write(inHand, "b", "three");
  await settled();
  expect({ ...storage.local() }).toEqual({});
  expect((await open(storage)).all(inHand)).toEqual({ a: "one", b: "three" });
});

test("a refused change is known to be held until it is stored", async () => {
  const storage = Object.assign(memoryStorage(), { quota: 0 });
  const store = await open(storage);
  const seen = [];
  effect(() => void seen.push(store.isHeld(inHand, "a")));
  await store.write(inHand, "a", "one");
  expect(seen.at(-1)).toBe(true);
  storage.quota = 1000;
  await store.catchUp();
  expect([seen.at(-1), storage.pages.size]).toEqual([false, 1]);
});

test("a refused change that is tried again does not undo another tab's later one", async () => {
  const storage = Object.assign(memoryStorage(), { quota: 0 });
  const [idle, busy] = [await open(storage), await open(storage)];
  const now = vi.spyOn(Date, "now").mockReturnValue(1);
  await idle.write(inHand, "a", "old");
  now.mockRestore();
  storage.quota = 1000;
  await busy.write(inHand, "a", "new");
  await idle.write(notes, "b", "anything");
  await settled();
  expect([idle.all(inHand), (await open(storage)).all(inHand)]).toEqual([{ a: "new" }, { a: "new" }]);
});

test("a journal that a killed browser brings back undoes nothing that came after it", async () => {
  const storage = memoryStorage();
  const store = await open(storage);
  const now = vi.spyOn(Date, "now").mockReturnValue(1);
  store.write(inHand, "a", "old");
  store.write(inHand, "b", "old");
  const journal = { ...storage.local() };
  now.mockReturnValue(2);
  await Promise.all([store.write(inHand, "a", "new"), store.remove(inHand, "b")]);
  now.mockRestore();
  expect(Object.keys(Object.assign(storage.local(), journal))).toHaveLength(2);
  expect((await open(storage)).all(inHand)).toEqual({ a: "new" });
});

test.each([
  ["that is no pair", '"oops"'],
  ["of the wrong shape", "[1,5]"],
  ["from a newer version", '[2,"later"]'],
])("a value %s is left untouched, while the rest loads and saving goes on", async (_, unreadable) => {
  const storage = holding({ "note/a": `{"a":${unreadable}}`, "note/b": '{"b":[1,"fine"]}' });
  const store = await open(storage);
  expect(store.all(notes)).toEqual({ b: "fine" });
  await store.write(notes, "a", "new");
  expect((await open(storage)).all(notes)).toEqual({ a: "new", b: "fine" });
  await store.remove(notes, "a");
  expect([storage.pages.get("note/a"), store.told]).toEqual([`{"a":${unreadable}}`, ["unreadable"]]);
});

test("a value of an earlier version is brought up to date step by step, and stays as it was stored", async () => {
  const upgrades = {
    1: v.pipe(v.number(), v.transform(String)),
    2: v.pipe(
      v.string(),
      v.transform((text) => ({ text })),
    ),
  };
  const shelf = { name: "note", version: 3, schema: v.object({ text: v.string() }), upgrades };
  const pages = { "note/a": '{"a":[1,5]}', "note/b": '{"b":[2,"two"]}', "note/c": '{"c":[1,"no number"]}' };
  const storage = holding(pages);
  const store = await open(storage);
  expect(store.all(shelf)).toEqual({ a: { text: "5" }, b: { text: "two" } });
  expect([Object.fromEntries(storage.pages), store.told]).toEqual([pages, ["unreadable"]]);
});
