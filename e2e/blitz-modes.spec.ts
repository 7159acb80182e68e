import { playWith } from "../src/core/bot.ts";
import { fromBase64Url } from "../src/core/bytes.ts";
import { decodeMatch } from "../src/core/match/match-codec.ts";
import { act, startPlay } from "../src/core/play.ts";
import { createBot } from "../src/games/blitz/bot/bot.ts";
import { aimOf, shotAt } from "../src/games/blitz/rules/aim.ts";
import { arcadeRules, sprintRules } from "../src/games/blitz/rules/books.ts";
import { exchange } from "../src/games/blitz/rules/versus.ts";
import {
  button,
  canvas,
  continueRun,
  expect,
  expectState,
  manualFrames,
  open,
  savedRun,
  startGame,
  stat,
  storage,
  test,
} from "./support/arcade.ts";

const picture = (page) => canvas(page).evaluate((element) => element.toDataURL());

test("a Sprint starts from the menu, and ends with its fortieth shot", async ({ page }) => {
  const pass = await manualFrames(page);
  await open(page, "blitz?seed=sprint");
  await page.getByRole("radio", { name: "Sprint" }).check();
  await button(page, "Play").click();
  await page.keyboard.press("Space");
  await expect.poll(async () => (await savedRun(page, "blitz"))?.options).toEqual({ mode: "sprint" });

  const twin = startPlay(sprintRules, { seed: "sprint", options: { mode: "sprint" } });
  const bot = createBot("sprint");
  while (twin.state.shots < 39) playWith(twin, bot, twin.run.actions.length + 1);
  await page.goto("about:blank");
  await continueRun(page, twin.run);
  await page.keyboard.press("Space");
  act(twin, shotAt(0));
  await pass(4000);
  await expectState(page, "over");
  await expect(page.getByRole("dialog")).toContainText("You took all 40 shots.");
  await expect(stat(page, "score").first()).toHaveText(
    new RegExp(`^${`${twin.state.score}`.replace(/\B(?=\d{3}$)/, ",?")}$`),
  );
});

test("in versus a shot fires itself where the player aims, and one pressed too soon is kept", async ({ page }) => {
  const pass = await manualFrames(page);
  await open(page, "blitz?seed=duel");
  for (const name of ["Play together", "Against the computer", "Start"]) await button(page, name).click();
  await expectState(page, "playing");
  await expect(async () => {
    await pass(500);
    await expect(page.getByRole("timer")).toHaveCount(0, { timeout: 100 });
  }).toPass();
  await page.keyboard.down("ArrowRight");
  await pass(300);
  await page.keyboard.up("ArrowRight");
  await pass(8500);
  await page.keyboard.press("Space");
  await page.keyboard.press("Space");
  await pass(1000);
  await page.keyboard.press("p");

  await expect(async () => {
    const [, saved] = Object.entries(await storage(page)).find(([key]) => key.startsWith("popcade/match/"));
    const [[{ actions, actionTicks }]] = decodeMatch(fromBase64Url(JSON.parse(saved)[1].match)).rounds;
    const shots = actions.filter((action) => exchange.broughtBy(action) === 0);
    expect(shots).toEqual([shots[0], shots[0], shots[0]]);
    expect(aimOf(shots[0])).toBeGreaterThan(30);
    expect(actionTicks[actions.indexOf(shots[0])]).toBe(479);
  }).toPass();
});

test("the guide can be full, short or off", async ({ page }) => {
  const pass = await manualFrames(page);
  await startGame(page, "blitz", "guide");
  const pictures = [];
  for (const length of ["Short", "Off", "Full", "Short"]) {
    await page.keyboard.press("p");
    await page.getByRole("radio", { name: length }).check();
    await button(page, "Continue").click();
    await page.mouse.move(600, 200);
    await page.mouse.move(610, 200);
    await pass(200);
    pictures.push(await picture(page));
  }
  expect(pictures.map((one) => pictures.indexOf(one))).toEqual([0, 1, 2, 0]);
});

test("the next level has other scenery", async ({ page }) => {
  const twin = startPlay(arcadeRules, { seed: "scenery", options: { mode: "arcade" } });
  const bot = createBot("scenery", 0);
  const skies = new Set();
  for (const level of [1, 2]) {
    while (twin.state.level < level || twin.state.shots === 0) playWith(twin, bot, twin.run.actions.length + 1);
    await page.goto("about:blank");
    await continueRun(page, twin.run);
    await expect(stat(page, "level").first()).toHaveText(`${level}`);
    skies.add(await canvas(page).evaluate((element) => `${element.getContext("2d").getImageData(2, 2, 1, 1).data}`));
  }
  expect(skies.size).toBe(2);
});
