import type { Browser, Page } from "@playwright/test";
import { keepMoving } from "./arcade.ts";
import { processorLoad, withPhone } from "./phone.ts";
import type { Move } from "./player.ts";
import { clearProbe, readProbe } from "./probe.ts";
import { median } from "./report.ts";

export const WARM_UP_MS = 1000;
export const MEASURED_MS = 5000;

/** Processor time in play, in milliseconds a second. */
export interface Cost {
  load: number;
  framesPerSecond: number;
}

export function measure(browser: Browser, start: (page: Page) => Promise<Move>): Promise<Cost> {
  return withPhone(browser, async (page) => {
    const move = await start(page);
    await keepMoving(move, WARM_UP_MS);
    await clearProbe(page);
    const startMs = performance.now();
    const load = await processorLoad(browser, () => keepMoving(move, MEASURED_MS));
    const frames = (await readProbe(page)).frameScriptMs.length;
    return { load, framesPerSecond: (1000 * frames) / (performance.now() - startMs) };
  });
}

export const medianOf = (costs: Cost[], key: keyof Cost): number => median(costs.map((cost) => cost[key]));

export const summary = (costs: Cost[]): string =>
  `${medianOf(costs, "load").toFixed(0)} at ${medianOf(costs, "framesPerSecond").toFixed(0)} frames/s`;
