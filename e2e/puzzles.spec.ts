import { readFileSync } from "node:fs";
import { newRun } from "../src/core/run.ts";
import { packRun } from "../src/core/share-code.ts";
import { parseLevels } from "../src/games/blitz/levels/level-file.ts";
import { puzzleRules } from "../src/games/blitz/rules/books.ts";
import {
  button,
  canvas,
  clearStorage,
  expect,
  expectAccessible,
  expectState,
  finishedRuns,
  LAPTOP,
  open,
  PHONE,
  test,
  touchscreen,
} from "./support/arcade.ts";

const CAMPAIGN_TEXT = readFileSync("src/games/blitz/levels/campaign/levels.txt", "utf8");
const [FIRST, SECOND] = parseLevels(CAMPAIGN_TEXT);
const SET = "# <b>Pair</b>\r\n0\t0\t-\t-\t-\t-\t1\t1\r\n0\t-\t-\t-\t-\t-\t1\r\n\r\n\r\n- - - 2 2 - - -\r\n";

const tile = (page, name) => page.locator(".tile", { hasText: name });
const cell = (page, row, column) => page.getByRole("button", { name: `Row ${row}, cell ${column}:` });
const expectCell = (page, row, column, content) =>
  expect(cell(page, row, column)).toHaveAccessibleName(`Row ${row}, cell ${column}: ${content}`);
const expectStars = (within, count) => expect(within.getByRole("img", { name: `${count} of 3 stars` })).toBeVisible();

async function followHints(page, shots) {
  await expectState(page, "playing");
  for (let left = shots; left > 0; left--) {
    await page.keyboard.press("h");
    await expect(page.getByText(`can be cleared in ${left} shot`)).toBeAttached();
    await page.keyboard.press("Space");
  }
  await expectState(page, "over");
}

async function importText(page, text) {
  for (const name of ["My puzzles", "Import"]) await button(page, name).click();
  await page.getByRole("textbox").fill(text);
  await button(page, "Open").click();
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2] as const;
}

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("clearing a puzzle wins stars and opens the next, and both outlast a reload", async ({ page }) => {
    await open(page, "blitz");
    await page.getByRole("button", { name: "Puzzles" }).click();
    await expect(page.locator(".tile")).toHaveCount(100);
    await expect(tile(page, SECOND.title)).toBeDisabled();
    await tile(page, FIRST.title).click();
    await expectState(page, "playing");
    await page.keyboard.press("Space");
    await expectStars(page.getByRole("dialog"), 3);
    await expect(button(page, "Next puzzle")).toBeFocused();
    await expectAccessible(page);

    await button(page, "Next puzzle").click();
    await expect(page.locator(".puzzle-panel")).toContainText(SECOND.title);
    await page.keyboard.press("Space");
    await expect(page.locator(".puzzle-panel")).toContainText("1 shot, par 2");
    await button(page, "Retry").click();
    await expect(page.locator(".puzzle-panel")).toContainText("0 shots, par 2");
    await followHints(page, 2);
    expect((await finishedRuns(page)).map(({ help }) => help).sort()).toEqual([[], ["hint"]]);

    await button(page, "Back").click();
    await page.reload();
    await expectStars(tile(page, SECOND.title), 3);
    await expect(page.locator(".tile:enabled")).toHaveCount(3);
    await expectAccessible(page);
  });

  test("a pasted set is kept, played against a par, exported and deleted", async ({ page }) => {
    await open(page, "blitz/puzzles");
    await importText(page, SET.replace("2 2", "2 9"));
    await expect(page.getByRole("dialog")).toContainText('Level 2, line 6: unknown symbol "9"');
    await page.getByRole("textbox").fill(SET);
    await button(page, "Open").click();
    await expect(page.locator(".tile")).toHaveCount(2);
    await importText(page, SET);
    await expect(page.getByRole("navigation", { name: "Sets" }).getByRole("button")).toHaveCount(3);

    await page.reload();
    await button(page, "Set 1").click();
    await expectAccessible(page);
    expect(parseLevels(await downloaded(page, "Export"))).toEqual(parseLevels(SET));
    await tile(page, "<b>Pair</b>").click();
    await followHints(page, 2);
    await button(page, "Next puzzle").click();
    await expect(page.locator(".puzzle-panel")).toContainText("Level 2");
    await followHints(page, 1);
    await button(page, "Back").click();
    await expectStars(tile(page, "Level 2"), 3);

    await button(page, "Rename set").click();
    await page.getByRole("textbox").fill("Campaign");
    await expect(button(page, "Rename")).toBeDisabled();
    await page.getByRole("textbox").fill("हिन्दी");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toBeHidden();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
    expect(download.suggestedFilename()).toBe("हिन्दी.txt");

    await button(page, "Delete set").click();
    await button(page, "Delete").click();
    await expect(button(page, "हिन्दी")).toBeHidden();
  });

  test("Retry keeps a hint's note, and a test neither waits nor disturbs a puzzle that does", async ({ page }) => {
    await open(page, "blitz/puzzles");
    await tile(page, FIRST.title).click();
    await button(page, "Hint").click();
    await expect(page.getByText("can be cleared in")).toBeAttached();
    await button(page, "Retry").click();
    await open(page, "blitz/editor");
    await cell(page, 1, 1).click();
    for (const _ of ["first", "again"]) {
      await button(page, "Test").click();
      await expect(page.locator(".puzzle-par")).toContainText("0 shots");
      await page.keyboard.press("Space");
      await expect(page.locator(".puzzle-par")).toContainText("1 shot");
      await page.reload();
    }
    await open(page, "blitz");
    await page.getByRole("button", { name: "Continue" }).click();
    await expect(page.locator(".puzzle-panel")).toContainText(FIRST.title);
    await page.keyboard.press("Space");
    await expectState(page, "over");
    expect((await finishedRuns(page)).map(({ help }) => help)).toEqual([["hint"]]);
  });

  test("par comes from the board, whatever a link says", async ({ page }) => {
    for (const [{ rows }, par] of [
      [SECOND, 2],
      [{ rows: ["---22---"] }, 1],
    ] as const) {
      const run = newRun(puzzleRules, { options: { mode: "puzzle", rows, par: 99 }, seed: "" });
      await open(page, `blitz?run=${await packRun(run)}`);
      await page.getByRole("button", { name: "Play" }).first().click();
      await expect(page.locator(".puzzle-par")).toHaveText(`0 shots, par ${par}`);
    }
  });

  test("a clear that comes before par is found gets its stars on a later visit", async ({ page }) => {
    await open(page, "blitz/puzzles");
    await page.evaluate((text) => {
      Worker.prototype.postMessage = () => {};
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, "# Made in #/blitz/editor\n---22---");
    await tile(page, "Made in").click();
    await followHints(page, 1);
    await expect(page.getByRole("dialog")).toContainText("Finding par…");
    await page.reload();
    await button(page, "Set 1").click();
    await expectStars(tile(page, "Made in"), 3);
  });

  test("a backup brings back a set, a saved puzzle and a draft", async ({ page }) => {
    await open(page, "blitz/puzzles");
    await importText(page, SET);
    for (const name of ["My puzzles", "New puzzle"]) await button(page, name).click();
    await cell(page, 1, 1).click();
    await button(page, "Save").click();
    await cell(page, 1, 2).click();
    await open(page);
    await button(page, "Settings").click();
    const backup = await downloaded(page, "Export backup");
    await clearStorage(page);

    await page.reload();
    await button(page, "Settings").click();
    await button(page, "Import backup").click();
    await page.getByRole("textbox").fill(backup);
    await button(page, "Open").click();
    await expect(page.getByText("Added: 1 level set, 1 puzzle of your own, 1 puzzle draft.")).toBeVisible();
    await button(page, "Done").click();
    await open(page, "blitz/puzzles");
    await button(page, "My puzzles").click();
    await expect(page.locator(".tile")).toHaveText([/Draft/, /Level 1/]);
    await button(page, "Set 1").click();
    await expect(page.locator(".tile")).toHaveText([/Pair/, /Level 2/]);
  });

  test("a file of 1,000 levels is shown a hundred at a time", async ({ page }) => {
    await open(page, "blitz/puzzles");
    for (const name of ["My puzzles", "Import"]) await button(page, name).click();
    const buffer = Buffer.from(`${CAMPAIGN_TEXT.replace(/^#.*\n/gm, "")}\n`.repeat(10));
    await page.locator("dialog [type=file]").setInputFiles({ name: "big.txt", mimeType: "text/plain", buffer });
    await expect(button(page, "big")).toHaveAttribute("aria-pressed", "true");
    await page.getByRole("combobox").selectOption("901 to 1000");
    await expect(page.locator(".tile")).toHaveCount(100);
    await expect(tile(page, "Level 1000")).toBeEnabled();
  });

  test("the editor works by keys and mouse, from the first bubble to a friend's game", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await open(page, "blitz/editor");
    await button(page, "Mirror while painting").click();
    await cell(page, 1, 1).focus();
    for (const key of ["3", "ArrowRight", "ArrowRight", "ArrowRight", "Space"]) await page.keyboard.press(key);
    await expectCell(page, 1, 5, "blue");
    await cell(page, 4, 1).click();
    await expectCell(page, 4, 7, "blue, hangs from nothing");
    await expectAccessible(page);
    await cell(page, 4, 1).click({ button: "right" });
    await expectCell(page, 4, 7, "empty");
    await cell(page, 4, 1).dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
    await expectCell(page, 4, 7, "blue, hangs from nothing");
    await page.keyboard.press("Control+Shift+z");
    await page.getByRole("textbox", { name: "Name" }).fill("Twins");

    await page.reload();
    await expectCell(page, 1, 4, "blue");
    await button(page, "Can it be cleared?").click();
    await expect(page.getByText("Yes, in 1 shot.")).toBeVisible();
    expect(parseLevels(await downloaded(page, "Export"))).toEqual([{ title: "Twins", rows: ["---22---"] }]);
    await button(page, "Test").click();
    await followHints(page, 1);
    await button(page, "Back to the editor").click();

    await button(page, "Share").click();
    await button(page, "Copy link").click();
    const friend = await context.newPage();
    const [code] = /pop1\.\S+/.exec(await page.evaluate(() => navigator.clipboard.readText()));
    await open(friend, `blitz?run=${code}`);
    await friend.getByRole("button", { name: "Play" }).first().click();
    await expect(friend.locator(".puzzle-panel")).toContainText(/Twins.*par 1/);
  });

  test("saving again asks before it replaces a puzzle, and a new one costs neither it nor a draft", async ({
    page,
  }) => {
    await open(page, "blitz/editor");
    for (const column of [1, 2]) {
      await cell(page, 1, column).click();
      await button(page, "Save").click();
    }
    await button(page, "Replace").click();
    await expect(page.getByText("Editing “Level 1”")).toBeVisible();
    await cell(page, 1, 3).click();
    await button(page, "Back").click();
    await button(page, "New puzzle").click();
    await expectCell(page, 1, 1, "empty");
    await button(page, "Back").click();
    await expect(page.locator(".tile")).toHaveText([/Draft/, /Level 1/]);
    await tile(page, "Draft").click();
    await expectCell(page, 1, 3, "red");

    await button(page, "Clear the board").click();
    await cell(page, 1, 8).click();
    await button(page, "Save").click();
    await button(page, "Back").click();
    await expect(page.locator(".tile")).toHaveText([/Level 1/, /Level 2/]);

    await button(page, "Edit Level 1").click();
    await button(page, "Save as a copy").click();
    await button(page, "New").click();
    await expectCell(page, 1, 1, "empty");
    await button(page, "Back").click();
    await expect(page.locator(".tile")).toHaveText([/Level 1/, /Level 2/, /Untitled/]);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger paints a stroke that is undone at once, and plays the result", async ({ page }) => {
    await open(page, "blitz/editor");
    const finger = await touchscreen(page);
    await finger.down(...(await centreOf(cell(page, 1, 2))));
    await finger.move(...(await centreOf(cell(page, 1, 7))));
    await finger.up();
    const painted = page.getByRole("button", { name: /cell \d: red/ });
    await expect(painted).toHaveCount(6);
    await button(page, "Test").tap();
    await expectState(page, "playing");
    await canvas(page).tap();
    await button(page, "Back to the editor").tap();
    await button(page, "Undo").tap();
    await expect(painted).toHaveCount(0);
  });
});
