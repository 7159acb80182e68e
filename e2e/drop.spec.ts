import { readFile } from "node:fs/promises";
import { playWith } from "../src/core/bot.ts";
import { act, isOver, startPlay } from "../src/core/play.ts";
import { replay } from "../src/core/replay.ts";
import { createBot } from "../src/games/drop/bot/bot.ts";
import { groupAt } from "../src/games/drop/rules/board.ts";
import { readBoardFile } from "../src/games/drop/rules/file/board-file.ts";
import { writeGameId } from "../src/games/drop/rules/file/game-id.ts";
import { openingOf } from "../src/games/drop/rules/opening.ts";
import { DEFAULT_OPTIONS } from "../src/games/drop/rules/options.ts";
import { groupsOf } from "../src/games/drop/rules/position.ts";
import { actionOf, moveOf, rules, sprintRules } from "../src/games/drop/rules/rules.ts";
import { runTask } from "../src/games/drop/solver/task.ts";
import { centreOf, fitCamera, paged, panned, zoomed } from "../src/games/drop/view/camera.ts";
import { PAD } from "../src/platform/input/controls.ts";
import {
  button,
  canvas,
  continueRun,
  expect,
  expectAccessible,
  expectState,
  finishedRuns,
  gamepad,
  LAPTOP,
  manualFrames,
  open,
  openWith,
  PHONE,
  savedRun,
  startGame,
  stat,
  storedSave,
  storedSettings,
  test,
  touchscreen,
} from "./support/arcade.ts";

const SMALL = "RRB\nYBB\nRRY";
const SMALL_ID = writeGameId(readBoardFile(SMALL));

const dealt = (options = {}) => startPlay(rules, { seed: "test", options: { ...DEFAULT_OPTIONS, ...options } });
const small = () => startPlay(rules, { seed: "test", options: { id: SMALL_ID } });
const spoken = (page) => page.locator("[aria-live=polite][aria-atomic]");
const actions = async (page) => (await savedRun(page, "drop")).actions;

/** Finds cells on the page through a twin of the view's camera. */
async function sighting(page, board) {
  const box = await canvas(page).boundingBox();
  const sight = {
    camera: fitCamera(box, board),
    at(cell) {
      const { x, y } = centreOf(sight.camera, ...cell);
      return [box.x + x, box.y + y];
    },
  };
  return sight;
}

const blackPixels = (page) =>
  canvas(page).evaluate((element) => {
    const { data } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff000000).length;
  });

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("hovering outlines a group, a click pops it, and a still board draws no frame", async ({ page }) => {
    const frames = await manualFrames(page);
    const { run, state } = dealt();
    await continueRun(page, run);
    await frames(2000);
    expect(await blackPixels(page)).toBe(0);
    const { at } = await sighting(page, state.board);
    const [group] = groupsOf(state.board).sort((a, b) => b.length - a.length);
    await page.mouse.move(...at(group[0]));
    expect(await frames(1000)).toBe(1);
    expect(await blackPixels(page)).toBeGreaterThan(1000);
    await page.mouse.click(...at(group[0]));
    expect(await frames(2000)).toBeGreaterThan(10);
    await expect(stat(page, "score")).toHaveText(`${(group.length - 2) ** 2}`);
    expect(await frames(2000)).toBe(0);
  });

  test("clicks that never wait for an animation play a whole game, whose review starts from the card's line", async ({
    page,
  }) => {
    const twin = dealt();
    playWith(twin, createBot("test"));
    await startGame(page, "drop", "test");
    const { at } = await sighting(page, twin.state.board);
    for (const action of twin.run.actions) await page.mouse.click(...at(moveOf(action)));
    await expectState(page, "over");
    expect((await finishedRuns(page))[0].actions).toEqual(twin.run.actions);

    const solvers = (await page.getByText(/^The solver found/).textContent()).replace(/\D/g, "");
    await expectAccessible(page);
    await button(page, "Review").click();
    await expect(stat(page, "own")).toHaveAttribute("data-value", `${twin.state.score}`);
    expect(Number(await stat(page, "best").getAttribute("data-value"))).toBeGreaterThanOrEqual(Number(solvers));
  });

  test("keys play by ear: every move is spoken, and undo then redo changes nothing", async ({ page }) => {
    await continueRun(page, small().run);
    for (const [key, words] of [
      ["d", "Score 0. 3 columns with 4 red, 2 yellow, 3 blue. 3 groups, the largest of 3."],
      ["ArrowUp", "red, group of 2, worth 0. Column 1, row 1."],
      ["ArrowUp", "yellow, alone. Column 1, row 2."],
      ["Space", "That bubble is alone. A group needs two or more."],
      ["c", "Column 1, from the bottom: red, yellow, red."],
      ["ArrowRight", "blue, group of 3, worth 1. Column 2, row 2."],
      ["Enter", "Popped 3 blue for 1. Score 1, 6 bubbles left. Now on red, group of 3, worth 1. Column 2, row 2."],
      ["u", /^Undone. Score 0, 9 bubbles left/],
      ["Control+z", "Nothing to undo."],
      ["Control+Shift+z", /^Popped 3 blue/],
      ["r", "Nothing to redo."],
    ]) {
      await page.keyboard.press(key);
      await expect(spoken(page)).toHaveText(words);
    }
    expect(await actions(page)).toEqual([actionOf([1, 1])]);
    await expect(page.getByRole("list", { name: "Bubbles left" }).getByRole("listitem")).toHaveText(["4", "2", "0"]);
    await expectAccessible(page);
  });

  test("a gamepad pops, undoes and redoes", async ({ page }) => {
    await continueRun(page, small().run);
    const pad = await gamepad(page);
    // A slow machine holds a button long enough to repeat it, so these are presses that end alike either way.
    for (const press of [PAD.down, PAD.confirm]) await pad.tap(press);
    expect(await actions(page)).toEqual([actionOf([0, 0])]);
    await pad.tap(PAD.back);
    await expect(button(page, "Undo")).toBeDisabled();
    await pad.tap(PAD.west);
    await expect(button(page, "Redo")).toBeDisabled();
    expect(await actions(page)).toEqual([actionOf([0, 0])]);
  });

  test("following hints clears a generated board, and the record notes them", async ({ page }) => {
    await continueRun(page, dealt({ width: 7, height: 6, colours: 6 }).run);
    while ((await finishedRuns(page)).length === 0) {
      await page.keyboard.press("h");
      await expect(spoken(page)).toHaveText(/^Hint/);
      await page.keyboard.press("Space");
    }
    for (const key of ["h", "ArrowLeft", "c"]) await page.keyboard.press(key);
    const [run] = await finishedRuns(page);
    expect(rules.status(replay(rules, run).state).ending.won).toBe(true);
    expect(run.help).toEqual(["hint"]);
  });

  test("hints go on from the last one's line after a reload", async ({ page }) => {
    // The solver is given no time, so only a line that it already knows can clear the board.
    await page.addInitScript(() => {
      Worker.prototype.postMessage = () => {};
    });
    const { run } = dealt({ width: 6, height: 5, colours: 4 });
    const { board, line } = openingOf(run);
    const { moves } = runTask({ kind: "proof", problem: { board, scoring: 2, goal: "clear" }, maxPositions: 1e6 }).line;
    expect(moves.length).not.toBe(line.length);
    await openWith(page, "drop", [storedSave(run, { hinted: moves.map(actionOf) })]);
    for (const _ of moves) {
      await page.reload();
      await button(page, "Continue").click();
      await page.keyboard.press("h");
      await expect(spoken(page)).toHaveText(/^Hint/);
      await page.keyboard.press("Space");
    }
    expect((await finishedRuns(page))[0].actions).toEqual(moves.map(actionOf));
  });

  test("a new game asks before it replaces one whose moves were all undone", async ({ page }) => {
    await continueRun(page, small().run);
    for (const key of ["n", "Space", "u", "p"]) await page.keyboard.press(key);
    for (const name of ["Menu", "Play", "Keep my game"]) await button(page, name).click();
    await expect(button(page, "Redo")).toBeEnabled();
  });

  test("a board is imported as users save it, a bad one is explained, and it exports as an ID", async ({
    page,
    context,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await open(page, "drop");
    await page.getByLabel("Custom").check();
    await expectAccessible(page);
    for (const name of ["More", "Import a board"]) await button(page, name).click();
    await page.getByRole("textbox").fill("RRB\nYB\nRRY");
    await button(page, "Open").click();
    await expect(page.getByRole("dialog").last().getByRole("alert")).toHaveText(
      "Line 2: this row has 2 cells, but the board is 3 wide.",
    );
    const buffer = Buffer.from("\uFEFFMy board\r\n\r\nr;r;b\r\ny;b;b\r\nr;r;y\r\n");
    await page.locator("dialog [type=file]").setInputFiles({ name: "board.csv", mimeType: "text/csv", buffer });
    await expectState(page, "playing");
    await button(page, "Copy the board as a game ID").click();
    await expect(spoken(page)).toHaveText(/^Copied/);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(SMALL_ID);
  });

  test("Export saves the seed's board, then a pasted one, and not one that was declined", async ({ page }) => {
    const paste = (board) =>
      page.evaluate((pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", pasted);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, board);
    async function exported() {
      await button(page, "More").click();
      const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export a board").click()]);
      await button(page, "Close").click();
      return (await readFile(await download.path(), "utf8")).trim();
    }
    await open(page, "drop?seed=test");
    expect(await exported()).toBe(writeGameId(dealt().state));
    await paste(SMALL);
    await expectState(page, "playing");
    for (const key of ["n", "Space", "p"]) await page.keyboard.press(key);
    await button(page, "Menu").click();
    expect(await exported()).toBe(SMALL_ID);

    for (const name of ["More", "Import a board"]) await button(page, name).click();
    await page.getByRole("textbox").fill("GG\nBB");
    for (const name of ["Open", "Keep my game"]) await button(page, name).click();
    await page.keyboard.press("p");
    await button(page, "Menu").click();
    expect(await exported()).toBe(SMALL_ID);
  });

  test("a Sprint from the menu has no undo or hints, and keeps its own record", async ({ page }) => {
    const twin = startPlay(sprintRules, { seed: "test", options: { mode: "sprint" } });
    playWith(twin, createBot("test"));
    await open(page, "drop?seed=test");
    await page.getByLabel("Sprint").check();
    await button(page, "Play").click();
    await page.keyboard.press("h");
    await expect(spoken(page)).toHaveText("A Sprint has no undo and no hints.");
    const { at } = await sighting(page, twin.state.board);
    for (const action of twin.run.actions) {
      await page.mouse.click(...at(moveOf(action)));
      await page.keyboard.press("u");
    }
    await expectState(page, "over");
    expect((await finishedRuns(page))[0]).toMatchObject({
      options: { mode: "sprint" },
      actions: twin.run.actions,
      help: [],
    });
    await expect(button(page, "Undo")).toHaveCount(0);
  });

  test("the menu starts and exports a board of a custom size", async ({ page }) => {
    await open(page, "drop");
    await page.getByLabel("Custom").check();
    for (const [name, value] of [
      ["Colours", "9"],
      ["Width", "4"],
      ["Height", "5"],
    ])
      await page.getByRole("slider", { name }).fill(value);
    await button(page, "More").click();
    await page.getByLabel("Purely random").check();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export a board").click()]);
    expect(readBoardFile(await readFile(await download.path(), "utf8")).board).toMatchObject({ width: 4, height: 5 });
    await button(page, "Close").click();
    await button(page, "Play").click();
    await page.keyboard.press("p");
    expect((await savedRun(page, "drop")).options).toEqual({ width: 4, height: 5, colours: 5, random: true });
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the first tap selects and the second pops, to the end and back by Undo", async ({ page }) => {
    const twin = dealt({ width: 6, height: 6, colours: 3 });
    await continueRun(page, twin.run);
    const { at } = await sighting(page, twin.state.board);
    const bot = createBot("test");
    while (!isOver(twin)) {
      const group = groupAt(twin.state.board, ...moveOf(bot(twin.state)[0]));
      await page.touchscreen.tap(...at(group[0]));
      expect(await actions(page)).toEqual(twin.run.actions);
      await page.touchscreen.tap(...at(group[1]));
      act(twin, actionOf(group[1]));
    }
    await expectState(page, "over");
    await expect(stat(page, "score")).toHaveAttribute("data-value", `${twin.state.score}`);
    await page.getByRole("dialog").getByRole("button", { name: "Undo" }).tap();
    await expectState(page, "playing");
    expect(await actions(page)).toEqual(twin.run.actions.slice(0, -1));
  });

  test("with one tap set, a tap pops, but sliding off the group or a cancelled touch does not", async ({ page }) => {
    const { run, state } = small();
    await continueRun(page, run, [storedSettings({ preferences: { drop: { taps: "one" } } })]);
    const { at } = await sighting(page, state.board);
    const touch = await touchscreen(page);
    await touch.down(...at([0, 0]));
    await touch.move(...at([1, 1]));
    await touch.up();
    await touch.down(...at([0, 0]));
    await touch.cancel();
    await page.touchscreen.tap(...at([0, 2]));
    expect(await actions(page)).toEqual([actionOf([0, 2])]);
  });

  test("a screen reader without keys plays through buttons", async ({ page }) => {
    await continueRun(page, small().run);
    for (const name of ["Previous group", "Pop"]) await button(page, name).dispatchEvent("click");
    expect(await actions(page)).toEqual([actionOf([0, 0])]);
  });

  test("a large board zooms and pans, by buttons and by fingers, and taps still land", async ({ page }) => {
    const twin = dealt({ width: 30, height: 30, colours: 2 });
    await continueRun(page, twin.run, [storedSettings({ preferences: { drop: { taps: "one" } } })]);
    const sight = await sighting(page, twin.state.board);
    const middle = { x: sight.camera.field.width / 2, y: sight.camera.field.height / 2 };
    async function popNearMiddle() {
      const away = (cell) =>
        Math.hypot(centreOf(sight.camera, ...cell).x - middle.x, centreOf(sight.camera, ...cell).y - middle.y);
      const [cell] = groupsOf(twin.state.board)
        .flat()
        .sort((a, b) => away(a) - away(b));
      await page.touchscreen.tap(...sight.at(cell));
      act(twin, actionOf(cell));
      expect(await actions(page)).toEqual(twin.run.actions);
    }

    for (let press = 0; press < 2; press++) {
      await button(page, "Zoom in").tap();
      sight.camera = zoomed(sight.camera, 1.6, middle);
    }
    await button(page, "Pan left").tap();
    sight.camera = paged(sight.camera, "left");
    await popNearMiddle();
    await expectAccessible(page);

    const touch = await touchscreen(page);
    await touch.down(250, 300);
    await touch.move(130, 360);
    await touch.up();
    sight.camera = panned(sight.camera, { x: -120, y: 60 });
    await popNearMiddle();

    await touch.down(80, 250, 0);
    await touch.down(320, 550, 1);
    await touch.move(110, 290, 1);
    await touch.up(0);
    await touch.up(1);
    await expect(button(page, "Zoom out")).toBeDisabled();
    expect(await actions(page)).toEqual(twin.run.actions);
  });
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [844, 390],
  [820, 1180],
]) {
  test(`the largest board and all its buttons fit ${width}x${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await continueRun(page, dealt({ width: 30, height: 30, colours: 9 }).run);
    const parts = await page.locator(".field > canvas, .drop-counts, .drop-tools button, .play-buttons button").all();
    const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
    for (const a of boxes) {
      expect(a.x >= 0 && a.y >= 0 && a.x + a.width <= width && a.y + a.height <= height).toBe(true);
      const touching = boxes.filter(
        (b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height,
      );
      expect(touching).toEqual([a]);
    }
  });
}

test("where no worker can run, a hint still comes from the line that is known", async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = class {
      postMessage() {
        this.onerror?.(new ErrorEvent("error"));
      }
      terminate() {}
    };
  });
  await startGame(page, "drop", "no workers");
  await page.keyboard.press("h");
  await expect(page.locator("[aria-atomic]")).toContainText("Hint:");
});
