import type { Page } from "@playwright/test";

/** What the benchmark adds to a page, ours or the peer's, before its own script runs. */
export interface Probe {
  /** For each frame since `clear`, how long its animation callbacks took. */
  frameScriptMs: number[];
  /** Every task over 50 ms since `clear`. */
  longTasksMs: number[];
  clear(): void;
  /** Stops frames from coming by themselves. From then on, each call runs this many frames of 1/60 s at once. */
  stepFrames(count: number): Promise<void>;
  /** From calling `begin` to the end of the first frame in which `selector` is there. */
  timeUntil(selector: string, begin?: () => void): Promise<number>;
}

declare global {
  var probe: Probe;
}

function installProbe(): void {
  const nextFrame = requestAnimationFrame.bind(window);
  const waiting = new Map<number, FrameRequestCallback>();
  let lastId = 0;
  let asked = false;
  let lastFrameMs = 0;
  let stepping = false;

  function runFrame(nowMs: number): void {
    lastFrameMs = nowMs;
    if (waiting.size === 0) return;
    const startMs = performance.now();
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(nowMs);
    if (!stepping) probe.frameScriptMs.push(performance.now() - startMs);
  }

  function onFrame(nowMs: number): void {
    asked = false;
    if (!stepping) runFrame(nowMs);
  }

  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.requestAnimationFrame = (callback) => {
    if (!asked && !stepping) nextFrame(onFrame);
    asked = true;
    waiting.set(++lastId, callback);
    return lastId;
  };

  globalThis.probe = {
    frameScriptMs: [],
    longTasksMs: [],
    clear() {
      probe.frameScriptMs = [];
      probe.longTasksMs = [];
    },
    async stepFrames(count) {
      stepping = true;
      for (let frame = 0; frame < count; frame++) {
        runFrame(lastFrameMs + 1000 / 60);
        await Promise.resolve();
      }
    },
    async timeUntil(selector, begin) {
      const startMs = performance.now();
      begin?.();
      do await new Promise(nextFrame);
      while (!document.querySelector(selector));
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - startMs;
    },
  };
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) probe.longTasksMs.push(duration);
  }).observe({ type: "longtask" });
}

export async function addProbe(page: Page): Promise<void> {
  // tsx wraps each named function in a call to `__name`, which a page lacks.
  await page.addInitScript("globalThis.__name = (named) => named");
  await page.addInitScript(installProbe);
}

export const clearProbe = (page: Page): Promise<void> => page.evaluate(() => probe.clear());

export type Readings = Pick<Probe, "frameScriptMs" | "longTasksMs">;

export const readProbe = (page: Page): Promise<Readings> =>
  page.evaluate(() => ({ frameScriptMs: probe.frameScriptMs, longTasksMs: probe.longTasksMs }));

export const stepFrames = (page: Page, count: number): Promise<void> =>
  page.evaluate((frames) => probe.stepFrames(frames), count);
