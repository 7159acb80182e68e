// What the browser tests and the benchmarks both know about the built page.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "@playwright/test";
import { DIST } from "../../scripts/build/output.ts";
import { toBase64Url } from "../../src/core/bytes.ts";
import type { Match } from "../../src/core/match/match.ts";
import { encodeMatch } from "../../src/core/match/match-codec.ts";
import type { Run } from "../../src/core/run.ts";
import { pairsIn } from "../../src/platform/storage/disk.ts";
import { runFromText, runToText } from "../../src/shell/data/stored-run.ts";

export const ARCADE_URL = pathToFileURL(join(DIST, "popcade.html")).href;
export const FIELD = ".field > canvas";

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

type StorageEntry = [key: string, value: string];

export const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
export const stat = (page: Page, name: string): Locator => page.locator(`[data-stat="${name}"]`);

/** Home shows sooner, and is busy until the rest of the arcade is there. */
const screenShown = (page: Page): Promise<void> => page.locator("h1:not([aria-busy=true] *)").waitFor();

/** Opens a path such as `blitz?seed=a`, or the home screen. */
export async function open(page: Page, path = ""): Promise<void> {
  await page.goto(`${ARCADE_URL}#/${path}`);
  await screenShown(page);
}

interface DatabaseVisit {
  /** Pages to write, by key. */
  put?: StorageEntry[];
  clear?: boolean;
}

/** Runs in the page, after every commit that it has begun. Resolves to the database's pages. */
async function visitDatabase({ put = [], clear }: DatabaseVisit): Promise<StorageEntry[]> {
  const opening = indexedDB.open("popcade");
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  const transaction = opening.result.transaction("pages", "readwrite");
  const pages = transaction.objectStore("pages");
  if (clear) pages.clear();
  for (const [key, text] of put) pages.put(text, key);
  const [keys, texts] = [pages.getAllKeys(), pages.getAll()];
  await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  opening.result.close();
  return keys.result.map((key, index) => [String(key), texts.result[index]]);
}

/** Every stored pair as JSON, under `popcade/<shelf>/<id>`, with whatever an earlier release has left unmoved. */
export async function storage(page: Page): Promise<Record<string, string>> {
  const stored = (await page.evaluate(visitDatabase, {})).flatMap(([key, text]) =>
    pairsIn(text).map(([id, pair]) => [`popcade/${key.split("/")[0]}/${id}`, JSON.stringify(pair)]),
  );
  const unmoved = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith("popcade/")));
  return Object.fromEntries([...unmoved, ...stored]);
}

/** Takes effect when the page next loads. */
export async function clearStorage(page: Page): Promise<void> {
  await page.evaluate(visitDatabase, { clear: true });
  await page.evaluate(() => localStorage.clear());
}

const saveKey = (route: string, kind: string): string => `popcade/save/${route}/${kind}`;

/** The storage entry that makes a run the waiting one of its kind. */
export const storedSave = (run: Run, rest = {}): StorageEntry => [
  saveKey(run.game, run.kind),
  JSON.stringify([1, { run: runToText(run), ...rest }]),
];

/** The storage entry that makes a match wait. */
export const storedMatch = (match: Match): StorageEntry => [
  `popcade/match/${match.game}/${match.id}`,
  JSON.stringify([1, { match: toBase64Url(encodeMatch(match)), tally: [], pads: [] }]),
];

/** The waiting run, for a twin in Node. A real-time game's is up to date only while it is paused. */
export async function savedRun(page: Page, route: string, kind = "ordinary"): Promise<Run | undefined> {
  const stored = (await storage(page))[saveKey(route, kind)];
  return stored ? runFromText(JSON.parse(stored)[1].run) : undefined;
}

/** Opens a path with these entries in storage. Saves, matches and settings replace those there; the rest move in as released data. */
export async function openWith(page: Page, path: string, entries: StorageEntry[]): Promise<void> {
  await open(page, path);
  const replacing = entries.filter(([key]) => /^popcade\/(save|match|settings)\//.test(key));
  const put = replacing.map(([key, pair]): StorageEntry => {
    const [, shelf, ...id] = key.split("/");
    return [[shelf, ...id].join("/"), `{"${id.join("/")}":${pair}}`];
  });
  await page.evaluate(visitDatabase, { put });
  await page.evaluate(
    (pairs) => {
      for (const [key, value] of pairs) localStorage.setItem(key, value);
    },
    entries.filter((entry) => !replacing.includes(entry)),
  );
  await page.reload();
  await screenShown(page);
}
