import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { replay } from "../src/core/replay.ts";
import { unplayed } from "../src/core/run.ts";
import { packRun, unpackRun } from "../src/core/share-code.ts";
import {
  button,
  clearStorage,
  continueRun,
  expect,
  expectState,
  manualFrames,
  open,
  openWith,
  savedRun,
  startGame,
  stat,
  storage,
  storedSave,
  storedSettings,
  test,
} from "./support/arcade.ts";
import { blitzPlay, byKeys, loseBlitz, playRound, ROUTES, scoreOf } from "./support/playing.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const verify = (source) => JSON.parse(execFileSync("node", ["dist/cli.js", "verify", source, "--json"]));
const sharedScore = (page) => page.locator("[data-shared-score]");

async function dropFile(page, name, text) {
  await page.evaluate(
    ([fileName, contents]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([contents], fileName));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );
}

for (const route of ROUTES) {
  test(`${route}: a run played in the browser verifies to the same score in Node`, async ({ page }) => {
    const pass = await manualFrames(page, 30);
    await startGame(page, route, "verify");
    for (let round = 0; round < (route === "balloons" ? 4 : 8); round++) await playRound(route, byKeys(page), pass);
    await pass(route === "blitz" || route === "drop" ? 4000 : 40);
    await page.keyboard.press("p");
    const score = Number(await stat(page, "score").getAttribute("data-value"));
    expect(score).toBeGreaterThan(0);
    expect(verify(await packRun(await savedRun(page, route)))).toMatchObject({ game: route, score });
  });
}

test("from a file, Copy link gives the code alone, which verifies and opens on the home screen", async ({ page }) => {
  await continueRun(page, blitzPlay({}, 12).run);
  const score = await loseBlitz(page);
  await button(page, "Copy link").click();
  await expect(page.getByText("Code copied")).toBeVisible();
  const code = await clipboard(page);
  expect(code).toMatch(/^pop1\.[\w.-]+$/);
  expect(verify(code)).toMatchObject({ game: "blitz", score, finished: true });

  await button(page, "Home").click();
  await button(page, "Open a link, code or file").click();
  await page.getByRole("textbox").fill(code.slice(0, -9));
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText("cut off");
  await page.getByRole("textbox").fill(`Try this: ${code}`);
  await button(page, "Open").click();
  await expect(sharedScore(page)).toHaveAttribute("data-shared-score", String(score));
});

test("a friend watches, seeks, takes over and takes the challenge, and their waiting run is untouched", async ({
  page,
}) => {
  const theirs = blitzPlay();
  const [key, waiting] = storedSave(blitzPlay({ id: "mine", seed: "mine" }, 5).run);
  const pass = await manualFrames(page);
  await openWith(page, `blitz?run=${await packRun(theirs.run)}`, [[key, waiting]]);
  await expect(sharedScore(page)).toHaveAttribute("data-shared-score", String(scoreOf(theirs)));

  await button(page, "Watch").click();
  await expect(page.locator(".remark")).toHaveText(/Replay\s*Classic/);
  const seek = page.getByRole("slider", { name: "Seek" });
  await page.getByRole("radio", { name: "8x" }).check();
  await pass(1000);
  expect(Number(await seek.inputValue())).toBeGreaterThan(4);
  await button(page, "Pause").click();
  for (const position of [20, 10]) {
    await seek.fill(String(position));
    await expect(stat(page, "score")).toHaveAttribute(
      "data-value",
      String(scoreOf(replay(theirs.rules, theirs.run, position))),
    );
  }
  await button(page, "Take over from here").click();
  await expect
    .poll(() => savedRun(page, "blitz", "challenge"))
    .toMatchObject({
      actions: theirs.run.actions.slice(0, 10),
      help: ["practice"],
    });

  await page.keyboard.press("p");
  await button(page, "Back").click();
  await button(page, "Play").click();
  await button(page, "Start new game").click();
  for (let shot = 0; shot < 4; shot++) await page.keyboard.press("Space");
  const mine = await savedRun(page, "blitz", "challenge");
  const lead = scoreOf(replay(theirs.rules, mine)) - scoreOf(replay(theirs.rules, theirs.run, 4));
  expect([mine.seed, lead === 0]).toEqual([theirs.run.seed, false]);
  await expect(page.locator("[data-lead]")).toContainText(`${Math.abs(lead)} ${lead > 0 ? "ahead" : "behind"}`);
  expect((await storage(page))[key]).toBe(waiting);
});

test("a replay obeys the keys in force, and leaves chords to the browser", async ({ page }) => {
  await manualFrames(page);
  await openWith(page, `blitz?run=${await packRun(blitzPlay().run)}`, [
    storedSettings({ keys: { blitz: { pause: ["o"] } } }),
  ]);
  await button(page, "Watch").click();
  for (const key of ["Control+o", "m"]) await page.keyboard.press(key);
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await expectState(page, "playing");
  await page.keyboard.press("O");
  await expectState(page, "paused");
});

test("closing the file picker keeps what was typed, and a file that cannot be read is explained", async ({ page }) => {
  await open(page);
  await button(page, "Open a link, code or file").click();
  await page.getByRole("textbox").fill("pop1");
  await page.locator("[type=file]").dispatchEvent("cancel", { bubbles: true });
  await expect(page.getByRole("textbox")).toHaveValue("pop1");

  // A dropped folder arrives as a file whose reading fails.
  await page.evaluate(() => {
    File.prototype.arrayBuffer = () => Promise.reject(new DOMException("Not found", "NotFoundError"));
  });
  await dropFile(page, "Games", "");
  await expect(page.getByText("Cannot read Games: it is a folder")).toBeVisible();
});

test("a score without its moves is marked as unchecked, and verify refuses it", async ({ page }) => {
  const code = await packRun(unplayed(blitzPlay({}, 1).run), 123_456);
  await open(page);
  await dropFile(page, "run.txt", `${code}\r\n`);
  await expect(sharedScore(page)).toHaveText("123,456");
  await expect(page.getByText("Unchecked")).toBeVisible();
  const { status, stdout, stderr } = spawnSync("node", ["dist/cli.js", "verify", code], { encoding: "utf8" });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^.*cannot be checked.*\n$/);
});

test("records list a run with its replay, and a backup carries it all to an empty browser", async ({ page }) => {
  await continueRun(page, blitzPlay({}, 12).run);
  const score = (await loseBlitz(page)).toLocaleString("en");
  await button(page, "Menu").click();
  await button(page, "Settings").click();
  const download = page.waitForEvent("download");
  await button(page, "Export backup").click();
  const backup = readFileSync(await (await download).path(), "utf8");
  const before = await storage(page);

  await clearStorage(page);
  await openWith(page, "blitz/records", []);
  await expect(page.getByText("No records yet")).toBeVisible();
  await dropFile(page, "backup.json", backup);
  await expect(page.getByText("Added: 1 finished game, 1 replay")).toBeVisible();
  await button(page, "Done").click();
  await expect(page.getByText(`Best score${score}`)).toBeVisible();
  await dropFile(page, "backup.json", backup);
  await expect(page.getByText("nothing new")).toBeVisible();
  await button(page, "Done").click();
  expect(await storage(page)).toEqual(before);

  await button(page, `Watch the run of ${score}`).first().click();
  await expectState(page, "playing");
});

test("a stored run is shared from Records, in one tap even without a clipboard API, and a failed Share says so", async ({
  page,
}) => {
  await continueRun(page, blitzPlay({}, 12).run);
  const score = await loseBlitz(page);
  await page.evaluate(() => {
    window.realClipboard = navigator.clipboard;
    delete Navigator.prototype.clipboard;
    const failures = ["AbortError", "NotAllowedError"];
    navigator.share = () => Promise.reject(new DOMException("", failures.shift()));
  });
  await button(page, "Menu").click();
  await button(page, "Records").click();
  await button(page, `Share the run of ${score.toLocaleString("en")}`)
    .first()
    .click();
  const status = page.getByRole("dialog").getByRole("status");
  await button(page, "Share").click();
  await expect(status).toBeEmpty();
  await button(page, "Share").click();
  await expect(status).toContainText("could not share");
  await button(page, "Copy link").click();
  await expect(status).toContainText("Code copied");
  await expect(button(page, "Copy link")).toBeFocused();
  expect(verify(await page.evaluate(() => window.realClipboard.readText()))).toMatchObject({ score, finished: true });
});

test("a long link opens, and the viewer shares it whole or short", async ({ page }) => {
  const golden = readFileSync("src/games/balloons/rules/golden/fixtures/runs.json", "utf8");
  const [code] = golden.match(/pop1\.[\w.-]{8000,}/);
  const { run } = await unpackRun(code);
  await manualFrames(page);
  await open(page, `balloons?run=${code}`);
  await button(page, "Watch").click();
  await button(page, "Share this run").click();
  await button(page, "Copy link").click();
  await expect(page.getByText("It holds the whole run")).toBeVisible();
  expect((await unpackRun(await clipboard(page))).run.actions).toEqual(run.actions);
  await button(page, "Copy short link").click();
  await expect(page.getByText("only the seed and score")).toBeVisible();
  expect(await unpackRun(await clipboard(page))).toMatchObject({
    claimedScore: verify(code).score,
    run: { actions: [] },
  });
});
