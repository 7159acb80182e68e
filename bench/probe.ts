import type { Page } from "@playwright/test";
import { addFrameClock, passFrames } from "../e2e/support/frame-clock.ts";
import { TICKS_PER_SECOND } from "../src/core/rules.ts";

/** What the benchmark adds to a page, ours or the peer's, before its own script runs. */
export interface Probe {
  /** For each frame since `clear`, how long its animation callbacks took. */
  frameScriptMs: number[];
  /** Every task over 50 ms since `clear`. */
  longTasksMs: number[];
  clear(): void;
  /** From calling `begin` to the end of the first frame in which `selector` is there. */
  timeUntil(selector: string, begin?: () => void): Promise<number>;
}

declare global {
  var probe: Probe;
}

function installProbe(): void {
  globalThis.probe = {
    frameScriptMs: [],
    longTasksMs: [],
    clear() {
      probe.frameScriptMs = [];
      probe.longTasksMs = [];
    },
    async timeUntil(selector, begin) {
      const startMs = performance.now();
      begin?.();
      do await new Promise(frameClock.requestRealFrame);
      while (!document.querySelector(selector));
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - startMs;
    },
  };
  frameClock.onRealFrame = (scriptMs) => probe.frameScriptMs.push(scriptMs);
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) probe.longTasksMs.push(duration);
  }).observe({ type: "longtask" });
}

export async function addProbe(page: Page): Promise<void> {
  await addFrameClock(page);
  await page.addInitScript(installProbe);
}

export const clearProbe = (page: Page): Promise<void> => page.evaluate(() => probe.clear());

export type Readings = Pick<Probe, "frameScriptMs" | "longTasksMs">;

export const readProbe = (page: Page): Promise<Readings> =>
  page.evaluate(() => ({ frameScriptMs: probe.frameScriptMs, longTasksMs: probe.longTasksMs }));

/** Stops frames from coming by themselves. From then on, each call runs this many at once, one for each tick. */
export async function stepFrames(page: Page, count: number): Promise<void> {
  await passFrames(page, (count * 1000) / TICKS_PER_SECOND, TICKS_PER_SECOND);
}
