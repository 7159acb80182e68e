// What the browser tests and the benchmarks both know about the built page.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "@playwright/test";
import { DIST } from "../../scripts/build/output.ts";
import type { Run } from "../../src/core/run.ts";
import { runFromText, runToText } from "../../src/shell/data/stored-run.ts";

export const ARCADE_URL = pathToFileURL(join(DIST, "popcade.html")).href;
export const FIELD = ".field > canvas";

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

type StorageEntry = [key: string, value: string];

export const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
export const stat = (page: Page, name: string): Locator => page.locator(`[data-stat="${name}"]`);

/** Opens a path such as `blitz?seed=a`, or the home screen. */
export async function open(page: Page, path = ""): Promise<void> {
  await page.goto(`${ARCADE_URL}#/${path}`);
  await page.locator("h1").waitFor();
}

const saveKey = (route: string, kind: string): string => `popcade/save/${route}/${kind}`;

/** The storage entry that makes a run the waiting one of its kind. */
export const storedSave = (run: Run, rest = {}): StorageEntry => [
  saveKey(run.game, run.kind),
  JSON.stringify([1, { run: runToText(run), ...rest }]),
];

/** The waiting run, for a twin in Node. A real-time game's is up to date only while it is paused. */
export async function savedRun(page: Page, route: string, kind = "ordinary"): Promise<Run | undefined> {
  const stored = await page.evaluate((key) => localStorage.getItem(key), saveKey(route, kind));
  return stored ? runFromText(JSON.parse(stored)[1].run) : undefined;
}

/** Opens a path with these entries in storage. */
export async function openWith(page: Page, path: string, entries: StorageEntry[]): Promise<void> {
  await open(page, path);
  await page.evaluate((pairs) => {
    for (const [key, value] of pairs) localStorage.setItem(key, value);
  }, entries);
  await page.reload();
  await page.locator("h1").waitFor();
}
