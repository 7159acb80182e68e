import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { DIST } from "../../scripts/build/output.ts";
import { startMiniflare } from "../../scripts/rooms/miniflare.ts";
import { randomBelow, randomStream } from "../../src/core/random.ts";
import { button } from "./page.ts";
import { startServing } from "./server.ts";

export async function startPopcade(...options) {
  const start = (PORT) => startServing([process.execPath, "dist/cli.js", ...options], { PORT });
  let serving = await start("0");
  const { url } = serving;
  const stop = async () => {
    await serving?.stop();
    serving = undefined;
  };
  async function restart() {
    await stop();
    serving = await start(new URL(url).port);
  }
  return { url, stop, restart };
}

export const startDurableObject = () => startMiniflare(join(DIST, "live"));

/** Passes everything on in order, 300 to 400 ms late each way. */
export async function startSlowProxy(url) {
  const random = randomStream("proxy", "jitter");
  const sockets = new Set();
  function carry(from, to) {
    let queue = Promise.resolve();
    const later = (act) => {
      const due = new Promise((resolve) => setTimeout(resolve, 300 + randomBelow(random, 100)));
      queue = queue.then(() => due).then(act);
    };
    sockets.add(from);
    from.on("data", (data) => later(() => to.write(data)));
    from.on("close", () => later(() => to.destroy()));
    from.on("error", () => {});
  }
  const server = createServer((near) => {
    const far = connect(Number(new URL(url).port), "127.0.0.1");
    carry(near, far);
    carry(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  return { url: `http://127.0.0.1:${server.address().port}/`, cut, stop: () => server.close() && cut() };
}

export const test = base.extend({
  /** Takes something with a `stop`, and stops it after the test. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  running: async ({}, use) => {
    const started = [];
    await use(async (starting) => started[started.push(await starting) - 1]);
    for (const server of started.reverse()) await server.stop();
  },
  /** Opens an address in a browser of its own. Any error fails the test, but for a socket that could not connect. */
  newPlayer: async ({ browser, running }, use) => {
    const problems = [];
    await use(async (url, options = {}) => {
      const context = await browser.newContext({
        viewport: { width: 640, height: 400 },
        permissions: ["clipboard-read", "clipboard-write"],
        serviceWorkers: "block",
        ...options,
      });
      await running({ stop: () => context.close() });
      context.on("weberror", (webError) => problems.push(webError.error().stack));
      context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      const page = await context.newPage();
      await page.goto(url);
      return page;
    });
    expect(problems.filter((problem) => !/^WebSocket connection to .* failed/.test(problem))).toEqual([]);
  },
});

export const members = (page) => page.locator(".members li");

/** From a game's menu. Returns the room's link. */
export async function openRoom(page) {
  await button(page, "Play together").click();
  await button(page, "Online").click();
  return page.locator(".room-link").textContent();
}
