import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { playWith } from "../src/core/bot.ts";
import { startPlay } from "../src/core/play.ts";
import { newRun, withTurns } from "../src/core/run.ts";
import { packRun } from "../src/core/share-code.ts";
import { arcadeRules } from "../src/games/blitz/rules/books.ts";
import { createBot } from "../src/games/drop/bot/bot.ts";
import { openingOf } from "../src/games/drop/rules/opening.ts";
import { DEFAULT_OPTIONS } from "../src/games/drop/rules/options.ts";
import { actionOf, rules, sprintRules } from "../src/games/drop/rules/rules.ts";
import { playMoves } from "../src/games/drop/solver/line.ts";
import { PAD } from "../src/platform/input/controls.ts";
import {
  button,
  continueRun,
  expect,
  expectAccessible,
  expectState,
  finishedRuns,
  gamepad,
  open,
  PHONE,
  stat,
  storage,
  test,
} from "./support/arcade.ts";

/** Red, yellow and red in rows of four. The yellow first scores 1,040; from the bottom up it is 1,012. */
const ID = "4x3c3s2:1,1,1,1,2,2,2,2,1,1,1,1";
const small = (...moves) => withTurns(newRun(rules, { seed: "review", options: { id: ID } }), moves.map(actionOf));
const BOTTOM_UP = small([0, 0], [0, 0], [0, 0]);

function botRun(book = rules, options = DEFAULT_OPTIONS, seed = "review") {
  const play = startPlay(book, { seed, options });
  playWith(play, createBot("review"));
  return play;
}

const verdict = (page) => page.locator(".review-verdict");
const expectFigure = (page, name, value) => expect(stat(page, name)).toHaveAttribute("data-value", String(value));
const openReview = async (page, run) => open(page, `drop/review?run=${await packRun(run)}`);

test.describe("the page", () => {
  test.use(PHONE);

  test("a review opens from the card, Records and the viewer, and Back returns to each", async ({ page }) => {
    await continueRun(page, small([0, 0], [0, 0]));
    for (const key of ["n", "Space"]) await page.keyboard.press(key);
    await expect(page.getByText("The solver found 1,040.")).toBeVisible();
    await button(page, "Review").tap();
    await expect(verdict(page)).toContainText("This move cost 28 points. It popped the colour to save (red)");
    await expectFigure(page, "own", 1012);
    await expectAccessible(page);
    const download = page.waitForEvent("download");
    await button(page, "Export the board").tap();
    expect(readFileSync(await (await download).path(), "utf8")).toBe(`${ID}\n`);

    await button(page, "Watch the solver from here").tap();
    await page.getByRole("slider", { name: "Seek" }).press("End");
    await expectFigure(page, "score", 1040);
    await button(page, "Close").tap();
    await button(page, "Back").tap();
    await expectState(page, "over");
    await expect(page.getByText("The solver found 1,040.")).toBeVisible();

    for (const name of ["More", "Watch"]) await button(page, name).tap();
    await button(page, "Review").tap();
    await expectFigure(page, "best", 1040);
    await page.goBack();
    await expect(page.getByRole("slider", { name: "Seek" })).toBeVisible();
    await page.goBack();
    await expectState(page, "over");

    await open(page, "drop/records");
    await page.getByRole("button", { name: /^Review/ }).tap();
    await expectFigure(page, "best", 1040);
    await page.reload();
    await expectFigure(page, "best", 1040);
    await button(page, "Back").tap();
    await expect(page).toHaveURL(/#\/drop\/records$/);
  });

  test("keys, touch and a pad step and try moves, and a finished try or retry is the study score", async ({ page }) => {
    await openReview(page, BOTTOM_UP);
    await expectFigure(page, "best", 1040);
    await page.keyboard.press("End");
    await expect(verdict(page)).toContainText("The game ends on 1,012.");
    await page.keyboard.press("ArrowLeft");
    await expect(verdict(page)).toContainText("Move 3 of 3");

    await button(page, "Retry from here").tap();
    await expectFigure(page, "score", 8);
    for (const key of ["n", "Space"]) await page.keyboard.press(key);
    await expect(page.getByText("The solver found 1,040.")).toBeVisible();
    await button(page, "Back").tap();
    await expectFigure(page, "study", 1012);

    const pad = await gamepad(page);
    await page.getByRole("slider").focus();
    await pad.tap(PAD.left);
    await expect(verdict(page)).toContainText("Move 2 of 3");
    await button(page, "Next marked move").tap();
    await page.locator(".review-board canvas").tap();
    await expect(verdict(page)).toContainText(/Your try.*Solver's reply: 8.*No move does better/);
    await page.keyboard.press("ArrowRight");
    await expectFigure(page, "study", 1040);
    await expect.poll(async () => Object.values(await storage(page))).toContain("[1,1040]");
    expect(await finishedRuns(page)).toEqual([]);
    await button(page, "Back").tap();
    await expect(button(page, "Play")).toBeVisible();
  });

  test("keys try a group while a button has the focus, and retry in capitals", async ({ page }) => {
    await openReview(page, BOTTOM_UP);
    await button(page, "Previous move").focus();
    for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await expect(verdict(page)).toContainText("Your try");
    await page.keyboard.press("Shift+R");
    await expectState(page, "playing");
  });

  test("the search stops when the review is left, and none is shown of an unknown twist or an unplayed daily", async ({
    page,
  }) => {
    await openReview(page, botRun().run);
    await expect.poll(() => page.workers().length).toBeGreaterThan(0);
    await button(page, "Back").tap();
    await expect.poll(() => page.workers().length, { timeout: 4000 }).toBe(0);

    await openReview(page, botRun(sprintRules, { mode: "sprint", twist: "streak" }).run);
    await button(page, "Watch").tap();
    await expect(page.getByRole("slider", { name: "Seek" })).toBeVisible();
    await expect(button(page, "Review")).toHaveCount(0);

    await openReview(page, { ...botRun(sprintRules, { mode: "sprint" }, "daily-2026-03-02").run, kind: "daily" });
    await expect(button(page, "Watch")).toBeVisible();
  });
});

test.describe("the command", () => {
  const review = (...args) => spawnSync(process.execPath, ["dist/cli.js", "review", ...args], { encoding: "utf8" });

  test("every figure has a line that replays, and they fall to the run's own score", async () => {
    const { run, state } = botRun();
    const link = `https://example.org/#/drop?run=${await packRun(run)}`;
    const { best, lines, moves } = JSON.parse(review(link, "--seconds", "2", "--json").stdout);
    expect(best).toHaveLength(run.actions.length + 1);
    expect(best).toEqual(best.toSorted((a, b) => b - a));
    expect(best.at(-1)).toBe(state.score);
    expect(best[0]).toBeGreaterThan(state.score);
    const { board } = openingOf(run);
    expect(lines.map((line, made) => playMoves(board, 2, [...moves.slice(0, made), ...line]).line.score)).toEqual(best);
  });

  test("a small board is proved, which ends the search early", async () => {
    const { stdout } = review(await packRun(BOTTOM_UP), "--seconds", "3600");
    expect(stdout).toMatch(
      /^Score 1,012\. Best possible: 1,040\.\nMove 1 \(0,0; the solver plays 0,1\): This move cost 28/,
    );
  });

  test("what cannot be reviewed is refused in one line", async () => {
    const code = await packRun(botRun().run);
    for (const [source, cause] of [
      [await packRun(newRun(arcadeRules, { seed: "a", options: { mode: "arcade" } })), /a run of Bubble Blitz/],
      [`https://example.org/#/drop?run=${code.slice(0, -12)}`, /cut off/],
      [await packRun(botRun(sprintRules, { mode: "sprint", twist: "goldRush" }).run), /twist/],
      [await packRun(small(), 500), /holds no moves/],
    ]) {
      const { status, stdout, stderr } = review(source);
      expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
      expect(stderr).toMatch(/^popcade: [^\n]+\n$/);
      expect(stderr).toMatch(cause);
    }
  });
});
