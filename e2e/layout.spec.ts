import { startPlay } from "../src/core/play.ts";
import { DEFAULT_OPTIONS } from "../src/games/drop/rules/options.ts";
import { rules as drop } from "../src/games/drop/rules/rules.ts";
import { button, canvas, continueRun, expect, open, openWith, startGame, storedSave, test } from "./support/arcade.ts";
import { blitzPlay, loseBlitz } from "./support/playing.ts";

const SMALL = { width: 320, height: 568 };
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
});

test("on a phone held sideways, Bubble Drop's lesson covers no bubble", async ({ page }) => {
  await page.setViewportSize(SIDEWAYS);
  await startGame(page, "drop", "layout");
  await expectWholly(page.locator(".lesson"));
  const lesson = await page.locator(".lesson").boundingBox();
  expect(lesson.x + lesson.width).toBeLessThan((await canvas(page).boundingBox()).x);
});

test("no puzzle's name is cut short on a small phone", async ({ page }) => {
  await page.setViewportSize(SMALL);
  await open(page, "blitz/puzzles");
  const names = page.locator(".puzzle-name");
  await expect(names).toHaveCount(100);
  const cut = await names.evaluateAll((all) => all.filter((name) => name.scrollWidth > name.clientWidth));
  expect(cut).toEqual([]);
});
