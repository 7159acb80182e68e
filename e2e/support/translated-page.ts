import type { Page } from "@playwright/test";
import type { Plugin } from "vite";
import { compilePage, sealPage } from "../../scripts/build/page.ts";
import { type Messages, translatorOf } from "../../src/platform/text/catalogue.ts";
import { ENGLISH, language } from "../../src/platform/text/language.ts";
import { ARCADE_URL } from "./page.ts";
import { PSEUDO_TAG, pseudoMessages } from "./pseudo-language.ts";

/** Gives the page one more language than `src/languages` has. */
const withLanguage = (tag: string, messages: Messages): Plugin => ({
  name: "one-more-language",
  enforce: "pre",
  transform: {
    filter: { id: /\/src\/shell\/follow-language\.ts$/ },
    handler: (code) => `${code.replace("{ loadTranslator, TAGS }", "* as real")}
      const TAGS = [...real.TAGS, "${tag}"];
      import { translatorOf } from "../platform/text/catalogue.ts";
      const loadTranslator = async (tag) =>
        tag === "${tag}" ? translatorOf(${JSON.stringify(messages)}) : real.loadTranslator(tag);`,
  },
});

let built: Promise<string> | undefined;

/** Runs `work` with the arcade in the pseudo-language. Catalogues in Node follow, so that they name its buttons. */
export async function inPseudoLanguage<Result>(page: Page, work: () => Promise<Result>): Promise<Result> {
  const messages = await pseudoMessages();
  built ??= compilePage({ plugins: [withLanguage(PSEUDO_TAG, messages)] }).then(sealPage);
  const body = await built;
  await page.route(ARCADE_URL, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.addInitScript((tag) => Object.defineProperty(navigator, "languages", { value: [tag] }), PSEUDO_TAG);
  language.value = { tag: PSEUDO_TAG, locale: PSEUDO_TAG, translate: translatorOf(messages) };
  try {
    return await work();
  } finally {
    language.value = ENGLISH;
  }
}
