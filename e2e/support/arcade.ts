import { test as base, expect } from "@playwright/test";
import { runFromText } from "../../src/shell/data/stored-run.ts";
import { addFrameClock, passFrames } from "./frame-clock.ts";
import { button, FIELD, open, openWith, storage, storedSave } from "./page.ts";

export { expectAccessible } from "./axe.ts";
export {
  ARCADE_URL,
  button,
  clearStorage,
  open,
  openWith,
  PHONE,
  savedRun,
  stat,
  storage,
  storedSave,
} from "./page.ts";

export const LAPTOP = { viewport: { width: 1440, height: 900 } };

/** Every test fails on an uncaught error, a console error, a policy violation or a request. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const problems = [];
    context.on("weberror", (webError) => problems.push(webError.error().stack));
    context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    context.on("request", (request) => {
      const isLocal = /^(blob|data):/.test(request.url()) || request.isNavigationRequest();
      if (!isLocal) problems.push(`Requested ${request.url()}`);
    });
    await use(context);
    expect(problems).toEqual([]);
  },
});
export { expect };

export const canvas = (page) => page.locator(FIELD);
export const expectState = (page, state, options) =>
  expect(page.locator("[data-state]")).toHaveAttribute("data-state", state, options);

export async function startGame(page, route, seed) {
  await open(page, `${route}?seed=${seed}`);
  await button(page, "Play").click();
  await expectState(page, "playing");
}

export const storedSettings = (settings) => ["popcade/settings/all", JSON.stringify([2, settings])];

/** Carries on from a run made in Node. A real-time game counts down first. */
export async function continueRun(page, run, moreEntries = []) {
  await openWith(page, run.game, [storedSave(run), ...moreEntries]);
  await button(page, "Continue").click();
  await expectState(page, "playing");
}

export async function finishedRuns(page) {
  const replays = Object.entries(await storage(page)).filter(([key]) => key.startsWith("popcade/replay/"));
  return replays.map(([, stored]) => runFromText(JSON.parse(stored)[1]));
}

/** Real touches, in page coordinates. Each finger has a number. */
export async function touchscreen(page) {
  const session = await page.context().newCDPSession(page);
  const fingers = new Map();
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const put =
    (type) =>
    (x, y, id = 0) =>
      send(type, [...fingers.set(id, { x, y, id }).values()]);
  return {
    down: put("touchStart"),
    move: put("touchMove"),
    async up(id = 0) {
      const lifted = fingers.get(id);
      fingers.delete(id);
      await send("touchEnd", [lifted]);
    },
    async cancel() {
      fingers.clear();
      await send("touchCancel", []);
    },
  };
}

/**
 * Puts the test in charge of frames, at any rate. Call it before the page opens; timers stay real.
 * The returned function lets that many milliseconds of frames pass, as fast as they can be drawn,
 * and resolves to how many frames the page asked for.
 */
export async function manualFrames(page, framesPerSecond = 60) {
  await addFrameClock(page, { manual: true });
  return (milliseconds, rate = framesPerSecond) => passFrames(page, milliseconds, rate);
}

/** Plugs a standard gamepad into the open page. */
export async function gamepad(page) {
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pad = { index: 1, mapping: "standard", buttons, axes: [0, 0], polls: 0 };
    navigator.getGamepads = () => {
      if (window.pad) window.pad.polls++;
      return [null, window.pad];
    };
    dispatchEvent(new Event("gamepadconnected"));
  });
  const set = (index, pressed) =>
    page.evaluate(
      async ([which, down]) => {
        window.pad.buttons[which].pressed = down;
        const { polls } = window.pad;
        while (window.pad.polls === polls) await new Promise((resolve) => setTimeout(resolve, 2));
      },
      [index, pressed],
    );
  return {
    down: (index) => set(index, true),
    up: (index) => set(index, false),
    async tap(index) {
      await set(index, true);
      await set(index, false);
      // Any sooner, the next press of the confirm button would be the second half of a double press.
      if (index === 0) await page.waitForTimeout(300);
    },
    unplug: () =>
      page.evaluate(() => {
        const gone = Object.assign(new Event("gamepaddisconnected"), { gamepad: window.pad });
        window.pad = null;
        dispatchEvent(gone);
      }),
  };
}
