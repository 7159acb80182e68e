import type { Browser, Page } from "@playwright/test";
import { startServing } from "../../e2e/support/server.ts";
import { readTranslations } from "../../scripts/languages/sources.ts";
import { ARCADE_URL, button, open } from "../arcade.ts";
import { CLI } from "../cli.ts";
import { onFreshPhones, SLOWDOWN, slowDown, withBrowser, withPhone } from "../phone.ts";
import { playersFor } from "../players.ts";
import { atMost, median, printTable, type Row } from "../report.ts";
import type { Suite } from "../suite.ts";

const ROUNDS = 5;
const HOME_BUDGET_MS = 500;
/** A new window keeps the browser's own processes busy for a moment, which is not the page's doing. */
const SETTLE_MS = 500;

interface Home {
  controls: number;
  pictures: number;
}

declare global {
  /** The page's clock when the screen that is being waited for had been painted. */
  var shownAtMs: Promise<number>;
}

/** Runs in the page. Waits for the first frame in which a canvas there holds a picture, and for that frame's end. */
function watchFor(canvasSelector: string): void {
  const painted = new WeakSet<Element>();
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (this: CanvasRenderingContext2D, ...args: unknown[]) {
    painted.add(this.canvas);
    Reflect.apply(drawImage, this, args);
  };
  globalThis.shownAtMs = new Promise((resolve) => {
    const look = (): void => {
      const canvases = [...document.querySelectorAll(canvasSelector)];
      const shown = canvases.length > 0 && canvases.every((canvas) => painted.has(canvas));
      if (shown) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
}

/** The cards and buttons are painted, and take taps, before the pictures on them are. */
async function openHome(page: Page, url: string): Promise<Home> {
  await page.addInitScript(watchFor, "canvas");
  await page.waitForTimeout(SETTLE_MS);
  await slowDown(page);
  await page.goto(url);
  return page.evaluate(async () => ({
    pictures: await shownAtMs,
    controls: await new Promise<number>((resolve) => {
      new PerformanceObserver((list) => {
        for (const { startTime } of list.getEntriesByName("first-contentful-paint")) resolve(startTime);
      }).observe({ type: "paint", buffered: true });
    }),
  }));
}

/** The languages take turns, so that a slow spell of the machine falls on all alike. */
async function openInEachLanguage(browser: Browser, url: string, rounds: number): Promise<Map<string, Home[]>> {
  const loads = new Map<string, Home[]>(["en", ...readTranslations().keys()].map((tag) => [tag, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [tag, soFar] of loads) soFar.push(await withPhone(browser, (page) => openHome(page, url), tag));
  }
  return loads;
}

async function openServedHome(page: Page): Promise<Home & { serving: number }> {
  const startMs = performance.now();
  const { url, stop } = await startServing([process.execPath, CLI]);
  const serving = performance.now() - startMs;
  return { serving, ...(await openHome(page, url).finally(stop)) };
}

async function pressPlay(page: Page, route: string): Promise<number> {
  await open(page, route);
  await button(page, "Play").waitFor();
  await slowDown(page);
  await page.evaluate(watchFor, "[data-state=playing] canvas");
  const pressedAt = await page.evaluateHandle(() => ({
    ms: new Promise<number>((resolve) => addEventListener("pointerup", ({ timeStamp }) => resolve(timeStamp))),
  }));
  await button(page, "Play").tap();
  return pressedAt.evaluate(async ({ ms }) => (await shownAtMs) - (await ms));
}

const spread = (times: number[]): Row => ({ "Median ms": median(times), "Worst ms": Math.max(...times) });

const homeRows = (source: string, loads: Home[]): Row[] =>
  (["controls", "pictures"] as const).map((part) => {
    const times = loads.map((load) => load[part]);
    return { Step: `${source}, home's ${part}`, ...spread(times), Target: atMost(median(times), HOME_BUDGET_MS) };
  });

const medianControls = (loads: Home[]): number => median(loads.map(({ controls }) => controls));

async function printLanguages(browser: Browser): Promise<void> {
  const homes = await openInEachLanguage(browser, ARCADE_URL, ROUNDS);
  // Any other screen waits for its words to be unpacked.
  const menus = await openInEachLanguage(browser, `${ARCADE_URL}#/blitz`, 1);
  const slowestFirst = [...homes].sort(([, a], [, b]) => medianControls(b) - medianControls(a));
  const rows = slowestFirst.map(([tag, loads]) => ({
    Language: tag,
    "Home's controls, ms": medianControls(loads),
    Target: atMost(medianControls(loads), HOME_BUDGET_MS),
    "Its pictures": median(loads.map(({ pictures }) => pictures)),
    "A link to a game's menu, once": medianControls(menus.get(tag) as Home[]),
  }));
  printTable(`From the file, slowest first, median of ${ROUNDS} fresh profiles, throttled ${SLOWDOWN}x`, rows);
}

export const suite: Suite = {
  about: "from the file or `popcade` to the home screen in each language, and from Play to the field, on a slow phone",
  run: (inputs) =>
    withBrowser(async (browser) => {
      await printLanguages(browser);
      const rows: Row[] = [];
      const served = await onFreshPhones(browser, ROUNDS, openServedHome);
      rows.push({ Step: "popcade, to its address (unthrottled)", ...spread(served.map(({ serving }) => serving)) });
      rows.push(...homeRows("popcade", served));
      for (const [route] of playersFor(inputs)) {
        const times = await onFreshPhones(browser, ROUNDS, (page) => pressPlay(page, route));
        rows.push({ Step: `${route}, Play to field`, ...spread(times) });
      }
      printTable(`Until it is drawn, ${ROUNDS} fresh profiles, processor throttled ${SLOWDOWN}x`, rows);
    }),
};
