import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/chromium.ts";
import {
  button,
  continueRun,
  expect,
  expectState,
  finishedRuns,
  open,
  savedRun,
  startGame,
  storage,
  test,
} from "./support/arcade.ts";
import { blitzPlay, loseBlitz } from "./support/playing.ts";

const fixture = (name) => readFileSync(new URL(`../src/shell/data/fixtures/${name}`, import.meta.url), "utf8");

const paste = (page, text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

/** Leaves the database little room. Chromium remembers what room there was, so this comes before the arcade opens. */
async function fillStorage(page) {
  const session = await page.context().newCDPSession(page);
  await page.goto(new URL("../package.json", import.meta.url).href);
  await session.send("Storage.overrideQuotaForOrigin", { origin: "file://", quotaSize: 30_000 });
}

test("a killed browser has lost neither a finished game nor the run in hand", async () => {
  const launch = () => chromium.launchPersistentContext(test.info().outputPath("profile"), chromiumOptions());
  const doomed = await launch();
  const page = await doomed.newPage();
  await startGame(page, "blitz", "a");
  await loseBlitz(page);
  await startGame(page, "balloons", "a");
  await expect.poll(async () => (await savedRun(page, "balloons")).ticks, { timeout: 20_000 }).toBeGreaterThan(120);
  const { ticks } = await savedRun(page, "balloons");
  const session = await doomed.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const closed = doomed.waitForEvent("close");
  process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;

  const revived = await launch();
  const next = await revived.newPage();
  await open(next);
  expect((await savedRun(next, "balloons")).ticks).toBeGreaterThanOrEqual(ticks);
  expect(await finishedRuns(next)).toHaveLength(1);
  await revived.close();
});

test("released data moves over whole, in two tabs at once, after a move that was cut short", async ({ context }) => {
  const released = JSON.parse(fixture("storage-1.json"));
  const [first, ...tabs] = [await context.newPage(), await context.newPage(), await context.newPage()];
  await open(first);
  await first.evaluate((entries) => Object.assign(localStorage, entries) && undefined, released);
  await first.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (text, key) {
      const request = put.call(this, text, key);
      if (key.startsWith("blitz-sets/")) request.addEventListener("success", () => this.transaction.abort());
      return request;
    };
  });
  await first.reload();
  await expect(button(first, "Continue Bubble Drop")).toBeVisible();
  expect(await storage(first)).toEqual(released);
  await first.close();

  await Promise.all(tabs.map((tab) => open(tab)));
  for (const tab of tabs) await expect(button(tab, "Continue Bubble Drop")).toBeVisible();
  await expect.poll(() => tabs[0].evaluate(() => localStorage.length)).toBe(0);
  expect(Object.keys(await storage(tabs[1])).sort()).toEqual(Object.keys(released).sort());
});

test("with storage full, an import changes nothing, says so every time and offers a backup", async ({ page }) => {
  const backup = JSON.parse(fixture("backup-1.json"));
  const [result] = Object.values(backup.shelves.result);
  for (let index = 0; index < 2000; index++) backup.shelves.result[index] = [1, { ...result[1], id: `${index}` }];
  await fillStorage(page);
  await open(page);
  for (const _attempt of [1, 2]) {
    await paste(page, JSON.stringify(backup));
    await expect(page.getByRole("dialog", { name: "Not saved" })).toContainText("Storage is full");
    await Promise.all([page.waitForEvent("download"), button(page, "Export backup").click()]);
    await button(page, "Done").click();
  }
  await expect(button(page, "Continue Bubble Drop")).toBeHidden();
  expect(await storage(page)).toEqual({});
});

test("a refused puzzle or set is not said to be saved, and changes nothing", async ({ page }) => {
  await open(page, "blitz/editor");
  const paint = (column) => page.getByRole("button", { name: new RegExp(`row 1, cell ${column}:`, "i") }).click();
  await paint(1);
  await button(page, "Save").click();
  await expect(page.getByText("Saved in My puzzles.")).toBeVisible();
  await paint(2);
  const before = await storage(page);
  await page.reload();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (text, key) {
      if (/^blitz-(levels|sets)/.test(key)) throw new DOMException("Full", "QuotaExceededError");
      return put.call(this, text, key);
    };
  });
  async function expectRefusal() {
    await expect(page.getByRole("dialog", { name: "Not saved" })).toContainText("Export backup");
    expect(await page.locator(".notice").count()).toBe(0);
    await button(page, "Done").click();
  }
  await button(page, "Save").click();
  await button(page, "Replace").click();
  await expectRefusal();
  await paste(page, "00112233");
  await expectRefusal();
  const withoutDrafts = (stored) => Object.entries(stored).filter(([key]) => !key.includes("drafts"));
  expect(withoutDrafts(await storage(page))).toEqual(withoutDrafts(before));
});

test("a backup shows that it is at work, and a double click imports it once", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    window.told = [];
    addEventListener("beforetoggle", ({ target }) => target.popover && told.push(target.textContent), true);
  });
  await button(page, "Settings").click();
  await Promise.all([page.waitForEvent("download"), button(page, "Export backup").click()]);
  await button(page, "Import backup").click();
  await page.getByRole("textbox").fill(fixture("backup-1.json"));
  await button(page, "Open").evaluate((element) => [element.click(), element.click()]);
  await expect(page.getByRole("dialog", { name: "Backup imported" })).toContainText("Added:");
  await expect(page.locator(".notice")).toBeHidden();
  expect(await page.evaluate(() => window.told)).toEqual(["Making the backup…", "Importing the backup…"]);
});

test("with storage blocked, play goes on, with one notice and a backup on every card", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
    window.told = 0;
    addEventListener("beforetoggle", ({ newState, target }) => target.popover && newState === "open" && told++, true);
  });
  await startGame(page, "blitz", "a");
  for (const _game of [1, 2]) {
    await loseBlitz(page);
    await expect(page.getByRole("alert")).toContainText("Not saved");
    await expect(button(page, "Export backup")).toBeVisible();
    await button(page, "Play again").click();
  }
  await page.keyboard.press("Space");
  await page.goBack();
  await expect(button(page, "Continue Bubble Blitz")).toBeVisible();
  expect(await page.evaluate(() => window.told)).toBe(1);
});

test("a connection that is dropped without a word hides no game, and stops no later save", async ({ page }) => {
  await continueRun(page, blitzPlay({}, 12).run);
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      if (window.dropped === undefined) window.dropped = this;
      if (window.dropped === this) throw new DOMException("Connection lost", "UnknownError");
      return transaction.apply(this, given);
    };
  });
  await page.reload();
  await button(page, "Continue").click();
  const { actions } = await savedRun(page, "blitz");
  await page.evaluate(() => delete window.dropped);
  await page.keyboard.press("Space");
  await expect(page.locator(".notice")).toBeVisible();
  await page.keyboard.press("Space");
  await expect.poll(async () => (await savedRun(page, "blitz")).actions.length).toBe(actions.length + 2);
});

test("a tab whose run was finished in another says so on Continue", async ({ page, context }) => {
  await continueRun(page, blitzPlay({}, 12).run);
  await button(page, "Pause").click();
  const other = await context.newPage();
  await open(other, "blitz");
  await button(other, "Continue").click();
  await loseBlitz(other);
  await button(page, "Continue").click();
  await expect(page.getByText("finished in another tab")).toBeVisible();
  await expectState(page, "playing");
});
