import { clearStorage, expect, manualFrames, open, storage, test } from "./support/arcade.ts";
import { ROUTES } from "./support/playing.ts";
import { createInspector, SIZES } from "./support/tour/inspector.ts";
import { TOUR } from "./support/tour/tour.ts";
import { walk } from "./support/tour/visitor.ts";
import { inPseudoLanguage } from "./support/translated-page.ts";

test.use({ viewport: SIZES[0], actionTimeout: 30_000, contextOptions: { reducedMotion: "reduce" } });

async function takeStorage(page) {
  await open(page);
  const stored = await storage(page);
  await clearStorage(page);
  await page.close();
  return stored;
}

for (const [name, leg] of Object.entries(TOUR)) {
  test(`${name}: each screen is translated, accessible and fits in every language`, async ({ page, context }) => {
    test.slow();
    const { inspect, faults, media } = await createInspector(page);
    const stored = await inPseudoLanguage(page, async () => {
      try {
        await walk(page, leg, inspect);
      } finally {
        expect.soft(faults).toEqual([]);
      }
      return takeStorage(page);
    });
    expect([...media]).toEqual(expect.arrayContaining(ROUTES.includes(name) ? ["page", "canvas"] : ["page"]));
    // A room runs on the relay's clock, so it never goes the same way twice.
    if (name === "rooms") return;

    // In English throughout, the same walk stores the same bytes.
    const english = await context.newPage();
    await walk(english, leg, async () => {});
    expect(await takeStorage(english)).toEqual(stored);
    expect(stored).not.toEqual({});
  });
}

test("the inspection finds each kind of fault", async ({ page }) => {
  const { inspect, faults } = await createInspector(page);
  await manualFrames(page);
  await inPseudoLanguage(page, async () => {
    await open(page, "drop/records");
    await page.locator("main").evaluate((main) => {
      const add = (words, style) => {
        const element = main.appendChild(document.createElement("p"));
        element.append(words);
        element.style.cssText = `position: relative; width: 40px; ${style}`;
        return element;
      };
      add("Hidden away", "overflow: hidden; white-space: nowrap");
      add("Bursting", "border: 1px solid");
      add("Splintered", "overflow-wrap: anywhere");
      add("Above", "height: 0");
      add("Below", "");
      add("Gone", "left: -30px");
      // Three of the boxes that a machine shows for letters it lacks would fit.
      add("風船風", "border: 1px solid; white-space: nowrap");
      add("", "left: 100vw").className = "button";
      add("Tap", "cursor: pointer");
      add("Faint", "color: #eee; background: #fff");
      const easel = new OffscreenCanvas(20, 20).getContext("2d");
      easel.fillText("Too wide", 0, 12);
      easel.canvas.transferToImageBitmap();
      easel.fillText("Off", 0, 12);
      add("", "").appendChild(document.createElement("canvas")).getContext("2d").drawImage(easel.canvas, -10, 0);
    });
    await inspect("broken");
  });
  for (const fault of [
    "in English: Bursting",
    '320x568: ja: "Hidden away" in p is cut off by p',
    '"Bursting" in p sticks out of p',
    'splits "Splintered"',
    '"Above" in p overlaps "Below"',
    '"Gone" in p leaves the window',
    "axe: dark: color-contrast",
    'ja: "風船風" in p sticks out of p',
    "p.button is pushed out of the window",
    "beyond a pad: <p",
    '"Too wide" on canvas leaves its sprite',
    '"Off" on canvas leaves its field',
  ]) {
    expect.soft(faults.join("\n")).toContain(fault);
  }
});
