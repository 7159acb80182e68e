import { expect, test } from "vitest";
import { chooseLanguage, ownName } from "./choose.ts";

const TAGS = ["de", "es", "pt-BR", "zh-Hans"];

test.each([
  ["system", ["de"], "de", "de"],
  ["system", ["es-MX", "es"], "es", "es-MX"],
  ["system", ["es-419"], "es", "es-419"],
  ["system", ["pt-PT"], "pt-BR", "pt-PT"],
  ["system", ["pt"], "pt-BR", "pt-BR"],
  ["system", ["zh-Hant-TW"], "zh-Hans", "zh-Hans-TW"],
  ["system", ["nl", "DE-ch", "en"], "de", "de-CH"],
  ["system", ["en-US", "de"], "en", "en-GB"],
  ["system", ["nl", "C", ""], "en", "en-GB"],
  ["system", [], "en", "en-GB"],
  ["en", ["de"], "en", "en-GB"],
  ["es", ["de-AT"], "es", "es"],
  ["es", ["en-US", "es", "es-AR"], "es", "es-AR"],
  ["tlh", ["de"], "de", "de"],
])("set to %s, a browser that wishes for %j gets %s, with the formats of %s", (set, wishes, tag, locale) => {
  expect(chooseLanguage(TAGS, set, wishes)).toMatchObject({ tag, locale });
});

test("each language is named in itself", () => {
  expect(["en", "es", "ru", "ja"].map(ownName)).toEqual(["English", "Español", "Русский", "日本語"]);
});
