import { playWith } from "../src/core/bot.ts";
import { ruleBookFor } from "../src/core/modes.ts";
import { act, isOver, startPlay } from "../src/core/play.ts";
import { replay } from "../src/core/replay.ts";
import { createBot } from "../src/games/blitz/bot/bot.ts";
import { aimOf, MAX_AIM, SWAP, shotAt } from "../src/games/blitz/rules/aim.ts";
import { arcadeRules, books } from "../src/games/blitz/rules/books.ts";
import { layOut } from "../src/games/blitz/view/layout.ts";
import {
  button,
  canvas,
  continueRun,
  expect,
  expectAccessible,
  expectState,
  finishedRuns,
  LAPTOP,
  manualFrames,
  open,
  PHONE,
  savedRun,
  startGame,
  stat,
  test,
  touchscreen,
} from "./support/arcade.ts";

const SEED = "browser";
const newTwin = (options = { mode: "arcade" }) =>
  startPlay(ruleBookFor(books, { game: "blitz", options }), { seed: SEED, options });
const actions = async (page) => (await savedRun(page, "blitz"))?.actions ?? [];
const picture = (page) => canvas(page).evaluate((element) => element.toDataURL());

/** Where things are on the page, in CSS pixels. */
async function locate(page) {
  const box = await canvas(page).boundingBox();
  const { field, origin, shooter, next, wellWidth, groundY } = layOut(newTwin().state.board, box);
  const scale = box.width / field.width;
  const at = (x, y) => [box.x + (origin.x + x) * scale, box.y + (origin.y + y) * scale];
  const towards = (aim, reach = 9) => {
    const angle = (aim * Math.PI) / 1800;
    return at(shooter.x + reach * Math.sin(angle), shooter.y - reach * Math.cos(angle));
  };
  return { towards, next: at(next.x, next.y), width: wellWidth * scale, height: groundY * scale };
}

async function expectEnding(page, twin, pass) {
  await pass(4000);
  await expectState(page, "over");
  await expect(page.getByRole("dialog")).toContainText("The bubbles crossed the line.");
  await expect(stat(page, "score").first()).toHaveAttribute("data-value", `${twin.state.score}`);
  expect((await finishedRuns(page)).map((run) => run.actions)).toEqual([twin.run.actions]);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the well fills the screen, and a game plays to its end by touch", async ({ page }) => {
    const pass = await manualFrames(page);
    await startGame(page, "blitz", SEED);
    const { towards, next, width, height } = await locate(page);
    expect(width).toBeGreaterThan(0.9 * 390);
    expect(height).toBeGreaterThan(0.6 * 844);

    const finger = await touchscreen(page);
    const twin = newTwin();
    await finger.down(...next);
    await finger.up();
    act(twin, SWAP);
    for (let shot = 0; !isOver(twin); shot++) {
      const aim = [-40, 0, 50][shot % 3];
      await finger.down(...towards(600));
      await finger.move(...towards(aim, 20));
      await finger.up();
      act(twin, shotAt(aim));
      await pass(100);
    }
    await expectEnding(page, twin, pass);
  });

  test("a drag back below the launcher, a cancelled touch and a second finger do not shoot", async ({ page }) => {
    await startGame(page, "blitz", SEED);
    const { towards } = await locate(page);
    const finger = await touchscreen(page);
    await finger.down(...towards(0));
    await finger.move(...towards(1800, 3));
    await finger.up();
    await finger.down(...towards(0));
    await finger.cancel();
    await finger.down(...towards(-200));
    await finger.down(...towards(300), 1);
    await finger.up(1);
    await finger.up();
    await expect.poll(() => actions(page)).toEqual([shotAt(-200)]);
  });

  test("the launcher stays in reach when the screen rotates, and the board grows with it", async ({ page }) => {
    await startGame(page, "blitz", SEED);
    const finger = await touchscreen(page);
    const sizes = [
      { width: 844, height: 390 },
      { width: 320, height: 568 },
      { width: 820, height: 1180 },
    ];
    for (const [turn, size] of sizes.entries()) {
      const before = await canvas(page).boundingBox();
      await page.setViewportSize(size);
      await expect.poll(async () => (await canvas(page).boundingBox()).width).not.toBe(before.width);
      await expect(canvas(page)).toBeInViewport({ ratio: 0.99 });
      const { towards, height } = await locate(page);
      expect(height).toBeGreaterThan(0.7 * size.height);
      await finger.down(...towards(250));
      await finger.up();
      await expect.poll(async () => aimOf((await actions(page))[turn])).toBeCloseTo(250, -1);
    }
  });
});

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("a press while the level's last bubble flies brings in the new board, and the next one shoots", async ({
    page,
  }) => {
    const twin = newTwin();
    const bot = createBot(SEED);
    while (twin.state.level === 1) playWith(twin, bot, twin.run.actions.length + 1);
    const { length } = twin.run.actions;
    await manualFrames(page);
    await continueRun(page, replay(arcadeRules, twin.run, length - 1).run);
    await page.mouse.click(...(await locate(page)).towards(aimOf(twin.run.actions.at(-1))));
    await page.keyboard.press("Space");
    expect(await actions(page)).toHaveLength(length);
    await page.keyboard.press("Space");
    expect(await actions(page)).toHaveLength(length + 1);
  });

  test("a game plays to its end by keys, and a tap turns the aim by one step", async ({ page }) => {
    const pass = await manualFrames(page);
    await startGame(page, "blitz", SEED);
    const twin = newTwin();
    await page.keyboard.press("ArrowUp");
    act(twin, SWAP);
    for (let aim = 1; !isOver(twin); aim++) {
      await page.keyboard.press("ArrowRight");
      await pass(100);
      await page.keyboard.press("Space");
      act(twin, shotAt(aim));
    }
    await page.keyboard.press("Space");
    await expectEnding(page, twin, pass);
  });

  test("a held key turns slowly at first, and stops at the limit", async ({ page }) => {
    const pass = await manualFrames(page);
    await startGame(page, "blitz", SEED);
    await page.keyboard.down("ArrowLeft");
    for (const heldMs of [100, 1400]) {
      await pass(heldMs);
      await page.keyboard.press("Space");
    }
    const [early, late] = (await actions(page)).map(aimOf);
    expect(early).toBeLessThan(0);
    expect(early).toBeGreaterThan(-20);
    expect(late).toBe(-MAX_AIM);
  });

  test("aiming below and to the right keeps the aim on the right", async ({ page }) => {
    await startGame(page, "blitz", SEED);
    const { towards } = await locate(page);
    await page.mouse.move(...towards(700));
    await page.mouse.move(...towards(1000));
    await page.keyboard.press("Space");
    expect(await actions(page)).toEqual([shotAt(MAX_AIM)]);
  });

  test("a release outside ends the aim, a press in flight counts, a right click does not", async ({ page }) => {
    await manualFrames(page);
    await startGame(page, "blitz", SEED);
    const { towards } = await locate(page);
    await page.mouse.click(...towards(0), { button: "right" });
    expect(await actions(page)).toEqual([]);
    await page.mouse.down();
    await page.mouse.move(...towards(0, 40));
    await page.mouse.up();
    // No frame has passed, so that bubble is still in the air.
    await page.mouse.click(...towards(-300));
    expect(await actions(page)).toEqual([shotAt(0), shotAt(-300)]);
  });
});

test("the same gestures give the same score at 30, 60 and 144 frames a second", async ({ context }) => {
  const aims = [-620, 150, 700, -90, 410, -330, 20, 560, -750, 260];
  const twin = newTwin();
  for (const aim of aims) act(twin, shotAt(aim));
  expect(twin.state.score).toBeGreaterThan(0);

  for (const rate of [30, 60, 144]) {
    const page = await context.newPage();
    const pass = await manualFrames(page, rate);
    await continueRun(page, { ...newTwin().run, id: `at-${rate}` });
    const { towards } = await locate(page);
    for (const [shot, aim] of aims.entries()) {
      await page.mouse.click(...towards(aim));
      await pass(shot % 2 ? 150 : 700);
    }
    await pass(2000);
    await expect(stat(page, "score")).toHaveAttribute("data-value", `${twin.state.score}`);
    expect(replay(arcadeRules, await savedRun(page, "blitz")).state).toEqual(twin.state);
    await page.close();
  }
});

test("no frame is drawn once the board is still, and the picture is that of a fresh load", async ({ page }) => {
  const pass = await manualFrames(page);
  await startGame(page, "blitz", SEED);
  for (let shot = 0; shot < 3; shot++) {
    await page.keyboard.press("Space");
    expect(await pass(300)).toBeGreaterThan(15);
  }
  await pass(3000);
  expect(await pass(1000)).toBe(0);

  const played = await picture(page);
  await page.reload();
  await button(page, "Continue").press("Enter");
  await expectState(page, "playing");
  await pass(100);
  expect((await picture(page)) === played).toBe(true);
});

test("with reduced motion, nothing moves after a bubble has landed", async ({ page }) => {
  const framesOfAShot = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await continueRun(page, { ...newTwin({ mode: "puzzle", rows: ["01234567"] }).run, kind: "puzzle" });
    await page.keyboard.press("Space");
    return pass(2000);
  };
  const pass = await manualFrames(page);
  // The flight is 24 radii long, at two thirds of a radius a frame.
  expect(await framesOfAShot("reduce")).toBeLessThanOrEqual(37);
  expect(await framesOfAShot("no-preference")).toBeGreaterThan(50);
});

test("the menu starts Classic, and it and the help are accessible", async ({ page }) => {
  await open(page, "blitz");
  await page.getByRole("radio", { name: "Classic" }).check();
  await expectAccessible(page);
  await page.getByRole("button", { name: /help|how to play/i }).click();
  await expect(page.getByText("for 12 points each")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(page, "Play").click();
  await expectState(page, "playing");
  await page.keyboard.press("Space");
  expect((await savedRun(page, "blitz")).options).toEqual({ mode: "classic" });
});
