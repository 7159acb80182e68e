import type { Page } from "@playwright/test";
import type { Plugin } from "vite";
import { bundlePage, sealPage } from "../../scripts/build/page.ts";
import { policyFor } from "../../scripts/build/policy.ts";
import { readTranslations } from "../../scripts/languages/sources.ts";
import { type Messages, translatorOf } from "../../src/platform/text/catalogue.ts";
import { ENGLISH, language } from "../../src/platform/text/language.ts";
import { ARCADE_URL } from "./page.ts";
import { PSEUDO_TAG, pseudoMessages } from "./pseudo-language.ts";

/** Gives the page its translations as they are written. Unpacking one at every switch would take most of a tour. */
const withLanguages = (languages: Record<string, object>): Plugin => ({
  name: "plain-languages",
  enforce: "pre",
  transform: {
    filter: { id: /\/src\/languages\/packed\.ts$/ },
    handler: () => `import { translatorOf } from "../platform/text/catalogue.ts";
      const LANGUAGES = JSON.parse(${JSON.stringify(JSON.stringify(languages))});
      export const TAGS = Object.keys(LANGUAGES);
      export const loadTranslator = async (tag) => translatorOf(LANGUAGES[tag]);`,
  },
});

async function build(pseudo: Messages, hasRelay: boolean): Promise<string> {
  const plugins = [withLanguages({ ...Object.fromEntries(readTranslations()), [PSEUDO_TAG]: pseudo })];
  const arcade = await bundlePage({ hasRelay, plugins });
  return sealPage(arcade, policyFor(arcade.html, hasRelay ? { "connect-src": "'self'" } : {}));
}

const built = new Map<boolean, Promise<string>>();

/** The page as a file, and as a relay on this machine serves it. */
async function servePage(page: Page, pseudo: Messages): Promise<void> {
  for (const hasRelay of [false, true]) {
    await page.route(hasRelay ? /^http:\/\/[^/]+\/$/ : ARCADE_URL, async (route) => {
      if (!built.has(hasRelay)) built.set(hasRelay, build(pseudo, hasRelay));
      await route.fulfill({ contentType: "text/html", body: await built.get(hasRelay) });
    });
  }
  // A page that came from no address counts as a stranger's.
  await page.context().grantPermissions(["local-network-access"]);
}

/** Runs `work` with the arcade in the pseudo-language. Catalogues in Node follow, so that they name its buttons. */
export async function inPseudoLanguage<Result>(page: Page, work: () => Promise<Result>): Promise<Result> {
  const messages = await pseudoMessages();
  await servePage(page, messages);
  await page.addInitScript(
    (tag) => Object.defineProperty(navigator, "languages", { value: [tag], configurable: true }),
    PSEUDO_TAG,
  );
  language.value = { tag: PSEUDO_TAG, locale: PSEUDO_TAG, translate: translatorOf(messages) };
  try {
    return await work();
  } finally {
    language.value = ENGLISH;
  }
}
