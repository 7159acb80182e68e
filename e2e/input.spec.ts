import {
  button,
  canvas,
  expect,
  expectState,
  gamepad,
  open,
  PHONE,
  savedRun,
  startGame,
  test,
  touchscreen,
} from "./support/arcade.ts";
import { loseBlitz } from "./support/playing.ts";

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function startFirstPuzzle(page) {
  await open(page, "blitz/puzzles");
  await page.locator(".tile").first().click();
  await expectState(page, "playing");
}

const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("a double click or a held key does not act on the next screen", async ({ page }) => {
  await startGame(page, "blitz", "a");
  await page.keyboard.down("Space");
  await button(page, "Pause").click();
  await expect(button(page, "Continue")).toBeFocused();
  await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  await expectState(page, "paused");
  await button(page, "Continue").dblclick();
  await expectState(page, "playing");
  expect((await savedRun(page, "blitz")).actions).toHaveLength(1);
});

test("playing by key takes the focus back from a button, and Tab reaches the board", async ({ page }) => {
  await startGame(page, "drop", "a");
  const board = page.getByRole("application");
  await button(page, "Hint").press("Enter");
  await page.keyboard.press("ArrowLeft");
  await expect(board).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  await expect(board).toBeFocused();
});

test("Back returns from a puzzle to the map, and is not used up by one that was left", async ({ page }) => {
  await open(page);
  await startFirstPuzzle(page);
  await page.goBack();
  await page.locator(".tile").first().click();
  for (const name of ["Pause", "Back"]) await button(page, name).click();
  await expectState(page, "menu");
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Popcade");
});

test("a replay keeps the screen on, and Back returns from it to the card and then home", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => ++window.locks && { release: () => window.locks-- };
  });
  const locks = () => page.evaluate(() => window.locks);
  await startGame(page, "blitz", "a");
  await loseBlitz(page);
  expect(await locks()).toBe(0);
  await page.getByRole("button", { name: "Watch" }).click();
  await expect.poll(locks).toBe(1);
  await page.goBack();
  await expectState(page, "over");
  expect(await locks()).toBe(0);
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Popcade");
});

test("remapping explains a refused key, and one taken from another action", async ({ page }) => {
  await open(page, "blitz");
  await button(page, "Settings").click();
  await page.locator(".key-settings button", { hasText: "Pause" }).click();
  await page.keyboard.press("Shift");
  await expect(page.getByText("That key belongs to the browser")).toBeInViewport();
  await page.keyboard.press("m");
  await expect(page.getByText("M was the key for “Mute”, which now has P.")).toBeInViewport();
});

test("a pad alone starts the sound, and coming back renews the sound and the canvas", async ({ page }) => {
  await page.addInitScript(() => {
    window.outputs = [];
    window.AudioContext = class extends AudioContext {
      noted = window.outputs.push(this);
    };
  });
  const closedOutputs = () => page.evaluate(() => window.outputs.map(({ state }) => state === "closed"));
  await open(page, "drop");
  await gamepad(page);
  await expect
    .poll(async () => {
      await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
      return closedOutputs();
    })
    .toEqual([false]);
  await comeBack(page);
  await button(page, "Play").click();
  await expect.poll(closedOutputs).toEqual([true, false]);

  await page.keyboard.press("p");
  await expectState(page, "paused");
  const isPainted = (field) => field.getContext("2d").getImageData(0, 0, field.width, field.height).data.some(Boolean);
  await canvas(page).evaluate((field) => field.setAttribute("width", field.width));
  await comeBack(page);
  await expect.poll(() => canvas(page).evaluate(isPainted)).toBe(true);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on Continue fires no shot, but a tap elsewhere does at once", async ({ page }) => {
    await startGame(page, "blitz", "a");
    await button(page, "Pause").tap();
    const [x, y] = await middleOf(button(page, "Continue"));
    const session = await page.context().newCDPSession(page);
    const startSeconds = Date.now() / 1000;
    async function tap(at, afterSeconds) {
      const timestamp = startSeconds + afterSeconds;
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [at], timestamp });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    }
    await tap({ x, y }, 0);
    await expectState(page, "playing");
    await tap({ x: x + 5, y }, 0.15);
    await tap({ x: x + 80, y }, 0.2);
    await page.keyboard.press("p");
    expect((await savedRun(page, "blitz")).actions).toHaveLength(1);
  });

  test("a second thumb works a button once, and turning the phone pauses real-time play", async ({ page }) => {
    await startGame(page, "balloons", "a");
    await page.evaluate(() => addEventListener("touchstart", (event) => (window.isHeldBack = event.defaultPrevented)));
    const fingers = await touchscreen(page);
    await fingers.down(...(await middleOf(canvas(page))));
    expect(await page.evaluate(() => window.isHeldBack), "Safari's magnifier is held back").toBe(true);
    for (const name of ["Mute", "Pause"]) {
      await fingers.down(...(await middleOf(button(page, name))), 1);
      await fingers.up(1);
    }
    await expectState(page, "paused");
    await fingers.up();
    await button(page, "Continue").tap();
    await expectState(page, "playing");
    await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
    await page.setViewportSize({ width: 844, height: 390 });
    await expectState(page, "paused");
  });
});
