import type { Page } from "@playwright/test";
import { common } from "../../../src/platform/text/en.ts";
import { expect, manualFrames } from "../arcade.ts";

/** What a leg of the tour is lent. Name buttons through the catalogues, so that it works in any language. */
export interface Visitor {
  page: Page;
  /** Lets frames pass. None come by themselves. */
  pass(milliseconds: number, framesPerSecond?: number): Promise<number>;
  /** Clicks the topmost button of this name. */
  press(name: string): Promise<void>;
  /** Stops at a screen, once it shows `sign`, for whoever leads the tour to inspect. */
  look(screen: string, sign?: string): Promise<void>;
  /** Types into an open import dialog, and submits it. */
  submit(text: string): Promise<void>;
  /** Submits each text to an open import dialog, and looks at the error, which must differ from the last. */
  lookAtErrors(screen: string, texts: readonly string[]): Promise<void>;
}

export type Leg = (visitor: Visitor) => Promise<void>;

export type Inspect = (screen: string) => Promise<void>;

/** Fixes the date and all that is dealt at random, so that a leg goes the same way every time. */
async function fixChance(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const NOW_MS = Date.UTC(2027, 2, 14, 12);
    globalThis.Date = new Proxy(Date, {
      construct: (Real, values) => (values.length > 0 ? new Real(...values) : new Real(NOW_MS)),
    });
    Date.now = () => NOW_MS;
    // The count outlasts a reload, or two runs would get one ID.
    crypto.getRandomValues = (array) => {
      sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1;
      new Uint8Array(array.buffer).fill(Number(sessionStorage.draws));
      return array;
    };
  });
}

/** Walks one leg, in a page that has not been opened yet. */
export async function walk(page: Page, leg: Leg, inspect: Inspect): Promise<void> {
  const pass = await manualFrames(page, 10);
  await fixChance(page);

  const press = (name: string) => page.getByRole("button", { name, exact: true }).last().click();

  async function look(screen: string, sign?: string) {
    if (sign) await page.getByText(sign).first().waitFor({ state: "attached" });
    await pass(100);
    // axe draws random numbers too.
    const draws = await page.evaluate(() => sessionStorage.draws ?? 0);
    await inspect(screen);
    await page.evaluate((count) => sessionStorage.setItem("draws", count), draws);
  }

  async function submit(text: string) {
    await page.locator("dialog textarea").fill(text);
    await press(common.importing.open());
  }

  async function lookAtErrors(screen: string, texts: readonly string[]) {
    const alert = page.locator("dialog [role=alert]");
    for (const [index, text] of texts.entries()) {
      const last = await alert.textContent();
      await submit(text);
      // It is empty while the text is read, and the dialog takes no other until then.
      await expect.poll(async () => [last, ""].includes(await alert.textContent())).toBe(false);
      await look(`${screen} ${index + 1}`);
    }
  }

  await leg({ page, pass, press, look, submit, lookAtErrors });
}
