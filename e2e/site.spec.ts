import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";
import { test as base, expect } from "@playwright/test";
import { bundlePage } from "../scripts/build/page.ts";
import { siteFiles } from "../scripts/build/site.ts";
import { button, expectState, stat } from "./support/arcade.ts";
import { startServing } from "./support/server.ts";

const FOLDER = "/games/popcade/";
const TYPES = { ".html": "text/html", ".js": "text/javascript" };
/** Several times as long as the page takes to notice that it is between games. */
const WHILE_MS = 1500;

let arcade: ReturnType<typeof bundlePage> | undefined;

/** The site with a mark by which a test can tell one release from the next. */
async function release(name) {
  arcade ??= bundlePage();
  const page = await arcade;
  return siteFiles({ ...page, html: page.html.replace("<html", `<html data-release="${name}"`) });
}

const test = base.extend({
  /** A plain static host that keeps the site in a sub-folder and lets browsers cache it for a day. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = { files: await release("first"), url: "" };
    const server = createServer(({ url }, response) => {
      const name = url.replace(FOLDER, "") || "index.html";
      const headers = { "Content-Type": TYPES[extname(name)] ?? "text/plain", "Cache-Control": "max-age=86400" };
      if (name in host.files) response.writeHead(200, headers).end(host.files[name]);
      else response.writeHead(404).end();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    host.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
    host.stop = () => server.close().closeAllConnections();
    host.restart = () => once(server.listen(new URL(host.url).port, "127.0.0.1"), "listening");
    await use(host);
    host.stop();
  },
});

const score = (page) => stat(page, "score");
const expectRelease = (page, name) => expect(page.locator("html")).toHaveAttribute("data-release", name);
const goTo = (page, hash) => page.evaluate((to) => location.assign(to), hash);

async function install(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

async function playUntilScoring(page) {
  await goTo(page, "#/balloons?seed=site");
  await button(page, "Play").click();
  await expectState(page, "playing");
  await page.keyboard.down("Space");
  for (let sweep = 0; (await score(page).textContent()) === "0"; sweep++) {
    await page.keyboard.press(sweep % 2 ? "ArrowLeft" : "ArrowRight", { delay: 600 });
  }
  await page.keyboard.up("Space");
}

/** The page looks for a new version when it comes back into view. Resolves once that version has taken over. */
const returnToTab = (page) =>
  page.evaluate(async () => {
    document.dispatchEvent(new Event("visibilitychange"));
    await new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
  });

async function expectNoReload(page) {
  await page.waitForTimeout(WHILE_MS);
  await expectRelease(page, "first");
}

test("the site plays offline, then takes a new build between games and keeps the save", async ({ page, host }) => {
  await install(page, host.url);
  host.stop();
  // Without this, the browser's ordinary cache could stand in for the service worker's.
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto(`${host.url}index.html?from=chat`);
  await playUntilScoring(page);

  await page.keyboard.press("p");
  await expectState(page, "paused");
  const scoreBefore = await score(page).textContent();
  host.files = await release("second");
  await host.restart();
  await returnToTab(page);
  await expectNoReload(page);

  await goTo(page, "#/");
  await expectRelease(page, "second");
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  await goTo(page, "#/balloons");
  await button(page, "Continue").click();
  await expect(score(page)).toHaveText(scoreBefore);
});

test("an update waits during play and on a game's own screen", async ({ page, host }) => {
  await install(page, `${host.url}#/blitz`);
  await button(page, "Play").click();
  await expectState(page, "playing");
  host.files = await release("second");
  await returnToTab(page);
  await expectNoReload(page);

  await goTo(page, "#/blitz/editor");
  await expect(page.getByRole("heading", { name: /editor/i })).toBeVisible();
  await expectNoReload(page);
});

test("an update waits for a dialog to close", async ({ page, host }) => {
  await install(page, host.url);
  await button(page, "Settings").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  host.files = await release("second");
  await returnToTab(page);
  await expectNoReload(page);

  await page.keyboard.down("Escape");
  await expectRelease(page, "second");
});

test("the worker makes way for whatever replaces the site", async ({ page, host }) => {
  await install(page, host.url);
  host.files = { "index.html": "<title>Another app</title>" };
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await expect(async () => {
    await page.goto(host.url);
    expect(await page.title()).toBe("Another app");
  }).toPass();
});

test("under its own headers the built site is installable, breaks no policy and works offline", async ({ page }) => {
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  const serving = await startServing([process.execPath, "dist/cli.js"]);
  try {
    await install(page, serving.url);
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    // Every test runs in a private window, where nothing can be installed.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    const { errors, data } = await session.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    for (const { src, sizes } of JSON.parse(data).icons) {
      const png = await (await page.request.get(serving.url + src)).body();
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
  } finally {
    await serving.stop();
  }
  await page.reload();
  await expect(page.getByText("Bubble Blitz").first()).toBeVisible();
  expect(complaints).toEqual([]);
});

test("link previews get a full address for their picture where the build is told one", async () => {
  const page = { html: '<meta charset="utf-8"><title>Popcade</title>', notices: {} };
  const files = await siteFiles(page, "https://example.org/arcade");
  expect(files["index.html"]).toContain('property="og:image" content="https://example.org/arcade/preview.png"');
  expect(files).toHaveProperty(["preview.png"]);
});
