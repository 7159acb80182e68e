import type { Page } from "@playwright/test";

type Medium = "page" | "canvas";

declare global {
  var noteShownText: (medium: Medium, text: string) => Promise<void>;
  /** Looks once more, and resolves when Node has heard of all that was found. */
  var flushShownText: () => Promise<unknown>;
  /** While it is set, what is shown is the test's own doing. */
  var ignoresShownText: boolean | undefined;
}

function watchText(): void {
  const SPOKEN = /^(aria-(\w*label|\w*description|valuetext|placeholder)|title|placeholder|alt|label|data-note)$/;
  const noted = new Map<string, Promise<void>>();

  function note(medium: Medium, text: string | null): void {
    if (text && !globalThis.ignoresShownText && !noted.has(medium + text))
      noted.set(medium + text, noteShownText(medium, text));
  }

  function read(node: Node): void {
    if (node instanceof Text) note("page", node.data);
    if (!(node instanceof Element) || node.matches("script, style, noscript, option[lang]")) return;
    for (const { name, value } of node.attributes) if (SPOKEN.test(name)) note("page", value);
    if (node instanceof HTMLTextAreaElement && node.readOnly) note("page", node.value);
    node.childNodes.forEach(read);
  }

  // Announcements, tips and notices come and go between two looks.
  addEventListener("DOMContentLoaded", () => {
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver((changes) => {
      if (globalThis.ignoresShownText) return;
      for (const { type, target, addedNodes } of changes) (type === "childList" ? addedNodes : [target]).forEach(read);
    }).observe(document.body, everything);
  });

  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    for (const method of ["fillText", "strokeText"] as const) {
      const paint = prototype[method];
      prototype[method] = function (text, ...place) {
        note("canvas", text);
        paint.call(this, text, ...place);
      };
    }
  }

  globalThis.flushShownText = () => {
    read(document.documentElement);
    for (const element of document.body.querySelectorAll("*")) {
      for (const pseudo of ["::before", "::after"]) {
        note("page", /"(.*)"/.exec(getComputedStyle(element, pseudo).content)?.[1] ?? null);
      }
    }
    return Promise.all(noted.values());
  };
}

/** Call it before the page opens. The returned function gives what has been shown or spoken since its last call. */
export async function watchShownText(page: Page): Promise<() => Promise<{ medium: Medium; text: string }[]>> {
  const shown: { medium: Medium; text: string }[] = [];
  await page.exposeFunction("noteShownText", (medium: Medium, text: string) => void shown.push({ medium, text }));
  await page.addInitScript(watchText);
  return async () => {
    await page.evaluate(() => flushShownText());
    return shown.splice(0);
  };
}

export async function ignoringShownText(page: Page, work: () => Promise<void>): Promise<void> {
  const ignore = (ignoresShownText: boolean) =>
    page.evaluate((flag) => void Object.assign(globalThis, flag), { ignoresShownText });
  await ignore(true);
  await work();
  await ignore(false);
}
