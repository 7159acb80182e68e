import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import type { Point, Size } from "../src/platform/drawing/geometry.ts";

/** How often a moving finger reports its place. */
const REPORT_MS = 1000 / 30;

/** Real touch input. Points are shares of the canvas: (0, 0) is its top left corner and (1, 1) its bottom right. */
export interface Finger {
  /** The canvas, in CSS pixels. */
  canvas: Size;
  down(at: Point): Promise<void>;
  /** Slides in a straight line from where it is. */
  slide(to: Point, milliseconds: number): Promise<void>;
  up(): Promise<void>;
  tap(at: Point): Promise<void>;
  /** With the mouse, which is quicker: the browser holds each touch back until its next frame. */
  click(at: Point): Promise<void>;
}

export const sleepUntil = (timeMs: number): Promise<void> => sleep(Math.max(0, timeMs - performance.now()));

export async function createFinger(page: Page, canvasSelector: string): Promise<Finger> {
  const session = await page.context().newCDPSession(page);
  const box = await page.locator(canvasSelector).first().boundingBox();
  if (!box) throw new Error("The game's canvas is not on screen.");
  let place: Point = { x: 0, y: 0 };

  const onPage = ({ x, y }: Point): Point => ({ x: box.x + x * box.width, y: box.y + y * box.height });

  const touch = async (type: "touchStart" | "touchMove", at: Point): Promise<void> => {
    place = at;
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [onPage(at)] });
  };

  const finger: Finger = {
    canvas: box,
    down: (at) => touch("touchStart", at),
    async slide(to, milliseconds) {
      const from = place;
      const startMs = performance.now();
      const reports = Math.max(1, Math.round(milliseconds / REPORT_MS));
      for (let report = 1; report <= reports; report++) {
        const share = report / reports;
        await sleepUntil(startMs + share * milliseconds);
        await touch("touchMove", { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      }
    },
    async up() {
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    },
    async tap(at) {
      await finger.down(at);
      await finger.up();
    },
    click: (at) => page.mouse.click(onPage(at).x, onPage(at).y),
  };
  return finger;
}
