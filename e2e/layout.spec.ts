import { playWith } from "../src/core/bot.ts";
import { startPlay } from "../src/core/play.ts";
import { puzzleRules } from "../src/games/blitz/rules/books.ts";
import { DEFAULT_OPTIONS } from "../src/games/drop/rules/options.ts";
import { rules as drop } from "../src/games/drop/rules/rules.ts";
import { createBot } from "../src/games/fenceline/bot/bot.ts";
import { rules as fenceline } from "../src/games/fenceline/rules/books.ts";
import {
  button,
  canvas,
  continueRun,
  expect,
  manualFrames,
  open,
  openWith,
  startGame,
  storedSave,
  test,
} from "./support/arcade.ts";
import { blitzPlay, loseBlitz, ROUTES } from "./support/playing.ts";

const SMALL = { width: 320, height: 568 };
const SPLIT = { width: 390, height: 380 };
const SIDEWAYS = { width: 844, height: 390 };

const expectWholly = (locator) => expect(locator).toBeInViewport({ ratio: 0.99 });

for (const viewport of [SMALL, SIDEWAYS]) {
  test(`the fullest menu keeps Play in view at ${viewport.width}x${viewport.height}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const saves = ["ordinary", "challenge"].map((kind) =>
      storedSave(startPlay(drop, { id: kind, kind, seed: "layout", options: DEFAULT_OPTIONS }).run),
    );
    await openWith(page, "drop", saves);
    for (const name of ["Continue", "Continue challenge", "Play", "Records"]) await expectWholly(button(page, name));
    await expect(button(page, "Continue challenge")).toHaveAccessibleDescription("Normal, challenge");

    await openWith(page, "blitz", []);
    await expectWholly(page.getByRole("button", { name: "Puzzles" }));
  });
}

test("the menu gives the best of the mode that is chosen", async ({ page }) => {
  await continueRun(page, blitzPlay({}, 12).run);
  const score = await loseBlitz(page);
  await button(page, "Menu").click();
  await page.getByLabel("Classic").check();
  await expect(button(page, "Records")).toHaveAccessibleDescription(`Best ${score.toLocaleString("en")}`);
  await page.getByLabel("Arcade").check();
  await expect(button(page, "Records")).toHaveAccessibleDescription("");
  await button(page, "Home").click();
  await expect(page.locator(".game-card").first()).not.toContainText("Best");
});

async function expectApart(one, others) {
  const a = await one.boundingBox();
  for (const other of await others.all()) {
    const b = await other.boundingBox();
    const overlap = (at, size) => Math.min(a[at] + a[size], b[at] + b[size]) - Math.max(a[at], b[at]);
    expect(Math.min(overlap("x", "width"), overlap("y", "height"))).toBeLessThanOrEqual(0);
  }
}

for (const viewport of [SMALL, SIDEWAYS, SPLIT]) {
  test(`lessons cover nothing that matters, and move nothing, at ${viewport.width}x${viewport.height}`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    const pass = await manualFrames(page);
    for (const route of ROUTES) {
      await startGame(page, route, "layout");
      const lesson = page.locator(".lesson");
      await expectWholly(lesson);
      await expectApart(lesson, page.locator(".field > canvas, .play .button:visible"));
      const field = await canvas(page).boundingBox();
      expect(field.width / viewport.width).toBeGreaterThan(viewport === SPLIT ? 0.45 : 0);
      await expectApart(lesson, page.locator(viewport === SPLIT ? ".score-bar .score" : ".score-bar > div"));
    }
    const field = await canvas(page).boundingBox();
    await pass(6500, 10);
    await expect(page.locator(".lesson")).toBeHidden();
    expect(await canvas(page).boundingBox()).toEqual(field);
  });
}

test("the panel of a wide, low board leaves Pause clear", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const [width, height] of [
    [20, 5],
    [30, 3],
  ]) {
    await continueRun(
      page,
      startPlay(drop, { id: "low", seed: "layout", options: { ...DEFAULT_OPTIONS, width, height } }).run,
    );
    await expectApart(page.locator(".play-panel"), button(page, "Pause"));
    await expectWholly(page.locator(".play-panel"));
  }
});

test("a name of 60 letters pushes nothing off a small phone", async ({ page }) => {
  await page.setViewportSize(SMALL);
  const options = { mode: "puzzle", rows: ["00112233", "0011223"], title: "W".repeat(60) };
  await openWith(page, "blitz", [
    storedSave(startPlay(puzzleRules, { id: "long", kind: "puzzle", seed: "s", options }).run),
  ]);
  await expectWholly(button(page, "Continue"));
  await button(page, "Continue").click();
  await button(page, "Pause").click();
  for (const name of ["Continue", "Home"]) await expectWholly(button(page, name));
});

test("at twice the font size the title keeps to one line, and the score clears the buttons", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await open(page);
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");
  const title = page.locator("h1");
  const fontSize = await title.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  expect((await title.boundingBox()).height).toBeLessThan(2 * fontSize);
  await startGame(page, "balloons", "layout");
  await expectApart(page.locator(".play-buttons"), page.locator(".score-bar > div"));
});

test("dialogs keep clear of a side notch", async ({ page }) => {
  const notch = 59;
  await page.setViewportSize(SIDEWAYS);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: notch } });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "blitz");
  for (const name of ["Settings", "Help"]) {
    await button(page, name).click();
    expect((await page.getByRole("dialog").boundingBox()).x).toBeGreaterThanOrEqual(notch);
    await button(page, "Close").click();
  }
});

test("Continue says which level a run has reached", async ({ page }) => {
  const play = startPlay(fenceline, { id: "on", seed: "layout", options: { firstLevel: 3 } });
  const bot = createBot("layout");
  while (fenceline.status(play.state).level === 3 && !fenceline.isOver(play.state))
    playWith(play, bot, play.run.ticks + 100);
  await openWith(page, "fenceline", [storedSave(play.run)]);
  await expect(button(page, "Continue")).toHaveAccessibleDescription("Level 4 (From level 3)");
});

test("no puzzle's name is cut short on a small phone", async ({ page }) => {
  await page.setViewportSize(SMALL);
  await open(page, "blitz/puzzles");
  const names = page.locator(".tile-title");
  await expect(names).toHaveCount(100);
  const cut = await names.evaluateAll((all) => all.filter((name) => name.scrollWidth > name.clientWidth));
  expect(cut).toEqual([]);
});
