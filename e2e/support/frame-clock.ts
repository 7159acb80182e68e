import type { Page } from "@playwright/test";

/** Stands between a page and its animation frames. Timers stay real. */
interface FrameClock {
  /**
   * Stops frames from coming by themselves, and lets this much time pass as fast as its frames can be drawn.
   * Resolves to how many of them the page had asked for.
   */
  pass(milliseconds: number, framesPerSecond: number): Promise<number>;
  /** Hears how long the callbacks took, for each frame that comes by itself. */
  onRealFrame?(scriptMs: number): void;
  /** The browser's own `requestAnimationFrame`. */
  requestRealFrame(callback: FrameRequestCallback): void;
}

declare global {
  var frameClock: FrameClock;
}

function installFrameClock(manualFromStart: boolean): void {
  const waiting = new Map<number, FrameRequestCallback>();
  let lastId = 0;
  let askedBrowser = false;
  let manual = manualFromStart;
  let lastFrameMs = 0;
  let clockMs = 0;

  function runFrame(nowMs: number): boolean {
    lastFrameMs = nowMs;
    const due = [...waiting];
    for (const [id, callback] of due) if (waiting.delete(id)) callback(nowMs);
    return due.length > 0;
  }

  function runRealFrame(nowMs: number): void {
    askedBrowser = false;
    if (manual) return;
    clockMs = nowMs;
    const startMs = performance.now();
    if (runFrame(nowMs)) frameClock.onRealFrame?.(performance.now() - startMs);
  }

  globalThis.frameClock = {
    requestRealFrame: requestAnimationFrame.bind(window),
    async pass(milliseconds, framesPerSecond) {
      const frameMs = 1000 / framesPerSecond;
      let drawn = 0;
      manual = true;
      clockMs += milliseconds;
      while (lastFrameMs + frameMs <= clockMs + 1e-6) {
        if (runFrame(lastFrameMs + frameMs)) drawn++;
        // Lets the page render what the frame changed.
        await Promise.resolve();
      }
      return drawn;
    },
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.requestAnimationFrame = (callback) => {
    if (!askedBrowser && !manual) frameClock.requestRealFrame(runRealFrame);
    askedBrowser = true;
    waiting.set(++lastId, callback);
    return lastId;
  };
}

/** Call it before the page opens. Frames come by themselves until the first `passFrames`, or never if `manual`. */
export async function addFrameClock(page: Page, { manual = false } = {}): Promise<void> {
  // tsx wraps each named function in a call to `__name`, which a page lacks.
  await page.addInitScript(`globalThis.__name = (named) => named; (${installFrameClock})(${manual})`);
}

export const passFrames = (page: Page, milliseconds: number, framesPerSecond: number): Promise<number> =>
  page.evaluate(([passing, rate]) => frameClock.pass(passing, rate), [milliseconds, framesPerSecond]);
