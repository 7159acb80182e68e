// Each time is by the page's own clock, and runs to the end of the first frame in which `selector` is there.
import type { Locator, Page } from "@playwright/test";
import { ARCADE_URL } from "./arcade.ts";

export const timeClick = (target: Locator, selector: string): Promise<number> =>
  target.evaluate((element: HTMLElement, wanted) => probe.timeUntil(wanted, () => element.click()), selector);

export const timePaste = (page: Page, text: string, selector: string): Promise<number> =>
  page.evaluate(
    ([pasted, wanted]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", pasted);
      return probe.timeUntil(wanted, () => dispatchEvent(new ClipboardEvent("paste", { clipboardData })));
    },
    [text, selector],
  );

/** From the start of loading the page at a path. */
export async function timeLoad(page: Page, path: string, selector: string): Promise<number> {
  await page.goto("about:blank");
  await page.goto(`${ARCADE_URL}#/${path}`, { waitUntil: "commit" });
  return page.evaluate((wanted) => probe.timeUntil(wanted).then(() => performance.now()), selector);
}

/** A seek backwards replays from the start, so one from the very end to just before it is the worst. */
export function timeSeek(page: Page): Promise<number> {
  return page.getByRole("slider", { name: "Seek" }).evaluate((slider: HTMLInputElement) => {
    const times = [0, 1].map((back) => {
      const startMs = performance.now();
      slider.valueAsNumber = Number(slider.max) - back;
      slider.dispatchEvent(new Event("input"));
      return performance.now() - startMs;
    });
    return Math.max(...times);
  });
}
