import { advance, replay } from "../src/core/replay.ts";
import { expeditionRules } from "../src/games/fenceline/rules/books.ts";
import { text } from "../src/shell/text/en.ts";
import {
  button,
  canvas,
  expect,
  expectAccessible,
  expectState,
  finishedRuns,
  LAPTOP,
  manualFrames,
  open,
  openWith,
  savedRun,
  stat,
  storedSave,
  test,
} from "./support/arcade.ts";
import { expeditionCode, expeditionRun } from "./support/fenceline.ts";

test.use(LAPTOP);

const tile = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}`) });

/** How many colours the field shows. */
const colourCount = (page) =>
  canvas(page).evaluate((field) => {
    const { data } = field.getContext("2d").getImageData(0, 0, field.width, field.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });

test("a map is played from its tile, uncovers its picture, and waits across a reload", async ({ page }) => {
  const pass = await manualFrames(page);
  await open(page, "fenceline/expedition?seed=plot");
  await expect(tile(page, "Stones")).toBeDisabled();
  await expectAccessible(page);
  await tile(page, "Meadow").click();
  await expectState(page, "playing");
  await canvas(page).waitFor();
  await pass(50);
  const bare = await colourCount(page);
  for (const [key, heldMs] of Object.entries({ ArrowUp: 500, ArrowRight: 700, ArrowDown: 1500 })) {
    await page.keyboard.down(key);
    await pass(heldMs);
    await page.keyboard.up(key);
  }
  await pass(1500);
  expect(await colourCount(page)).toBeGreaterThan(bare + 3);

  await page.keyboard.press("p");
  await expectState(page, "paused");
  const { score } = replay(expeditionRules, await savedRun(page, "fenceline", "puzzle")).state;
  expect(score).toBeGreaterThan(0);
  await page.reload();
  await expect(tile(page, "Meadow")).toContainText("In progress");
  await expect(tile(page, "Stones")).toBeDisabled();
  await open(page, "fenceline");
  await button(page, "Continue").click();
  await expect(stat(page, "score")).toHaveAttribute("data-value", String(score));
});

test("a win brings its stars, its picture and the next map", async ({ page }) => {
  await openWith(page, "fenceline", [storedSave(await expeditionRun("twoRooms"))]);
  await button(page, "Continue").click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "night");
  await expect(page.getByRole("dialog").getByRole("img", { name: /^3 of 3/ })).toBeVisible({ timeout: 15_000 });
  await button(page, "Next map").click();
  await expect(stat(page, "level")).toHaveAttribute("data-value", "5");

  for (const name of ["Pause", "Back"]) await button(page, name).click();
  await expect(tile(page, "The Ring")).toBeEnabled();
  await button(page, "Album").click();
  await expect(page.getByText("Pictures uncovered: 1 of 24.")).toBeVisible();
  await expect(page.getByText("Night Owl")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Back").click();
  await expect(page.locator("h1")).toHaveText("Expedition");
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Fenceline");
});

test("a map that is won opens the next while its bonus clock still runs", async ({ page }) => {
  const whole = await expeditionRun("meadow");
  const play = replay(expeditionRules, whole, 0);
  while (play.state.expedition.stars === 0) advance(play, whole, []);
  await openWith(page, "fenceline/expedition", [storedSave(play.run)]);
  await expect(tile(page, "Meadow")).toContainText("In progress");
  await tile(page, "Stones").click();
  await button(page, "Start new game").click();
  await expect(stat(page, "level")).toHaveAttribute("data-value", "2");
  expect(await finishedRuns(page)).toHaveLength(1);
});

test("a score in the millions keeps to one line of the card", async ({ page }) => {
  await openWith(page, "fenceline", [storedSave(await expeditionRun("meadow"))]);
  await button(page, "Continue").click();
  const score = page.locator(".big-score");
  await expect(score).toContainText(/\d,\d{3},\d{3}/);
  const lines = await score.evaluate((text) => text.clientHeight / parseFloat(getComputedStyle(text).lineHeight));
  expect(lines).toBeCloseTo(1, 1);
});

test("watching a link to a three-star run wins nothing", async ({ page }) => {
  const pass = await manualFrames(page, 10);
  await open(page, `fenceline?run=${expeditionCode("meadow")}`);
  await button(page, "Watch").click();
  await page.getByRole("radio", { name: text.replay.times({ speed: 8 }) }).check();
  await pass(10_000);
  const { score } = replay(expeditionRules, await expeditionRun("meadow")).state;
  await expect(stat(page, "score")).toHaveAttribute("data-value", String(score));
  await open(page, "fenceline/album");
  await expect(page.getByText("Pictures uncovered: 0 of 24.")).toBeVisible();
});

test("the field has a ring when Tab reaches it", async ({ page }) => {
  await open(page, "fenceline");
  await button(page, "Play").click();
  await expectState(page, "playing");
  await page.keyboard.press("Tab");
  await expect(canvas(page)).toHaveCSS("outline-style", "none");
  await page.keyboard.press("Shift+Tab");
  await expect(canvas(page)).toHaveCSS("outline-style", "solid");
});
