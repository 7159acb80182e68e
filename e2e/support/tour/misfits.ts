import type { Page, ViewportSize } from "@playwright/test";
import { installCanvasMisfits } from "./canvas-misfits.ts";
import { installPageMisfits } from "./page-misfits.ts";

declare global {
  /** Does what a change in the browser's own settings would, and resolves once the page has followed. */
  var switchLanguage: (tag: string) => Promise<void>;
}

function installSwitchLanguage(): void {
  globalThis.switchLanguage = async (tag) => {
    const root = document.documentElement;
    if (root.lang === tag) return;
    const spoken = Promise.withResolvers();
    const observer = new MutationObserver(spoken.resolve);
    observer.observe(root, { attributeFilter: ["lang"] });
    Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
    dispatchEvent(new Event("languagechange"));
    await spoken.promise;
    observer.disconnect();
    await scheduler.yield();
  };
}

export const speak = (page: Page, tag: string): Promise<void> => page.evaluate((next) => switchLanguage(next), tag);

/** Call it before the page opens. */
export async function watchMisfits(page: Page): Promise<void> {
  await page.addInitScript(installSwitchLanguage);
  await page.addInitScript(installPageMisfits);
  await page.addInitScript(installCanvasMisfits);
  // A real-time game would pause whenever the window is turned, and be seen only one way up.
  await page.addInitScript(() => {
    const match = matchMedia.bind(window);
    window.matchMedia = (query) => match(query.includes("orientation") ? "all" : query);
  });
}

/** Resolves once the canvases have been fitted to the new size. */
export async function resize(page: Page, size: ViewportSize): Promise<void> {
  await page.setViewportSize(size);
  await page.evaluate(() => new Promise((resolve) => frameClock.requestRealFrame(() => setTimeout(resolve))));
}

/** Goes through the languages, and then back to the page's own. */
export const misfitsIn = (page: Page, tags: readonly string[]): Promise<string[]> =>
  page.evaluate(async (all) => {
    const root = document.documentElement;
    const first = root.lang;
    const named = (misfits) => misfits.map((misfit) => `${root.lang}: ${misfit}`);
    const found = named(takeCanvasMisfits());
    // Each language repaints every sprite, and only the labels matter here.
    const easel = OffscreenCanvasRenderingContext2D.prototype;
    const { fill, stroke, fillRect } = easel;
    Object.assign(easel, { fill() {}, stroke() {}, fillRect() {} });
    for (const tag of all) {
      await switchLanguage(tag);
      found.push(...named([...takeCanvasMisfits(), ...findPageMisfits()]));
    }
    Object.assign(easel, { fill, stroke, fillRect });
    await switchLanguage(first);
    return found;
  }, tags);
