import { replay } from "../src/core/replay.ts";
import { packRun } from "../src/core/share-code.ts";
import { carnivalRules } from "../src/games/balloons/rules/carnival/rules.ts";
import { text } from "../src/games/balloons/text/en.ts";
import { PAD } from "../src/platform/input/controls.ts";
import {
  button,
  continueRun,
  expect,
  expectAccessible,
  expectState,
  gamepad,
  LAPTOP,
  manualFrames,
  open,
  PHONE,
  savedRun,
  stat,
  test,
} from "./support/arcade.ts";
import { almostWon, carnivalRun } from "./support/carnival.ts";

const atOffer = (fairground) => carnivalRun(fairground, ({ phase }) => phase === "offer");
const nameOf = (upgrade) => text.carnival.upgrades[upgrade].name();
const cards = (page) => page.getByRole("group", { name: "Pick a prize" }).getByRole("button");

/** Opens a fairground that begins with two offers. */
async function openOffer(page) {
  const pass = await manualFrames(page);
  await continueRun(page, atOffer("peaks"));
  await expect(cards(page)).toHaveCount(3);
  return pass;
}

/** Checks that the saved run took these slots of its offers, and nothing else. */
async function expectPicked(page, slots) {
  await expect(cards(page)).toHaveCount(0);
  await button(page, "Pause").click();
  const picks = async () =>
    (await savedRun(page, "balloons", "puzzle")).actions.flatMap((action) => (action > 80 ? action - 81 : []));
  await expect.poll(picks).toEqual(slots);
}

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("keys pick a prize, but not while they are still shooting", async ({ page }) => {
    const pass = await openOffer(page);
    for (let shot = 0; shot < 5; shot++) {
      await page.keyboard.press("Space");
      await pass(200);
    }
    await pass(400);
    await page.keyboard.press("ArrowRight");
    await expectAccessible(page);
    await page.keyboard.press("Space");
    await pass(400);
    for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await expectPicked(page, [1, 2]);
  });

  test("the mouse and the pad pick one each, and a double click picks one", async ({ page }) => {
    const pass = await openOffer(page);
    const pad = await gamepad(page);
    await pass(400);
    await cards(page).last().dblclick();
    await pass(400);
    for (const pressed of [PAD.right, PAD.confirm]) {
      await pad.down(pressed);
      await pass(50);
      await pad.up(pressed);
      await pass(50);
    }
    await expectPicked(page, [2, 1]);
  });

  test("a shared run is checked, and its replay shows the offer", async ({ page }) => {
    const run = atOffer("meadow");
    const { offer, score } = replay(carnivalRules, run).state;
    await open(page, `balloons?run=${await packRun(run)}`);
    await expect(page.locator("[data-shared-score]")).toContainText(score.toLocaleString("en"));
    await button(page, "Watch").click();
    await page.getByRole("slider", { name: "Seek" }).press("End");
    await expect(cards(page)).toContainText(offer.map(nameOf));
    await expect(cards(page).first()).toBeDisabled();
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Restart keeps the stars of a boss that has just fallen", async ({ page }) => {
    await manualFrames(page);
    await continueRun(page, almostWon("meadow"));
    for (const name of ["Pause", "Restart"]) await button(page, name).tap();
    await open(page, "balloons/carnival");
    await expect(page.getByRole("button", { name: /Daisy Meadow/ })).toHaveAccessibleName(/3 of 3 stars/);
  });

  test("a win earns stars and opens the next fairground, whose prize is picked by a tap", async ({ page }) => {
    const pass = await manualFrames(page, 10);
    await continueRun(page, almostWon("meadow"));
    await page.getByRole("timer").waitFor({ state: "detached" });
    await pass(3000);
    await expectState(page, "over");
    await expect(page.getByText("You did not lose a life.")).toBeVisible();
    await open(page, "balloons/carnival");
    await expect(page.getByRole("button", { name: /Seaside Pier/ })).toBeDisabled();
    await expect(button(page, "Endless Carnival")).toBeDisabled();
    await expectAccessible(page);
    await page.getByRole("button", { name: /Harvest Fair/ }).tap();
    await expect(cards(page)).toHaveCount(3);
    await pass(600);
    await cards(page).nth(1).tap();
    await pass(6000);
    await expect(stat(page, "lives")).toHaveText("3");
    await expectPicked(page, [1]);
  });
});
