import { replay } from "../src/core/replay.ts";
import { packRun } from "../src/core/share-code.ts";
import { PAD } from "../src/platform/input/controls.ts";
import {
  button,
  clearStorage,
  expect,
  expectState,
  gamepad,
  manualFrames,
  open,
  openWith,
  savedRun,
  startGame,
  stat,
  storedSettings,
  test,
} from "./support/arcade.ts";
import { blitzPlay, byKeys, byPad, playRound, ROUTES, scoreOf } from "./support/playing.ts";
import { test as roomTest, startPopcade } from "./support/rooms.ts";

const actionsOf = async (page, route) => (await savedRun(page, route)).actions;

/** Plays a seed for some rounds by the default keys, as the yardstick for other hands. */
async function actionsByKeys(page, route, pass) {
  await startGame(page, route, "hands");
  const actions = await playAndPause(page, route, byKeys(page), pass);
  expect(actions.length).toBeGreaterThan(0);
  await clearStorage(page);
  await page.reload();
  return actions;
}

async function playAndPause(page, route, hands, pass) {
  await expectState(page, "playing");
  for (let round = 0; round < 3; round++) await playRound(route, hands, pass);
  await page.keyboard.press("Escape");
  return actionsOf(page, route);
}

/** Keys of a French keyboard whose letters are not those of their positions. */
const AZERTY = {
  left: { code: "KeyQ", key: "a" },
  right: { code: "KeyW", key: "z" },
  up: { code: "KeyA", key: "q" },
  down: { code: "Quote", key: "ù" },
  act: { code: "Digit2", key: "é" },
};
const DEFAULT_CAPS = { left: "←", right: "→", up: "↑", down: "↓", act: "Space" };

for (const route of ROUTES) {
  test(`${route}: a gamepad works the menu, plays as the keys do, and pauses when it leaves`, async ({ page }) => {
    const pass = await manualFrames(page);
    const expected = await actionsByKeys(page, route, pass);
    await button(page, "Play").waitFor();
    const pad = await gamepad(page);
    await pad.tap(PAD.down);
    await expect(button(page, "Play")).toBeFocused();
    await pad.tap(PAD.confirm);
    // Held buttons repeat on the real clock, which a busy machine would make count.
    await page.evaluate(() => {
      const frozen = performance.now();
      performance.now = () => frozen;
    });
    expect(await playAndPause(page, route, byPad(pad), pass)).toEqual(expected);

    await pad.tap(PAD.start);
    await expectState(page, "playing");
    await pad.unplug();
    await expectState(page, "paused");
  });

  test(`${route}: keys remapped on an AZERTY keyboard play as the defaults do, and help names them`, async ({
    page,
  }) => {
    const pass = await manualFrames(page);
    const expected = await actionsByKeys(page, route, pass);
    const session = await page.context().newCDPSession(page);
    const send = (type) => (input) => session.send("Input.dispatchKeyEvent", { type, ...AZERTY[input] });
    const hands = { down: send("keyDown"), up: send("keyUp") };

    await button(page, "Settings").click();
    for (const [input, cap] of Object.entries(DEFAULT_CAPS)) {
      const row = page.locator(".key-settings button", { has: page.getByText(cap, { exact: true }) });
      if ((await row.count()) === 0) continue;
      await row.click();
      await page.getByText("Press a key").waitFor();
      await hands.down(input);
      await hands.up(input);
    }
    await page.reload();
    await button(page, "Play").click();
    expect(await playAndPause(page, route, hands, pass)).toEqual(expected);
    await button(page, "Help").click();
    await expect(page.locator("dialog table kbd", { hasText: "É" })).toBeVisible();
  });
}

test("a gamepad gets from the home screen through settings and back", async ({ page }) => {
  await open(page);
  const pad = await gamepad(page);
  for (const press of [PAD.down, PAD.right, PAD.confirm]) await pad.tap(press);
  await expect(page.locator("h1")).toHaveText("Balloon Blaster");
  await button(page, "Settings").focus();
  await pad.tap(PAD.confirm);
  await page.getByRole("slider", { name: "Effects" }).focus();
  for (const press of [PAD.down, PAD.left]) await pad.tap(press);
  expect(Number(await page.getByRole("slider", { name: "Music" }).inputValue())).toBeLessThan(70);
  await pad.tap(PAD.back);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await pad.tap(PAD.back);
  await expect(page.locator("h1")).toHaveText("Popcade");
});

/** Tabs on to the first control whose name matches, and presses Enter. */
async function pressByKeys(page, name) {
  const control = page.getByRole("button", { name }).or(page.getByRole("link", { name })).first();
  await control.waitFor();
  for (let tabs = 0; tabs < 60 && !(await control.evaluate((element) => element.matches(":focus"))); tabs++) {
    await page.keyboard.press("Tab");
  }
  await expect(control).toBeFocused();
  // Any sooner, the next Enter would be the second half of a double press.
  await page.keyboard.press("Enter", { delay: 300 });
}

// The tour shows the same for a pad, on every screen.
test("keys alone lead from home into each campaign, a match, a daily and the calendar", async ({ page }) => {
  const WAYS_IN = [
    [/^Bubble Blitz/, /^Puzzles/, /First Pop/],
    [/^Balloon Blaster/, /^Balloon Carnival/, /Daisy Meadow/],
    [/^Bubble Drop/, /^Lessons/, /Pyramid/],
    [/^Fenceline/, /^Expedition/, /Meadow/],
    [/^Bubble Blitz/, /^Play together/, /^Against the computer/, /^Start/],
    [/^Daily Fenceline/, /^Play$/],
  ];
  await manualFrames(page);
  for (const names of WAYS_IN) {
    await open(page);
    for (const name of names) await pressByKeys(page, name);
    await expect(page.locator("[data-state=playing]")).toBeVisible();
  }
  await open(page);
  await pressByKeys(page, /^Calendar and friends/);
  await expect(page.locator(".days")).toBeVisible();
});

roomTest("keys alone open a room, add a bot and start its match", async ({ running, newPlayer }) => {
  const page = await newPlayer((await running(startPopcade())).url);
  for (const name of [/^Bubble Drop/, /^Play together/, /^Online/, /^Easy/, /^Start/]) await pressByKeys(page, name);
  await expect(page.locator(".match")).toBeVisible();
});

test("half speed halves the ticks, and is noted on the run", async ({ page }) => {
  const pass = await manualFrames(page);
  await openWith(page, "balloons", [storedSettings({ speedPercent: 50 })]);
  await button(page, "Play").click();
  await pass(2000);
  await page.keyboard.press("p");
  // The first frame takes a step at once.
  expect(await savedRun(page, "balloons")).toMatchObject({ ticks: 1 + 60, help: ["slow"] });
});

/** Does to the page what a browser's translator does: every text becomes `<font>` elements, here in capitals. */
const translate = (page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const [index, text] of texts.entries()) {
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).append(text.data.toUpperCase());
      if (index % 2) text.replaceWith(font);
      else text.before(font);
      text.remove();
    }
  });

test("figures and labels keep changing on a page that the browser translates", async ({ page }) => {
  const play = blitzPlay();
  await manualFrames(page);
  await open(page, `blitz?run=${await packRun(play.run)}`);
  await button(page, "Watch").click();
  const { length } = play.run.actions;
  for (const position of [10, 20, length]) {
    await translate(page);
    await page.getByRole("slider").fill(String(position));
    await expect(stat(page, "score")).toHaveText(scoreOf(replay(play.rules, play.run, position)).toLocaleString("en"));
    await expect(page.locator(".transport > span")).toHaveText(`${position} / ${length}`);
  }
  await expect(stat(page, "score")).toContainText(",");
  await expect(page.locator(".score dt")).toHaveText("SCORE");
});

test("with forced colours, the chosen choice and a switch that is on stand out", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open(page, "blitz");
  await button(page, "Settings").click();
  const fill = (locator) => locator.first().evaluate((element) => getComputedStyle(element).backgroundColor);
  const plain = await fill(page.getByRole("dialog"));
  expect(await fill(page.locator("dialog .choice :checked + span"))).not.toBe(plain);
  const toggle = page.locator("dialog [type=checkbox]").first();
  await toggle.check();
  const on = await fill(toggle);
  await toggle.uncheck();
  expect([on === plain, await fill(toggle)]).toEqual([false, plain]);
});

test("a notice shows in a browser without popovers", async ({ page }) => {
  await page.addInitScript(() => {
    delete HTMLElement.prototype.showPopover;
    const { setAttribute } = Element.prototype;
    delete HTMLElement.prototype.popover;
    Element.prototype.setAttribute = function (name, value) {
      if (name !== "popover") setAttribute.call(this, name, value);
    };
  });
  await open(page);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "hello");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await expect(page.locator(".notice")).toBeInViewport({ ratio: 0.99 });
});
