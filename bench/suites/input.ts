import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import type { Run } from "../../src/core/run.ts";
import { continueFrameByFrame, FIELD } from "../arcade.ts";
import { createFinger } from "../finger.ts";
import { withBrowser, withPhone } from "../phone.ts";
import { stagesFor } from "../players.ts";
import { stepFrames } from "../probe.ts";
import { atMost, printTable, type Row } from "../report.ts";
import type { Suite } from "../suite.ts";

const FRAMES_WATCHED = 8;
/** The browser hands pointer moves to a page with its own next frame, which goes on coming. */
const DELIVERY_MS = 100;

type Input = (page: Page) => Promise<void>;

/** A wall can bar some ways, so they are tried in turn until one changes the picture at all. */
const WAYS = [
  { key: "ArrowLeft", x: -1, y: 0 },
  { key: "ArrowUp", x: 0, y: -1 },
  { key: "ArrowRight", x: 1, y: 0 },
  { key: "ArrowDown", x: 0, y: 1 },
];

const INPUTS: Readonly<Record<string, Input[]>> = {
  key: WAYS.map((way) => (page) => page.keyboard.down(way.key)),
  touch: WAYS.map((way) => async (page) => {
    const finger = await createFinger(page, FIELD);
    await finger.down({ x: 0.3, y: 0.6 });
    await finger.slide({ x: 0.3 + 0.1 * way.x, y: 0.6 + 0.1 * way.y }, 0);
  }),
};

/** Particles use `Math.random`, and two plays can be compared only if it repeats. */
function repeatRandomNumbers(): void {
  let state = 1;
  Math.random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** The field as it is drawn in each of the frames that follow an input. */
async function film(page: Page, run: Run, input?: Input): Promise<string[]> {
  await page.addInitScript(repeatRandomNumbers);
  await continueFrameByFrame(page, run);
  await input?.(page);
  await sleep(DELIVERY_MS);
  const pictures: string[] = [];
  for (let frame = 0; frame < FRAMES_WATCHED; frame++) {
    await stepFrames(page, 1);
    pictures.push(
      await page
        .locator(FIELD)
        .first()
        .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL()),
    );
  }
  return pictures;
}

export const suite: Suite = {
  about: "how many frames pass before an input changes the picture",
  run: (inputs) =>
    withBrowser(async (browser) => {
      const rows: Row[] = [];
      for (const { name: stage, run } of stagesFor(inputs)) {
        const untouched = await withPhone(browser, (page) => film(page, run));
        const firstChange = async (input?: Input): Promise<number> => {
          const pictures = await withPhone(browser, (page) => film(page, run, input));
          return pictures.findIndex((picture, frame) => picture !== untouched[frame]) + 1 || Number.POSITIVE_INFINITY;
        };
        if (Number.isFinite(await firstChange())) throw new Error(`Two plays of ${stage} differ without any input.`);
        for (const [name, ways] of Object.entries(INPUTS)) {
          let frame = Number.POSITIVE_INFINITY;
          for (const input of ways) if (!Number.isFinite(frame)) frame = await firstChange(input);
          rows.push({ Game: stage, Input: name, Frame: frame, Target: atMost(frame, 1) });
        }
      }
      printTable("The first frame after an input that differs from the same play without it", rows);
    }),
};
