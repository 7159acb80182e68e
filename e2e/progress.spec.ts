import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { newRun, type Run } from "../src/core/run.ts";
import { packRun } from "../src/core/share-code.ts";
import { optionsFor, startOf } from "../src/games/blitz/levels/level.ts";
import { parseLevels } from "../src/games/blitz/levels/level-file.ts";
import { puzzleRules as rules } from "../src/games/blitz/rules/books.ts";
import { isEnoughForPar } from "../src/games/blitz/solver/par.ts";
import { shotsIn, solve } from "../src/games/blitz/solver/solver.ts";
import { button, continueRun, expect, expectState, finishedRuns, open, savedRun, test } from "./support/arcade.ts";
import { blitzPlay, loseBlitz } from "./support/playing.ts";

const continueButtons = (page) => page.getByRole("button", { name: /^Continue/ });

test.describe("a run that another tab replaced, and that is then played on", () => {
  const older = blitzPlay({}, 12).run;
  let other: Page;
  let newer: Run;

  test.beforeEach(async ({ page, context }) => {
    await continueRun(page, older);
    await page.keyboard.press("p");
    other = await context.newPage();
    await open(other, "blitz");
    await button(other, "Play").click();
    await button(other, "Start new game").click();
    await expectState(other, "playing");
    await other.keyboard.press("Space");
    newer = await savedRun(other, "blitz");
    await other.reload();
    await expect(continueButtons(other)).toHaveCount(1);

    await button(page, "Continue").click();
    await expectState(page, "playing");
    await page.keyboard.press("Space");
    await expect.poll(async () => (await savedRun(other, "blitz")).id).toBe(older.id);
  });

  test("waits beside the newer one, and outlasts its finish", async ({ page }) => {
    await other.close();
    await page.reload();
    await expect(continueButtons(page)).toHaveCount(2);
    await continueButtons(page).last().click();
    expect(await savedRun(page, "blitz")).toEqual(newer);
    await loseBlitz(page);
    expect((await finishedRuns(page)).map(({ id }) => id)).toEqual([newer.id]);
    expect((await savedRun(page, "blitz")).actions).toHaveLength(older.actions.length + 1);
  });

  test("is the only one that its Restart replaces", async ({ page }) => {
    await page.keyboard.press("p");
    await other.reload();
    await continueButtons(other).last().click();
    await expect.poll(async () => (await savedRun(page, "blitz")).id).toBe(newer.id);
    await button(page, "Restart").click();
    await button(page, "Start new game").click();
    await expectState(page, "playing");
    await page.reload();
    await expect(continueButtons(page)).toHaveCount(2);
    await continueButtons(page).last().click();
    expect(await savedRun(page, "blitz")).toEqual(newer);
  });
});

test("clearing a link to a later puzzle of the campaign opens it and the next, and none before", async ({ page }) => {
  const campaign = parseLevels(readFileSync("src/games/blitz/levels/campaign/levels.txt", "utf8"));
  const linked = campaign[12];
  await open(page, `blitz?run=${await packRun(newRun(rules, { options: optionsFor(linked), seed: "" }))}`);
  await button(page, "Play").click();
  await expectState(page, "playing");
  for (let left = shotsIn(solve(startOf(linked), isEnoughForPar)); left > 0; left--) {
    await page.keyboard.press("h");
    await expect(page.getByText(`can be cleared in ${left} shot`)).toBeAttached();
    await page.keyboard.press("Space");
  }
  await expectState(page, "over");

  await open(page, "blitz/puzzles");
  await expect(page.locator(".tile:enabled")).toContainText([0, 12, 13].map((index) => campaign[index].title));
  await expect(page.locator(".tile:enabled")).toHaveCount(3);
  await expect(page.locator(".tile").first()).toBeFocused();
});
