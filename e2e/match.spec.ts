import { spawnSync } from "node:child_process";
import { fromBase64Url } from "../src/core/bytes.ts";
import { decodeMatch } from "../src/core/match/match-codec.ts";
import { act, isOver, startPlay } from "../src/core/play.ts";
import { packMatch, packRun, unpack } from "../src/core/share-code.ts";
import { createBot } from "../src/games/blitz/bot/bot.ts";
import { aimOf, isShot } from "../src/games/blitz/rules/aim.ts";
import { sprintRules } from "../src/games/blitz/rules/books.ts";
import { exchange } from "../src/games/blitz/rules/versus.ts";
import { PAD } from "../src/platform/input/controls.ts";
import {
  button,
  expect,
  expectAccessible,
  expectState,
  gamepad,
  LAPTOP,
  manualFrames,
  open,
  openWith,
  PHONE,
  storage,
  test,
  touchscreen,
} from "./support/arcade.ts";
import { botMatch, countedDown, nearlyWon, seat, untilOver } from "./support/matches.ts";
import { storedMatch } from "./support/page.ts";
import { byKeys, playRound, ROUTES } from "./support/playing.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"], viewport: { width: 800, height: 450 } });

/** A little longer than the shooter takes to reload. */
const SHOT_MS = 400;

const verify = (code) => spawnSync(process.execPath, ["dist/cli.js", "verify", code, "--json"], { encoding: "utf8" });
const fieldOf = (page, index) => seat(page, index).locator(".field > canvas");
const aimsIn = ({ actions }) => actions.filter(isShot).map(aimOf);

async function setUp(page, route, way) {
  const pass = await manualFrames(page, 10);
  await open(page, `${route}?seed=match`);
  await button(page, "Play together").click();
  await button(page, way).click();
  return pass;
}

async function start(page) {
  await button(page, "Start").click();
  await expectState(page, "playing");
  await countedDown(page);
}

/** Copies the finished match, and checks that the command line agrees with the page. */
async function expectVerified(page) {
  await button(page, "Copy link").click();
  await expect(page.locator("dialog [role=status]")).not.toBeEmpty();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  const { seats, winner, finished } = JSON.parse(verify(code).stdout);
  expect(finished).toBe(true);
  for (const [index, { score }] of seats.entries()) {
    await expect(seat(page, index).locator("[data-stat=score]")).toHaveAttribute("data-value", String(score));
  }
  expect(await page.locator(".match-result").getAttribute("data-winner")).toBe(winner === null ? null : String(winner));
  return { seats, winner, ...(await unpack(code)) };
}

test("two hands on one keyboard play versus, and a rematch keeps the tally", async ({ page }) => {
  const pass = await setUp(page, "blitz", "On this device");
  await page.keyboard.press("Enter");
  await expect(page.locator(".chair[aria-pressed=true]")).toContainText("Player 2");
  await page.getByLabel("Handicap for Player 1").selectOption("headStart");
  await expectAccessible(page);
  await start(page);
  for (const key of ["KeyA", "ArrowRight"]) await page.keyboard.down(key);
  await pass(200);
  for (const key of ["KeyA", "ArrowRight"]) await page.keyboard.up(key);
  await page.keyboard.press("Space");
  await expectAccessible(page);
  await untilOver(page, async () => {
    await page.keyboard.press("Enter");
    await pass(SHOT_MS);
  });

  await expect(page.getByRole("heading", { name: "Player 1 wins!" })).toBeVisible();
  const { match, seats } = await expectVerified(page);
  expect(seats).toMatchObject([
    { name: "Player 1", wins: 2 },
    { name: "Player 2", wins: 0 },
  ]);
  expect(match.rounds[0].map((track) => Math.sign(aimsIn(track)[0]))).toEqual([-1, 1]);
  expect(match.seats.map(({ options }) => options.handicap)).toEqual(["headStart", undefined]);
  await expect(page.locator(".tally :is(dt, dd)")).toHaveText(["Player 1", "1", "Player 2", "0"]);
  await expectAccessible(page);

  await button(page, "Rematch").click();
  await expectState(page, "playing");
  await expect(page.locator(".progress")).toHaveText("Round 1");
  await expect.poll(async () => (await waitingMatch(page)).tally).toEqual([1, 0]);
});

async function waitingMatch(page) {
  const [, stored] = Object.entries(await storage(page)).find(([key]) => key.startsWith("popcade/match/"));
  const saved = JSON.parse(stored)[1];
  return { ...saved, match: decodeMatch(fromBase64Url(saved.match)) };
}

/** Plugs in two standard pads, and returns the function that presses or lets go of a button on one. */
async function twoPads(page) {
  await page.evaluate(() => {
    const buttons = () => Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pads = [0, 1].map((index) => ({ index, mapping: "standard", buttons: buttons(), axes: [0, 0] }));
    navigator.getGamepads = () => {
      window.onPoll?.();
      return window.pads;
    };
    dispatchEvent(new Event("gamepadconnected"));
  });
  return (pad, index, pressed) =>
    page.evaluate(
      (change) => {
        window.pads[change.pad].buttons[change.index].pressed = change.pressed;
        return new Promise((resolve) => Object.assign(window, { onPoll: resolve }));
      },
      { pad, index, pressed },
    );
}

test("two pads take their seats in the order that they press, and play versus", async ({ page }) => {
  const pass = await setUp(page, "blitz", "On this device");
  const set = await twoPads(page);
  const tap = async (pad) => {
    for (const pressed of [true, false]) await set(pad, PAD.confirm, pressed);
  };
  await tap(1);
  await tap(0);
  await expect(page.locator(".chair")).toContainText(["Gamepad 2", "Gamepad 1"]);
  await tap(1);
  await expectState(page, "playing");
  await countedDown(page);
  await set(1, PAD.right, true);
  await set(0, PAD.left, true);
  await pass(200);
  await set(1, PAD.right, false);
  await set(0, PAD.left, false);
  await tap(0);
  await untilOver(page, async () => {
    await tap(1);
    await pass(SHOT_MS);
  });
  const { match, winner } = await expectVerified(page);
  expect([winner, ...match.rounds[0].map((track) => Math.sign(aimsIn(track)[0]))]).toEqual([1, 1, -1]);
});

test("keys take a seat after a click, and a pad sets a handicap and frees its seat when unplugged", async ({
  page,
}) => {
  await setUp(page, "blitz", "On this device");
  const taken = page.locator(".chair[aria-pressed=true]");
  for (const name of ["Race", "Versus"]) await page.getByRole("radio", { name }).check();
  await page.keyboard.press("Space");
  await expect(taken).toContainText(["Player 1"]);
  const pad = await gamepad(page);
  await pad.tap(PAD.confirm);
  await expect(taken).toHaveCount(2);
  await page.getByLabel("Handicap for Player 2").focus();
  await pad.tap(PAD.confirm);
  await pad.unplug();
  await expect(taken).toHaveText([/Player 1/]);
  await expect(page.getByLabel("Handicap for Player 2")).toHaveValue("headStart");
});

test("the card says so when storage refuses a win", async ({ page }) => {
  const pass = await manualFrames(page, 10);
  await openWith(page, "blitz", [storedMatch(nearlyWon())]);
  await expect(button(page, "Continue")).toHaveAccessibleDescription("Versus: you against Pip");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await button(page, "Continue").click();
  await untilOver(page, () => pass(1000));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Not saved");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test("two fingers play versus at once, face to face", async ({ page }) => {
    const pass = await setUp(page, "blitz", "On this device");
    await start(page);
    await expect(seat(page, 1)).toHaveAttribute("data-upside-down");
    const fingers = await touchscreen(page);
    const [near, far] = [await fieldOf(page, 0).boundingBox(), await fieldOf(page, 1).boundingBox()];
    expect(far.y + far.height).toBeLessThan(near.y);
    // Both point to the right of the glass, which is the far player's left.
    await untilOver(page, async () => {
      await fingers.down(near.x + 0.52 * near.width, near.y + near.height / 2, 0);
      await fingers.down(far.x + 0.7 * far.width, far.y + far.height / 2, 1);
      await fingers.up(0);
      await fingers.up(1);
      await pass(SHOT_MS);
    });
    const { match } = await expectVerified(page);
    const [nearTrack, farTrack] = match.rounds[0];
    expect([nearTrack, farTrack].map((track) => Math.sign(aimsIn(track)[0]))).toEqual([1, -1]);
    expect(nearTrack.actionTicks[0]).toBe(farTrack.actionTicks[0]);
  });

  test("a reload in mid-round resumes both seats exactly, with the rival in miniature", async ({ page }) => {
    const pass = await setUp(page, "blitz", "Against the computer");
    await start(page);
    const [own, rival] = [await fieldOf(page, 0).boundingBox(), await fieldOf(page, 1).boundingBox()];
    expect(own.width * own.height).toBeGreaterThan(8 * rival.width * rival.height);
    for (let shot = 0; shot < 4; shot++) {
      await page.touchscreen.tap(own.x + (0.2 + 0.2 * shot) * own.width, own.y + own.height / 2);
      await pass(3100);
    }
    await button(page, "Pause").click();
    const scores = await page.locator("[data-stat=score]").allTextContents();
    const { match } = await waitingMatch(page);
    expect(match.rounds[0].map(({ ticks }) => ticks > 720)).toEqual([true, true]);
    expect(match.rounds[0].map((track) => aimsIn(track).length > 1)).toEqual([true, true]);

    await open(page);
    await page.reload();
    await button(page, "Continue Bubble Blitz").click();
    await expect(page.locator("[data-stat=score]")).toHaveText(scores);
    await countedDown(page);
    await pass(100);
    // This one is not paused first.
    await page.reload();
    await button(page, "Continue").waitFor();
    const later = (await waitingMatch(page)).match;
    for (const [index, { ticks, actions }] of match.rounds[0].entries()) {
      expect(later.rounds[0][index].ticks - ticks).toBe(1);
      expect(later.rounds[0][index].actions.slice(0, actions.length)).toEqual(actions);
    }
  });
});

test("beating an opponent opens the next, for good", async ({ page }) => {
  const pass = await manualFrames(page, 10);
  await openWith(page, "blitz/computer", [storedMatch(nearlyWon())]);
  await expect(page.getByRole("radio", { name: "Mossback, locked" })).toBeDisabled();
  await expectAccessible(page);
  await button(page, "Start").click();
  await button(page, "Keep my game").click();
  await untilOver(page, () => pass(1000));
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await button(page, "Next opponent").click();
  await expect(seat(page, 1)).toContainText("Mossback");
  await page.reload();
  await expect(page.getByRole("radio", { name: "Mossback", exact: true })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Fizz, locked" })).toBeDisabled();
  expect(Object.keys(await storage(page)).filter((key) => key.startsWith("popcade/result/"))).toEqual([]);
});

for (const route of ROUTES) {
  test(`${route}: a race against the computer shows the lead, ends and is verified`, async ({ page }) => {
    const pass = await setUp(page, route, "Against the computer");
    if (route === "blitz") await page.getByRole("radio", { name: "Race" }).check();
    await page.getByRole("radio", { name: "Hard" }).check();
    await start(page);
    await playRound(route, byKeys(page), pass);
    await pass(15_000);
    const [own, rival] = await page
      .locator("[data-stat=score]")
      .evaluateAll((all) => all.map((one) => one.dataset.value));
    expect(Number(rival)).toBeGreaterThan(Number(own));
    await expect(seat(page, 0).locator("[data-lead]")).toHaveAttribute("data-lead", String(own - rival));
    await untilOver(page, () => pass(20_000));
    const { seats, winner } = await expectVerified(page);
    expect([seats[1].name, winner]).toEqual(["Hard bot", 1]);
  });
}

test("a link's Sprint takes the other seat, and reaches its own score", async ({ page }) => {
  const pass = await manualFrames(page, 10);
  const rival = startPlay(sprintRules, { seed: "rival", options: { mode: "sprint" } });
  const bot = createBot("rival");
  while (!isOver(rival)) for (const action of bot(rival.state)) act(rival, action);
  await open(page, `blitz?run=${await packRun(rival.run)}`);
  await button(page, "Race side by side").click();
  await untilOver(page, () => pass(20_000));
  const { seats } = await expectVerified(page);
  expect(seats[1]).toMatchObject({ name: "Rival", score: sprintRules.status(rival.state).score });
});

test.describe("a shared match", () => {
  test.use(LAPTOP);
  const match = botMatch(["vesper", "carom"]);

  test("opens, and replays with both seats to the result that it showed", async ({ page }) => {
    const pass = await manualFrames(page, 10);
    const code = await packMatch(match);
    const { seats, winner } = JSON.parse(verify(code).stdout);
    await open(page, `blitz?run=${code}`);
    await expect(page.getByRole("heading", { name: `${seats[winner].name} wins!` })).toBeVisible();
    await button(page, "Watch").click();
    const seek = page.getByRole("slider", { name: "Seek" });
    await seek.fill(String(match.rounds[0][0].ticks - 30));
    await pass(1000);
    await expect(page.locator("[data-verdict=knockout]")).toHaveCount(1);
    await pass(3000);
    await expect(page.locator(".progress")).toHaveText("Round 2");
    await seek.press("End");
    await pass(100);
    await expect(seat(page, winner)).toHaveAttribute("data-verdict", "winner");
    for (const [index, { score }] of seats.entries()) {
      await expect(seat(page, index).locator("[data-stat=score]")).toHaveAttribute("data-value", String(score));
    }
  });

  test("is refused, by the page and the command line, with a delivery left out", async ({ page }) => {
    const cheat = structuredClone(match);
    const track = cheat.rounds[0][1];
    const arrival = track.actions.findIndex((action) => exchange.broughtBy(action) > 0);
    for (const list of [track.actions, track.actionTicks]) list.splice(arrival, 1);
    track.sources.shift();
    const code = await packMatch(cheat);
    expect(verify(code)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("round 1, player 2") });
    await open(page, `blitz?run=${code}`);
    await expect(page.getByRole("alert")).toContainText("This match is damaged: in round 1, player 2");
  });
});
