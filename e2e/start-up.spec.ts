import { startPlay } from "../src/core/play.ts";
import { rules } from "../src/games/fenceline/rules/books.ts";
import german from "../src/languages/de.json" with { type: "json" };
import released from "../src/shell/data/fixtures/storage-1.json" with { type: "json" };
import {
  ARCADE_URL,
  button,
  expect,
  expectState,
  openWith,
  PHONE,
  storedSave,
  storedSettings,
  test,
} from "./support/arcade.ts";

test.use(PHONE);

/** Keeps back any script that comes after home has shown. Resolves to the function that lets it run. */
async function holdTheRest(page) {
  await page.addInitScript(() => {
    const released = new Promise((resolve) => addEventListener("release", resolve));
    const { append } = Element.prototype;
    Element.prototype.append = function (...nodes) {
      if (nodes[0].nodeName !== "SCRIPT" || !document.querySelector(".home")) append.apply(this, nodes);
      else released.then(() => append.apply(this, nodes));
    };
  });
  return () => page.evaluate(() => dispatchEvent(new Event("release")));
}

const expectBusy = (page, isBusy) => expect(page.locator("main")).toHaveAttribute("aria-busy", String(isBusy));

test("taps that come before the games are unpacked open the last one tapped, once", async ({ page }) => {
  const release = await holdTheRest(page);
  await page.goto(ARCADE_URL);
  for (const name of [/Bubble Blitz/, /Bubble Drop/, /Bubble Drop/]) await page.getByRole("link", { name }).tap();
  await expectBusy(page, true);
  await release();
  await expect(page.locator("h1")).toHaveText("Bubble Drop");
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Popcade");
});

test("a returning player's home is theirs from the first, keeps still, and takes an early key", async ({ page }) => {
  const { run } = startPlay(rules, { seed: "early", options: { firstLevel: 1 } });
  const results = Object.entries(released).filter(([key]) => key.startsWith("popcade/result/"));
  await openWith(page, "", [
    ...results,
    storedSave({ ...run, ticks: 60 }),
    storedSettings({ language: "de", scheme: "dark" }),
  ]);
  const release = await holdTheRest(page);
  const look = async () => [
    await page.locator(".daily").ariaSnapshot(),
    await page.locator("h2, .muted").allTextContents(),
    await page
      .locator("a, button")
      .evaluateAll((all) => all.map((it) => [it.ariaLabel, it.getBoundingClientRect().toJSON()])),
  ];
  await page.reload();
  await expectBusy(page, true);
  await expect(page.locator("html")).toHaveAttribute("data-scheme", "dark");
  const early = await look();
  await release();
  await expectBusy(page, false);
  await expect(page.locator(".best").first()).toBeVisible();
  expect(await look()).toEqual(early);

  await page.reload();
  await button(page, german.shell.home.continueGame.replace("{game}", "Fenceline")).press("Enter");
  await expectBusy(page, true);
  await release();
  await expectState(page, "playing");
});

test("a link to a game never shows home", async ({ page }) => {
  await page.addInitScript(() => {
    window.sawHome = false;
    const look = () => {
      window.sawHome ||= document.querySelector(".home") !== null;
    };
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
  await page.goto(`${ARCADE_URL}#/drop`);
  await expectState(page, "menu");
  expect(await page.evaluate(() => sawHome)).toBe(false);
});
