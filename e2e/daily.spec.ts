import { spawnSync } from "node:child_process";
import { setMedals } from "../src/core/medals.ts";
import { finished } from "../src/core/steps.ts";
import {
  button,
  expect,
  expectAccessible,
  expectState,
  open,
  openWith,
  PHONE,
  savedRun,
  storedSave,
  storedSettings,
  test,
} from "./support/arcade.ts";
import { botChat } from "./support/bot-chat.ts";
import { botDay, releasedDaily, signedCode } from "./support/dailies.ts";
import { DAILY_GAMES, setupOn } from "./support/daily-games.ts";
import { blitzPlay, loseBlitz } from "./support/playing.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const DAY = "2027-03-10";
const NOON = `${DAY}T12:00Z`;
const BLITZ = "Daily Bubble Blitz";

const figure = (score) => score.toLocaleString("en");
const dialog = (page) => page.getByRole("dialog").last();
const streak = (page) => page.locator(".streak").first();

/** Returns a way to move the clock and the time zone, as a page finds them when it is looked at again. */
async function traveller(page) {
  const session = await page.context().newCDPSession(page);
  return async (moment, timezoneId = "UTC") => {
    await session.send("Emulation.setTimezoneOverride", { timezoneId });
    await page.clock.setFixedTime(new Date(moment));
    await page.evaluate(() => dispatchEvent(new Event("focus")));
  };
}

async function beginBlitz(page, action = "Play") {
  await button(page, BLITZ).click();
  await button(page, action).click();
  await expectState(page, "playing");
}

/** One shot, given up: the quickest way to a counted daily. */
async function dashOffBlitz(page) {
  await beginBlitz(page);
  await page.keyboard.press("Space");
  await button(page, "Pause").click();
  await button(page, "Restart").click();
  await expect(dialog(page)).toContainText("counts at its present score");
  await button(page, "Start new game").click();
  await expect(page.locator(".score-bar")).toContainText("Practice");
  await open(page);
}

test("a day goes from briefing to medal to the next daily, and ends on a link that verifies", async ({ page }) => {
  await (await traveller(page))(NOON);
  const rest = botDay(DAY, "me", "hard").slice(1);
  await openWith(
    page,
    "",
    rest.map(({ run }) => storedSave(run)),
  );
  const [blitz] = DAILY_GAMES;
  const { targets } = finished(setMedals(blitz.rules, setupOn(blitz, DAY), blitz.racers));
  await button(page, BLITZ).click();
  await expect(page.locator(".targets dd")).toHaveText(Object.values(targets).map(figure));
  await expectAccessible(page);
  await button(page, "Play").click();
  await expect(page.locator(".score-bar")).toContainText(`Daily 10 MarBronze at ${figure(targets.bronze)}`);
  const scores = [await loseBlitz(page), ...rest.map(({ score }) => score)];
  await expect(dialog(page)).toContainText("Daily, 10 Mar 2027");
  for (const _ of rest) {
    await button(page, "Next daily").click();
    await dialog(page).getByRole("button", { name: "Continue" }).click();
    await expectState(page, "over", { timeout: 20_000 });
  }
  await expect(dialog(page)).toHaveAccessibleName(/^(Bronze|Silver|Gold)!$/);
  await button(page, "See your day").click();
  await expect(dialog(page)).toHaveAccessibleName("Daily #434");
  await expect(dialog(page)).toContainText("1-day streak");
  await page.getByRole("textbox").fill("Zoë");
  await expectAccessible(page);
  await dialog(page).getByRole("button", { name: /^Copy/ }).first().click();
  await expect(dialog(page).getByRole("status")).toContainText("copied");
  const message = await page.evaluate(() => navigator.clipboard.readText());
  expect(message.length).toBeLessThanOrEqual(2000);
  const verified = JSON.parse(spawnSync("node", ["dist/cli.js", "verify", "--json", message]).stdout);
  expect([verified.name, verified.runs.map(({ score }) => score)]).toEqual(["Zoë", scores]);
});

test("home turns to the new daily at midnight by itself, and yesterday's stays yesterday's", async ({ page }) => {
  await page.clock.install({ time: new Date(2027, 2, 10, 23, 50) });
  await open(page);
  await dashOffBlitz(page);
  await expect(button(page, "Share results")).toBeVisible();
  await page.clock.fastForward("10:00");
  await expect(page.getByText("11 Mar 2027, until midnight")).toBeVisible();
  await expect(button(page, "Share results")).toBeHidden();
  await expect(streak(page)).toHaveText("1-day streak");
  await beginBlitz(page);
  expect(await savedRun(page, "blitz", "daily")).toMatchObject({ seed: "daily-2027-03-11", help: [] });
});

for (const [name, stops] of Object.entries({
  "a missed day, but not two": [
    ["2027-03-10T12:00Z", "UTC", "10 Mar", 3],
    ["2027-03-12T12:00Z", "UTC", "12 Mar", 4],
    ["2027-03-15T12:00Z", "UTC", "15 Mar", 1],
  ],
  "the start of daylight saving": [
    ["2027-03-11T04:30Z", "America/New_York", "10 Mar", 3],
    ["2027-03-13T04:30Z", "America/New_York", "12 Mar", 4],
    ["2027-03-14T04:59Z", "America/New_York", "13 Mar", 5],
    ["2027-03-14T05:01Z", "America/New_York", "14 Mar", 6],
    ["2027-03-15T04:01Z", "America/New_York", "15 Mar", 7],
  ],
  "a flight over the date line that skips a date": [
    ["2027-03-11T08:00Z", "Pacific/Honolulu", "10 Mar", 3],
    ["2027-03-11T18:00Z", "Pacific/Auckland", "12 Mar", 4],
  ],
  "a flight over the date line back to yesterday": [
    ["2027-03-10T12:00Z", "Pacific/Auckland", "11 Mar", 3],
    ["2027-03-10T22:00Z", "Pacific/Honolulu", "10 Mar", 4],
  ],
})) {
  test(`a released streak goes on through ${name}`, async ({ page }) => {
    const travel = await traveller(page);
    await travel("2027-03-09T12:00Z");
    await openWith(page, "", ["2027-03-08", "2027-03-09"].map(releasedDaily));
    await expect(button(page, BLITZ)).toHaveAccessibleDescription("1,234");
    for (const [moment, zone, date, length] of stops) {
      await travel(moment, zone);
      await expect(page.locator(".daily-title")).toContainText(`${date} 2027`);
      await dashOffBlitz(page);
      await expect(streak(page)).toHaveText(`${length}-day streak`);
    }
  });
}

test("a waiting released daily keeps its own date, and a past day played late earns no streak", async ({ page }) => {
  await (await traveller(page))(NOON);
  const { run } = blitzPlay({ kind: "daily", seed: "daily-2027-03-03" }, 12);
  await openWith(page, "", [storedSave(run), releasedDaily("2027-03-02")]);
  await button(page, BLITZ).click();
  await button(page, "Play").click();
  await button(page, "Keep my game").click();
  await loseBlitz(page);
  await expect(dialog(page)).toContainText("Daily, 3 Mar 2027");
  await open(page, "daily");
  await expect(button(page, "3 Mar 2027")).toHaveAccessibleDescription("Bubble Blitz");
  await expect(button(page, BLITZ)).toHaveAccessibleDescription(/^\D+$/);
  await button(page, "4 Mar 2027").click();
  await dashOffBlitz(page);
  await open(page, "daily");
  await expect(button(page, "4 Mar 2027")).toHaveAccessibleDescription("Bubble Blitz");
  await expect(page.locator(".calendar .figures")).toHaveText("Streak0Best streak2");
  await expectAccessible(page);
});

test("a daily's seed is practice, and a friend's run makes the daily practice only after asking", async ({ page }) => {
  await (await traveller(page))(NOON);
  await open(page, `blitz?seed=daily-${DAY}`);
  await expect(page.getByText("so the game is practice")).toBeVisible();
  await button(page, "Play").click();
  await button(page, "Go on").click();
  await expect(page.locator(".score-bar")).toContainText("Practice");

  await open(page, "daily/2027-03-11");
  await button(page, BLITZ).click();
  await expect(dialog(page)).toContainText("opens on its own date");
  await expect(button(page, "Play")).toBeHidden();

  await open(page, `daily?run=${await signedCode("Ann", botDay(DAY, "ann"))}`);
  await expect(dialog(page)).toContainText("added 4 runs");
  await button(page, "Done").click();
  const watch = page.getByRole("button", { name: "Watch Ann: Bubble Drop" });
  await watch.click();
  await button(page, "Not yet").click();
  await expect(button(page, "Daily Bubble Drop")).not.toHaveAccessibleDescription("Practice only");
  await watch.click();
  await button(page, "Go on").click();
  await expectState(page, "playing");
  await page.goBack();
  await page.reload();
  await button(page, "Daily Bubble Drop").click();
  await expect(button(page, "Practise")).toBeVisible();
});

test("a pasted chat gives the table of replayed scores, lists what it skipped, and keeps names as text", async ({
  page,
}) => {
  await (await traveller(page))(NOON);
  const names = ["<img src=x onerror=a()>", "Bo", "{name} $&"];
  const { text, played, brokenLinks } = await botChat(names, ["2027-03-09", DAY]);
  await open(page);
  await button(page, "Open a link, code or file").click();
  await page.getByRole("textbox").fill(text);
  await button(page, "Open").click();
  await expect(dialog(page)).toContainText("added 24 runs");
  await expect(dialog(page).getByRole("listitem")).toHaveCount(brokenLinks);
  await page.reload();
  for (const [name, [, today]] of played) {
    const row = page.locator(".standings li", { has: page.getByText(name, { exact: true }) });
    await expect(row.getByRole("button")).toHaveText(today.map(({ score }) => figure(score)));
  }
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Week" }).check();
  const days = [...played.values()].map((dailies) => dailies.flat());
  const pointsOf = (own) =>
    own.reduce((sum, { score }, at) => sum + 1 + days.filter((other) => other[at].score < score).length, 0);
  await expect(page.locator(".standings .points")).toHaveText(
    days
      .map(pointsOf)
      .sort((a, b) => b - a)
      .map((points) => `${points} points`),
  );
  await button(page, "Remove a friend").click();
  await button(page, "Remove Bo").click();
  await expect(page.locator(".standings li")).toHaveCount(2);
});

test.describe("on a phone held sideways", () => {
  test.use({ ...PHONE, viewport: { width: 844, height: 390 }, deviceScaleFactor: 1 });

  test("home does not scroll, and a first game's tip leaves the medal in view", async ({ page }) => {
    const hiddenHeight = () => page.locator(".home").evaluate((home) => home.scrollHeight - home.clientHeight);
    await (await traveller(page))(NOON);
    await open(page);
    expect(await hiddenHeight()).toBe(0);
    await dashOffBlitz(page);
    const { run } = blitzPlay();
    await openWith(page, "blitz", [storedSave(run), storedSettings({ options: { blitz: run.options } })]);
    await button(page, "Continue").click();
    await expectState(page, "over");
    await open(page);
    await expect(page.locator(".best")).toBeVisible();
    expect(await hiddenHeight()).toBe(0);
    await button(page, "Daily Fenceline").click();
    await expect(page.locator(".targets")).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
    await button(page, "Play").click();
    const [tip, remark] = await Promise.all([".lesson", ".remark"].map((part) => page.locator(part).boundingBox()));
    expect(tip.y).toBeGreaterThan(remark.y + remark.height);
  });
});
