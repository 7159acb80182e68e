import { readFileSync } from "node:fs";
import {
  button,
  canvas,
  expect,
  expectState,
  manualFrames,
  open,
  openWith,
  savedRun,
  storedSettings,
  test,
} from "./support/arcade.ts";
import { watchShownText } from "./support/shown-text.ts";

const shellIn = (tag) => JSON.parse(readFileSync(`src/languages/${tag}.json`, "utf8")).shell;
const german = shellIn("de");

const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);

test.describe("in an Austrian browser", () => {
  test.use({ locale: "de-AT" });

  test("the first words shown are German, even those about storage", async ({ page }) => {
    const newlyShown = await watchShownText(page);
    await openWith(page, "", [["popcade/result/damaged", "?"], storedSettings({ language: "tlh" })]);
    await expect(page.getByText(german.trouble.unreadable)).toBeVisible();
    await expectLanguage(page, "de");
    const shown = (await newlyShown()).map(({ text }) => text);
    expect(shown).toContain(german.buttons.settings);
    expect(shown).not.toContain("Settings");
  });

  test("Settings overrides it at once, in mid-run and in other tabs, and for good", async ({ page, context }) => {
    const other = await context.newPage();
    await open(other);
    const pass = await manualFrames(page);
    await open(page, "blitz?seed=a");
    await button(page, german.buttons.play).click();
    await page.keyboard.press("Space");
    await pass(2000, 10);
    await button(page, german.buttons.pause).click();
    await button(page, german.buttons.settings).click();
    const picture = () => canvas(page).evaluate((element) => element.toDataURL());
    const [run, germanPicture] = [await savedRun(page, "blitz"), await picture()];
    expect(run.actions).toHaveLength(1);

    await page.getByRole("combobox").selectOption("English");
    await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
    await expectState(page, "paused");
    expect(await picture()).not.toBe(germanPicture);
    await expectLanguage(other, "en");
    await page.reload();
    await button(page, "Settings").click();
    expect(await savedRun(page, "blitz")).toEqual(run);

    await page.getByRole("combobox").selectOption("Automatic");
    await expectLanguage(page, "de");
  });
});

test("both of the page's fonts have every letter of the languages that are written in theirs", async ({ page }) => {
  const words = ["de", "es", "fr", "pt-BR"].map((tag) => readFileSync(`src/languages/${tag}.json`, "utf8")).join("");
  const letters = new Set(`${words}ж`.match(/[\p{L}¡¿«»„“”’…°]/gu));
  await open(page);
  for (const font of ["600 40px Fredoka", "40px Silkscreen"]) {
    const lacking = await page.evaluate(
      async ([own, all]) => {
        await document.fonts.load(own);
        const ruler = new OffscreenCanvas(1, 1).getContext("2d");
        const width = (letter, fallback) =>
          Object.assign(ruler, { font: `${own}, ${fallback}` }).measureText(letter).width;
        return all.filter((letter) => width(letter, "monospace") !== width(letter, "serif"));
      },
      [font, [...letters]],
    );
    // The Cyrillic letter shows that a lack is noticed.
    expect(lacking).toEqual(["ж"]);
  }
});
