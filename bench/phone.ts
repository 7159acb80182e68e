import { type Browser, chromium, type Page } from "@playwright/test";
import { PHONE } from "../e2e/support/page.ts";
import { chromiumOptions } from "../scripts/chromium.ts";
import { addProbe } from "./probe.ts";

/** How many times slower than this machine a cheap phone is taken to be. */
export const SLOWDOWN = 4;

export async function withBrowser<Result>(use: (browser: Browser) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch(chromiumOptions());
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}

/** A blank page on a phone with empty storage. An uncaught error in the page fails the measurement. */
export async function withPhone<Result>(
  browser: Browser,
  use: (page: Page) => Promise<Result>,
  locale = "en-GB",
): Promise<Result> {
  const page = await browser.newPage({ ...PHONE, locale });
  const crashed = new Promise<never>((_, reject) => page.on("pageerror", reject));
  try {
    await addProbe(page);
    return await Promise.race([use(page), crashed]);
  } finally {
    await page.close();
  }
}

/** Repeats a measurement, each time on a new phone. */
export async function onFreshPhones<Result>(
  browser: Browser,
  rounds: number,
  measure: (page: Page) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < rounds) results.push(await withPhone(browser, measure));
  return results;
}

export async function slowDown(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}

/** Processor time used by all the browser's processes while `work` runs, in milliseconds a second. */
export async function processorLoad(browser: Browser, work: () => Promise<unknown>): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const before = (await session.send("SystemInfo.getProcessInfo")).processInfo;
  const startMs = performance.now();
  await work();
  const after = (await session.send("SystemInfo.getProcessInfo")).processInfo;
  const seconds = (performance.now() - startMs) / 1000;
  await session.detach();
  const used = after.map(({ id, cpuTime }) => cpuTime - (before.find((earlier) => earlier.id === id)?.cpuTime ?? 0));
  return (1000 * used.reduce((sum, time) => sum + time)) / seconds;
}
