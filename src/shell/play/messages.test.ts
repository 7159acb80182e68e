import { expect, onTestFinished, test } from "vitest";
import { ENGLISH, language } from "../../platform/text/language.ts";
import { createMessages } from "./messages.ts";

test("a change of language withdraws the last announcement, and leaves a warning up", () => {
  onTestFinished(() => {
    language.value = ENGLISH;
  });
  const { announce, announcement, notify, notice } = createMessages();
  announce("Level 1.");
  notify("Storage is full.");
  expect(announcement.value).toEqual({ text: "Level 1." });

  language.value = { ...ENGLISH, tag: "de", locale: "de" };
  expect([announcement.value, notice.value]).toEqual([undefined, { text: "Storage is full." }]);
  announce("Level 2.");
  expect(announcement.value).toEqual({ text: "Level 2." });
});
