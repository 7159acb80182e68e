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
/** Known ahead, since looking for it would delay the tap. */
const FIRST_CARD = { x: 100, y: 180 };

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

/** Resolves to the page's clock at its first paint with any text. */
async function openSlowly(page: Page, url: string, canvasSelector = "canvas"): Promise<number> {
  await page.addInitScript(watchFor, canvasSelector);
  await page.waitForTimeout(SETTLE_MS);
  await slowDown(page);
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        new PerformanceObserver((list) => {
          for (const { startTime } of list.getEntriesByName("first-contentful-paint")) resolve(startTime);
        }).observe({ type: "paint", buffered: true });
      }),
  );
}

/** The cards and buttons are painted, and take taps, before the pictures on them are. */
async function openHome(page: Page, url: string): Promise<Home> {
  const controls = await openSlowly(page, url);
  return { controls, pictures: await page.evaluate(() => shownAtMs) };
}

/** Taps the first card as soon as home is painted. The game's menu has to wait for the rest of the script. */
async function tapAtOnce(page: Page): Promise<{ controls: number; menu: number }> {
  const controls = await openSlowly(page, ARCADE_URL, "[data-state=menu] canvas");
  await page.touchscreen.tap(FIRST_CARD.x, FIRST_CARD.y);
  return { controls, menu: await page.evaluate(() => shownAtMs) };
}

/** The languages take turns, so that a slow spell of the machine falls on all alike. */
async function inEachLanguage<Load>(
  browser: Browser,
  rounds: number,
  load: (page: Page) => Promise<Load>,
): Promise<Map<string, Load[]>> {
  const loads = new Map<string, Load[]>(["en", ...readTranslations().keys()].map((tag) => [tag, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [tag, soFar] of loads) soFar.push(await withPhone(browser, load, tag));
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

const medianControls = (loads: { controls: number }[]): number => median(loads.map(({ controls }) => controls));

async function printLanguages(browser: Browser): Promise<void> {
  const tapped = await inEachLanguage(browser, ROUNDS, tapAtOnce);
  const leftAlone = await inEachLanguage(browser, 1, (page) => openHome(page, ARCADE_URL));
  const linked = await inEachLanguage(browser, 1, (page) => openSlowly(page, `${ARCADE_URL}#/blitz`));
  const slowestFirst = [...tapped].sort(([, a], [, b]) => medianControls(b) - medianControls(a));
  const rows = slowestFirst.map(([tag, loads]) => ({
    Language: tag,
    "Home's controls, ms": medianControls(loads),
    Target: atMost(medianControls(loads), HOME_BUDGET_MS),
    "A menu, after the earliest tap": median(loads.map(({ menu }) => menu)),
    "Home's pictures, once": (leftAlone.get(tag) as Home[])[0].pictures,
    "A link to a menu, once": (linked.get(tag) as number[])[0],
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
