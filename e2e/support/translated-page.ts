import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import type { Plugin } from "vite";
import { ROOT } from "../../scripts/build/output.ts";
import { compilePage, sealPage } from "../../scripts/build/page.ts";
import { ENGLISH, language } from "../../src/platform/text/language.ts";
import { ARCADE_URL } from "./page.ts";

const pages = new Map<string, Promise<string>>();

/** Imports run first, so a message that is called at module level stays in English, and shows. */
const startingIn = (languageModule: string): Plugin => ({
  name: "starting-language",
  enforce: "pre",
  transform: {
    filter: { id: /\/src\/shell\/main\.tsx$/ },
    handler: (code) => `import { language as chosenLanguage } from ${JSON.stringify(languageModule)};
      import { language as languageInForce } from "../platform/text/language.ts";
      languageInForce.value = chosenLanguage;
      ${code}`,
  },
});

/**
 * Runs `work` with the arcade in the `language` that a module exports, named from the project's root.
 * Catalogues in Node follow too, so `text.buttons.play()` is the name of the button in the page.
 */
export async function inLanguage<Result>(page: Page, path: string, work: () => Promise<Result>): Promise<Result> {
  const module = resolve(ROOT, path);
  if (!pages.has(path)) pages.set(path, compilePage(undefined, [startingIn(module)]).then(sealPage));
  const body = await pages.get(path);
  await page.route(ARCADE_URL, (route) => route.fulfill({ contentType: "text/html", body }));
  language.value = (await import(module)).language;
  try {
    return await work();
  } finally {
    language.value = ENGLISH;
  }
}
