import { button, expect, expectState, manualFrames, PHONE, startGame, stat, storage, test } from "./support/arcade.ts";

test.use(PHONE);

test("a ghost hand shows a real move, for no frames, until it is copied, and never again", async ({ page }) => {
  const pass = await manualFrames(page, 10);
  const hand = page.locator(".ghost .icon");
  const animations = () => page.locator(".ghost").evaluate((ghost) => ghost.getAnimations({ subtree: true }).length);
  await startGame(page, "drop", "ghost");
  await expect(hand).toBeVisible();
  await pass(3000);
  expect([await pass(1000), (await animations()) > 0]).toEqual([0, true]);

  await page.keyboard.press("p");
  await expect(page.locator(".ghost")).toHaveCount(0);
  await page.keyboard.press("p");
  await expect(page.locator(".ghost kbd")).toHaveText(["N", "Space"]);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.touchscreen.tap(1, 400);
  await expect(hand).toBeVisible();
  await expect.poll(animations).toBe(0);
  const { x, y, width, height } = await page.locator(".ghost i").boundingBox();
  for (const _ of [1, 2]) await page.touchscreen.tap(x + width / 2, y + height / 2);
  await pass(1000);
  await expect(stat(page, "score")).not.toHaveText("0");
  await expect(page.locator(".ghost")).toHaveCount(0);

  await expect.poll(async () => (await storage(page))["popcade/settings/all"]).toContain('"taught":{"drop":true}');
  await page.reload();
  for (const name of ["Play", "Start new game"]) await button(page, name).tap();
  await expectState(page, "playing");
  await expect(page.locator(".ghost")).toHaveCount(0);
});
