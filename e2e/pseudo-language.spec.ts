import { clearStorage, expect, open, storage, test } from "./support/arcade.ts";
import { ROUTES } from "./support/playing.ts";
import { watchShownText } from "./support/shown-text.ts";
import { TOUR } from "./support/tour/tour.ts";
import { walk } from "./support/tour/visitor.ts";
import { inPseudoLanguage } from "./support/translated-page.ts";

/** The name, a code, a pad's shoulder or stick, and a key or button with one letter on it. */
const NOT_LANGUAGE = /Popcade|pop1\.[\w.-]+|\b[LR][BT3]\b|(?<!\p{L})[A-Z](?!\p{L})/gu;

const hasEnglish = (text) => /[a-z]/i.test(text.replace(NOT_LANGUAGE, ""));

async function walkAndRead(page, leg) {
  const newlyShown = await watchShownText(page);
  const english = [];
  await walk(page, leg, async (screen) => {
    for (const { medium, text } of await newlyShown()) if (hasEnglish(text)) english.push({ screen, medium, text });
  });
  await open(page);
  const stored = await storage(page);
  await clearStorage(page);
  await page.close();
  return { english, stored };
}

for (const [name, leg] of Object.entries(TOUR)) {
  test(`${name}: a pseudo-language shows no English, and stores the same bytes`, async ({ page, context }) => {
    const translated = await inPseudoLanguage(page, () => walkAndRead(page, leg));
    expect.soft(translated.english).toEqual([]);

    const original = await walkAndRead(await context.newPage(), leg);
    expect(translated.stored).toEqual(original.stored);
    // The same search, in English, shows that it can find something.
    expect(Object.keys(original.stored)).not.toEqual([]);
    expect(original.english.map(({ medium }) => medium)).toEqual(
      expect.arrayContaining(ROUTES.includes(name) ? ["page", "canvas"] : ["page"]),
    );
  });
}
