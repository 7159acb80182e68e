import { computed } from "@preact/signals";
import { afterEach, expect, test } from "vitest";
import { problemsIn } from "../../core/input-error.ts";
import { catalogue, explain } from "./catalogue.ts";
import { dayText, ENGLISH, language, listText } from "./language.ts";

const text = catalogue("test", {
  greeting: "Hello, {name}",
  shots: { one: "{count} shot", other: "{count} shots" },
  problems: { tooWide: "The limit is {columns} columns." },
});

const RUSSIAN = { "test.shots": { one: "{count} выстрел", few: "{count} выстрела", other: "{count} выстрелов" } };

afterEach(() => {
  language.value = ENGLISH;
});

test("English has its plurals, numbers, dates and lists", () => {
  expect([1, 0, 1200].map((count) => text.shots({ count }))).toEqual(["1 shot", "0 shots", "1,200 shots"]);
  expect(listText([dayText("2027-01-02"), undefined, "level 3", 0, "with undo"])).toBe(
    "2 Jan 2027, level 3, with undo",
  );
});

test("another language brings its own plural forms and numbers, and what was worded follows it", () => {
  const shown = computed(() => [21, 3, 12_000].map((count) => text.shots({ count })));
  expect(shown.value[0]).toBe("21 shots");
  language.value = { tag: "ru", locale: "ru", translate: (key, english) => RUSSIAN[key] ?? english };
  expect(shown.value).toEqual(["21 выстрел", "3 выстрела", "12\u00a0000 выстрелов"]);
});

test("a user's text stays as it is, even where it looks like a blank", () => {
  expect(text.greeting({ name: "{name} $& 1000" })).toBe("Hello, {name} $& 1000");
});

test("bad input is worded by the catalogue that it names", () => {
  expect(explain(problemsIn("test")("tooWide", { columns: 32 }))).toBe("The limit is 32 columns.");
});

test.each([
  ["de", "1, 2, 3"],
  ["es", "1, 2, 3"],
  ["ru", "1, 2, 3"],
  ["ja", "1、2、3"],
  ["zh-Hans", "1、2、3"],
])("details in %s are parted by its comma alone", (tag, expected) => {
  language.value = { ...ENGLISH, tag, locale: tag };
  expect(listText(["1", "2", "3"])).toBe(expected);
});
