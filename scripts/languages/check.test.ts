import { expect, test } from "vitest";
import { faultsIn, faultsInAll } from "./check.ts";

const ENGLISH = new Map(
  Object.entries({
    "a.hello": "Hello, {name}",
    "a.shots": { one: "{count} shot", other: "{count} shots" },
    "a.left": "{count} left",
  }),
);
const GERMAN = { hello: "Hallo, {name}", shots: { one: "Ein Schuss", other: "{count} Schüsse" }, left: "Noch {count}" };

const faults = (change, tag = "de") =>
  faultsIn(tag, JSON.parse(JSON.stringify({ a: { ...GERMAN, ...change } })), ENGLISH);

test("a language may have more plurals than English, or none", () => {
  expect(faults({})).toEqual([]);
  expect(faults({}, "fr")).toEqual([]);
  expect(faults({ left: { one: "{count} bleibt", other: "{count} bleiben" } })).toEqual([]);
  expect(faults({ shots: "{count}発" }, "ja")).toEqual([]);
});

test.each([
  [{ hello: undefined }, "a.hello is missing"],
  [{ bye: "Tschüss" }, "a.bye is not an English message"],
  [{ hello: " " }, "a.hello is empty"],
  [{ hello: null }, "a.hello is not text"],
  [{ hello: "Hallo" }, "a.hello lacks the blank {name}"],
  [{ hello: "{name} {Name}" }, "a.hello has the unknown blank {Name}"],
  [{ hello: "{name}}" }, "a.hello has a stray brace"],
  [{ hello: { one: "{name}", other: "{name}" } }, "a.hello has plural forms, but no {count} to choose by"],
  [{ shots: "{count} Schüsse" }, "a.shots needs plural forms"],
  [{ shots: { other: "{count} Schüsse" } }, 'a.shots lacks the plural form "one"'],
  [{ shots: { one: "Schuss", other: "Schüsse" } }, 'a.shots lacks the blank {count} in the form "other"'],
  [{ shots: { ...GERMAN.shots, few: "{count}" } }, 'a.shots has the plural form "few", which the language lacks'],
])("%j is refused", (change, fault) => {
  expect(faults(change)).toEqual([fault]);
});

test("Russian needs all its forms, and a count in the one that also serves 21", () => {
  expect(faults({}, "ru").sort()).toEqual([
    'a.shots lacks the blank {count} in the form "one"',
    'a.shots lacks the plural form "few"',
    'a.shots lacks the plural form "many"',
  ]);
});

test("a key written with dots is not found", () => {
  expect(faultsIn("de", { "a.hello": "{name}" }, ENGLISH)).toContain("a.hello is missing");
});

test("a new game may stay English, until one language translates it", () => {
  const english = new Map([...ENGLISH, ["new.title", "New"]]);
  const translations = new Map(Object.entries({ de: { a: GERMAN }, es: { a: GERMAN } }));
  expect(faultsInAll(translations, english)).toEqual([]);
  translations.set("de", { a: GERMAN, new: { title: "Neu" } });
  expect(faultsInAll(translations, english)).toEqual(["src/languages/es.json: new.title is missing"]);
});
