import { join } from "node:path";
import { type Page, test, type ViewportSize } from "@playwright/test";
import { readTranslations } from "../../../scripts/languages/sources.ts";
import { violationsIn } from "../axe.ts";
import { PSEUDO_TAG } from "../pseudo-language.ts";
import { ignoringShownText, watchShownText } from "../shown-text.ts";
import { misfitsIn, resize, speak, watchMisfits } from "./misfits.ts";
import { beyondPad } from "./pad-reach.ts";
import { standInForSystemFonts } from "./stand-in-font.ts";
import type { Inspect } from "./visitor.ts";

const TAGS = ["en", ...readTranslations().keys()];

/** The lowest screen and the narrowest, where words run out of room first. */
const { TOUR_SIZES = "844x390,320x568", TOUR_PICTURES } = process.env;
const ALL_SIZES = "844x390,320x568,390x844,820x1180,1440x900";

/** The tour is walked at the first. */
export const SIZES: ViewportSize[] = (TOUR_SIZES === "all" ? ALL_SIZES : TOUR_SIZES).split(",").map((size) => {
  const [width, height] = size.split("x").map(Number);
  return { width, height };
});

const LOOKS = {
  dark: { colorScheme: "dark", contrast: "no-preference" },
  "high contrast": { colorScheme: "dark", contrast: "more" },
} as const;
const USUAL_LOOK = { colorScheme: "light", contrast: "no-preference" } as const;

/** The name, codes and IDs, an address, a command, a pad's shoulder or stick, and a key with one letter on it. */
const NOT_LANGUAGE =
  /Popcade|pop1\.[\w.-]+|\d+x\d+c\ds\d:|\b[A-Z\d]{4}[ -][A-Z\d]{4}\b|http:\S+|(npx )?popcade --.*|\b[LR][BT3]\b|(?<!\p{L})[A-Z](?!\p{L})/gu;

const hasEnglish = (text: string): boolean => /[a-z]/i.test(text.replace(NOT_LANGUAGE, ""));

/** What the topmost screen or dialog says, less its figures, and the classes that colour it. */
const outline = (page: Page): Promise<{ words: string; classes: string[] }> =>
  page.evaluate(() => {
    const top = [...document.querySelectorAll("main, dialog[open]")].at(-1);
    const notice = document.querySelector(".notice")?.textContent;
    const classes = [top, ...top.querySelectorAll("[class]")].flatMap(({ classList }) => [...classList]);
    return { words: `${top.textContent} ${notice}`.replace(/\d/g, "0"), classes };
  });

async function contrastInOtherLooks(page: Page): Promise<string[]> {
  const found = [];
  for (const [name, look] of Object.entries(LOOKS)) {
    await page.emulateMedia(look);
    await page.waitForFunction(
      (isHigh) => document.documentElement.matches(`[data-scheme=dark]${isHigh ? "[data-contrast=high]" : ""}`),
      look.contrast === "more",
      { polling: 10 },
    );
    for (const violation of await violationsIn(page, ["color-contrast"])) found.push(`${name}: ${violation}`);
  }
  await page.emulateMedia(USUAL_LOOK);
  return found;
}

async function takePictures(page: Page, folder: string, name: string): Promise<void> {
  for (const tag of TAGS) {
    await speak(page, tag);
    await page.screenshot({ path: join(folder, tag, `${test.info().title.split(":")[0]} ${name}.png`) });
  }
  await speak(page, PSEUDO_TAG);
}

export interface Inspector {
  inspect: Inspect;
  /** Each is told once, with the first screen that has it. */
  faults: string[];
  /** Where words were found at all: on the page, on canvas. */
  media: Set<string>;
}

/** Makes every check at each stop, so that the tour is walked only once. Call it before the page opens. */
export async function createInspector(page: Page): Promise<Inspector> {
  const newlyShown = await watchShownText(page);
  await watchMisfits(page);
  if (!TOUR_PICTURES) await standInForSystemFonts(page);
  const faults: string[] = [];
  const media = new Set<string>();
  const seen = new Set<string>();
  const isNew = (part: string): boolean => seen.size < seen.add(part).size;
  let stops = 0;

  async function inspect(screen: string): Promise<void> {
    const note = (check: string, found: string[]) => {
      for (const fault of found.map((one) => `${check}: ${one}`).filter(isNew)) faults.push(`${screen}, ${fault}`);
    };
    const shown = await newlyShown();
    for (const { medium } of shown) media.add(medium);
    note("in English", shown.map(({ text }) => text).filter(hasEnglish));

    const { words, classes } = await outline(page);
    const hasNewParts = classes.filter(isNew).length > 0;
    if (!isNew(words) && !hasNewParts && !shown.some(({ medium }) => medium === "canvas")) return;
    stops++;

    await ignoringShownText(page, async () => {
      note("axe", await violationsIn(page));
      if (hasNewParts) note("axe", await contrastInOtherLooks(page));
      for (const size of SIZES) {
        const sizeName = `${size.width}x${size.height}`;
        if (size !== SIZES[0]) await resize(page, size);
        note(sizeName, await misfitsIn(page, TAGS));
        if (TOUR_PICTURES) await takePictures(page, join(TOUR_PICTURES, sizeName), `${stops} ${screen}`);
      }
      await resize(page, SIZES[0]);
      note("beyond a pad", await beyondPad(page));
    });
  }

  return { inspect, faults, media };
}
