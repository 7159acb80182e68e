import {
  ARCADE_URL,
  button,
  canvas,
  continueRun,
  expect,
  expectState,
  manualFrames,
  open,
  openWith,
  PHONE,
  savedRun,
  startGame,
  stat,
  storage,
  storedSave,
  test,
  touchscreen,
} from "./support/arcade.ts";
import { blitzPlay, loseBlitz, scoreOf } from "./support/playing.ts";

test("two taps lead from the file to a game, offline, and Back goes home with the run kept", async ({
  page,
  context,
}) => {
  await context.setOffline(true);
  await page.goto(ARCADE_URL);
  await page.getByRole("link", { name: "Bubble Blitz" }).click();
  await expectState(page, "menu");
  await button(page, "Play").click();
  await page.keyboard.press("Space");
  const run = await savedRun(page, "blitz");
  expect(run.actions).toHaveLength(1);

  await page.goBack();
  await button(page, "Continue Bubble Blitz").click();
  await expectState(page, "playing");
  expect(await savedRun(page, "blitz")).toEqual(run);
});

test("Back goes home even from a link straight to a game", async ({ page }) => {
  await startGame(page, "blitz", "a");
  await page.goBack();
  await expect(button(page, "Continue Bubble Blitz")).toBeVisible();
});

test("Back goes home even after a look at the records", async ({ page }) => {
  await open(page);
  await page.getByRole("link", { name: "Bubble Blitz" }).click();
  for (const name of ["Records", "Back to the menu", "Play"]) await button(page, name).click();
  await page.goBack();
  await expect(button(page, "Continue Bubble Blitz")).toBeVisible();
});

test("P, Esc, the button and losing focus all pause, and a paused game takes no shot", async ({ page }) => {
  await startGame(page, "blitz", "a");
  const pressing = (key) => () => page.keyboard.press(key);
  const pausesAndResumes = [
    [pressing("p"), pressing("p")],
    [pressing("Escape"), pressing("Escape")],
    [() => button(page, "Pause").click(), pressing("Space")],
    [() => page.evaluate(() => dispatchEvent(new Event("blur"))), () => button(page, "Continue").click()],
  ];
  for (const [pause, resume] of pausesAndResumes) {
    await pause();
    await expectState(page, "paused");
    await page.keyboard.press("ArrowUp");
    await resume();
    await expectState(page, "playing");
  }
  await button(page, "Mute").click();
  await page.keyboard.press("Space");
  expect((await savedRun(page, "blitz")).actions).toHaveLength(1);
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
});

test("a closed tab's run continues exactly, and a new game over it asks first", async ({ page, context }) => {
  const play = blitzPlay({}, 12);
  await continueRun(page, play.run);
  await page.keyboard.press("Space");
  const run = await savedRun(page, "blitz");
  const next = await context.newPage();
  await page.close();

  await open(next, "blitz");
  await button(next, "Play").click();
  await button(next, "Keep my game").click();
  await expectState(next, "playing");
  expect(await savedRun(next, "blitz")).toEqual(run);

  await next.keyboard.press("p");
  await button(next, "Restart").click();
  await button(next, "Start new game").click();
  await expect(stat(next, "score")).toHaveText("0");
  expect((await savedRun(next, "blitz")).id).not.toBe(run.id);
});

test("the game-over card gives reason, level and the score once, and a held key does not skip it", async ({ page }) => {
  await continueRun(page, blitzPlay({}, 12).run);
  const score = (await loseBlitz(page)).toLocaleString("en");
  const card = page.getByRole("dialog", { name: "Game over" });
  for (const text of ["crossed the line", `Score ${score}`, "Level1"]) await expect(card).toContainText(text);
  await expect(card).not.toContainText(/best/i);
  const session = await page.context().newCDPSession(page);
  const enter = { key: "Enter", code: "Enter", text: "\r", windowsVirtualKeyCode: 13 };
  await page.waitForTimeout(600);
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", autoRepeat: true, ...enter });
  await expectState(page, "over");
  await page.keyboard.press("Space");
  await expectState(page, "playing");
});

test("no frame is asked for while the board is still, paused or in a menu", async ({ page }) => {
  const pass = await manualFrames(page);
  await open(page, "blitz");
  await expectState(page, "menu");
  // Preact asks for one frame as a screen opens.
  expect(await pass(100)).toBeLessThanOrEqual(1);
  expect(await pass(1000)).toBe(0);
  await button(page, "Play").click();
  await page.keyboard.press("Space");
  expect(await pass(5000)).toBeGreaterThan(10);
  expect(await pass(1000)).toBe(0);
  await page.keyboard.press("Space");
  await page.keyboard.press("p");
  await pass(100);
  expect(await pass(1000)).toBe(0);
});

test.describe("what is repainted piece by piece equals a fresh picture, as after a lost context", () => {
  const picture = (page) => canvas(page).evaluate((element) => element.toDataURL());

  async function expectSameAfresh(page, play) {
    const before = await picture(page);
    await play();
    const patched = await picture(page);
    await canvas(page).evaluate((element) => {
      element.getContext("2d").reset();
      element.dispatchEvent(new Event("contextrestored"));
    });
    expect([patched === before, patched === (await picture(page))]).toEqual([false, true]);
  }

  test("once a board has come to rest", async ({ page }) => {
    const pass = await manualFrames(page);
    await continueRun(page, blitzPlay({}, 6).run);
    await expectSameAfresh(page, async () => {
      for (let shot = 0; shot < 3; shot++) {
        await page.keyboard.press("Space");
        await pass(4000);
      }
    });
  });

  test("in the middle of a burst", async ({ page }) => {
    const pass = await manualFrames(page);
    await startGame(page, "balloons", "patches");
    await expectSameAfresh(page, async () => {
      await page.keyboard.down("Space");
      for (let wait = 0; wait < 200 && (await stat(page, "score").textContent()) === "0"; wait++) await pass(100);
      await expect(stat(page, "score")).not.toHaveText("0");
    });
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap straight after a quick swipe is not lost", async ({ page }) => {
    await startGame(page, "fenceline", "a");
    const finger = await touchscreen(page);
    await finger.down(60, 600);
    for (const x of [140, 220, 330]) await finger.move(x, 600);
    await finger.up();
    await button(page, "Pause").tap();
    await expectState(page, "paused");
  });
});

test.describe("storage", () => {
  test("a corrupt value is left alone, and the rest loads", async ({ page }) => {
    const play = blitzPlay({}, 12);
    await openWith(page, "blitz", [storedSave(play.run), ["popcade/result/bad", "{"]]);
    await expect(page.getByText("could not be read")).toBeVisible();
    await button(page, "Continue").click();
    await expect(stat(page, "score")).toHaveAttribute("data-value", String(scoreOf(play)));
    await loseBlitz(page);
    expect((await storage(page))["popcade/result/bad"]).toBe("{");
  });

  test("two tabs keep both their results, and count a shared run once", async ({ page, context }) => {
    const results = async () => Object.keys(await storage(page)).filter((key) => key.includes("/result/")).length;
    await continueRun(page, blitzPlay({}, 12).run);
    const other = await context.newPage();
    await open(other, "blitz");
    await button(other, "Continue").click();
    await loseBlitz(other);
    await loseBlitz(page);
    await expect(page.getByText("Practice: no record is set")).toBeVisible();
    expect(await results()).toBe(1);

    await Promise.all([page, other].map((tab) => button(tab, "Play again").click()));
    await Promise.all([page, other].map(loseBlitz));
    await expect.poll(results).toBe(3);
  });
});

test("a screen's own back button retraces the history, and adds nothing to it", async ({ page }) => {
  await open(page);
  await page.getByRole("link", { name: "Fenceline" }).click();
  for (const name of ["Expedition", "Album"]) await page.getByRole("button", { name }).click();
  await button(page, "Back").click();
  await expect(page.locator("h1")).toHaveText("Expedition");
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Fenceline");

  await open(page, "fenceline/album");
  const entries = await page.evaluate(() => history.length);
  await button(page, "Back").click();
  await expect(page.locator("h1")).toHaveText("Expedition");
  expect(await page.evaluate(() => history.length)).toBe(entries);
});
