import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { Browser, Locator, Page } from "@playwright/test";
import { DIST } from "../../scripts/build/output.ts";
import { range } from "../../src/core/numbers.ts";
import type { Result } from "../../src/core/result.ts";
import { TICKS_PER_SECOND } from "../../src/core/rules.ts";
import type { Run } from "../../src/core/run.ts";
import { packRun } from "../../src/core/share-code.ts";
import { withCommas } from "../../src/core/text.ts";
import { ARCADE_URL, button, openWithSave } from "../arcade.ts";
import { longRuns } from "../long-runs.ts";
import { onFreshPhones, withBrowser } from "../phone.ts";
import { atMost, median, printTable, type Row } from "../report.ts";
import type { Suite } from "../suite.ts";

const ROUNDS = 3;
const RUN_BUDGET_MS = 500;
const HOME_BUDGET_MS = 300;
const RESULT_COUNTS = [1000, 10_000];
const HOUR_MS = 3_600_000;

/** From the page's own click to the end of the first frame in which `selector` is there. */
function timeClick(target: Locator, selector: string): Promise<number> {
  return target.evaluate(async (element: HTMLElement, wanted) => {
    const startMs = performance.now();
    element.click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(wanted));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - startMs;
  }, selector);
}

/** From the start of loading to the end of the first frame in which `selector` is there. */
async function timeLoad(page: Page, hash: string, selector: string): Promise<number> {
  await page.goto("about:blank");
  await page.goto(ARCADE_URL + hash, { waitUntil: "commit" });
  return page.evaluate(async (wanted) => {
    while (!document.querySelector(wanted)) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  }, selector);
}

/** A seek backwards replays from the start, so one from the very end to just before it is the worst. */
function timeSeek(page: Page): Promise<number> {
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

function timeVerify(code: string): number {
  const startMs = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [join(DIST, "cli.js"), "verify", "-"], { input: code });
  if (status !== 0) throw new Error(String(stderr));
  return performance.now() - startMs;
}

async function medians(
  browser: Browser,
  measure: (page: Page) => Promise<Record<string, number>>,
): Promise<Record<string, number>> {
  const rounds = await onFreshPhones(browser, ROUNDS, measure);
  return Object.fromEntries(Object.keys(rounds[0]).map((name) => [name, median(rounds.map((times) => times[name]))]));
}

async function timeRun(browser: Browser, run: Run): Promise<Row> {
  const code = await packRun(run);
  const times = await medians(browser, async (page) => {
    await openWithSave(page, run);
    const Resume = await timeClick(button(page, "Continue"), "[data-state=playing]");
    const link = await timeLoad(page, `#/${run.game}?run=${code}`, "[data-shared-score]");
    await button(page, "Watch").click();
    return { Resume, "Load a link": link, Seek: await timeSeek(page), "popcade verify": timeVerify(code) };
  });
  const length =
    run.ticks > 0 ? `${Math.round(run.ticks / TICKS_PER_SECOND / 60)} min` : `${withCommas(run.actions.length)} moves`;
  return { Game: run.game, Length: length, ...times, Target: atMost(Math.max(...Object.values(times)), RUN_BUDGET_MS) };
}

function backupOf(resultCount: number): string {
  const results = range(resultCount).map((index): Result => {
    const at = Date.now() - index * HOUR_MS;
    const common = { game: "blitz", mode: "Arcade", kind: "ordinary" as const, help: [], won: false, level: 3 };
    const id = `run${index}`.padEnd(13, "x");
    const feats = { "Longest streak": index % 9, "Most bubbles in one shot": index % 31 };
    return { ...common, id, score: (index * 7919) % 9000, feats, at, day: new Date(at).toISOString().slice(0, 10) };
  });
  const result = Object.fromEntries(results.map((each) => [each.id, [1, each]]));
  return JSON.stringify({ format: "popcade-backup", version: 1, shelves: { result } });
}

async function timeResults(browser: Browser, resultCount: number): Promise<Row> {
  const times = await medians(browser, async (page) => {
    await page.goto(ARCADE_URL);
    await page.locator("h1").waitFor();
    const importing = await page.evaluate(async (backup) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", backup);
      const startMs = performance.now();
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      while (!document.querySelector(".notice")) await new Promise(requestAnimationFrame);
      return performance.now() - startMs;
    }, backupOf(resultCount));
    const home = await timeLoad(page, "#/", ".game-card .best");
    return {
      Import: importing,
      "Load records": await timeLoad(page, "#/blitz/records", ".results"),
      "Load home": home,
    };
  });
  return { Results: resultCount, ...times, Target: atMost(times["Load home"], HOME_BUDGET_MS) };
}

export const suite: Suite = {
  about: "resuming, seeking and verifying long runs, and opening the arcade with many results",
  run: () =>
    withBrowser(async (browser) => {
      const [runRows, resultRows]: Row[][] = [[], []];
      for (const run of longRuns()) runRows.push(await timeRun(browser, run));
      printTable(`Milliseconds, median of ${ROUNDS}`, runRows);
      for (const count of RESULT_COUNTS) resultRows.push(await timeResults(browser, count));
      printTable(`Milliseconds, median of ${ROUNDS}`, resultRows);
    }),
};
