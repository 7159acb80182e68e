import { expect, test } from "@playwright/test";
import { afterSteps, popSound, SOUNDS, selectSound } from "../src/games/drop/play/sounds.ts";
import { between, onsetsOf, peakOf, pitchOf, recordSound } from "./support/audio.ts";

test("a pop rises with the size of its group", async ({ page }) => {
  let lastHz = 0;
  for (const size of [2, 3, 5, 10]) {
    const hz = pitchOf(between(await recordSound(page, popSound(size)), 0.005, 0.035), 200, 3000);
    expect(hz).toBeGreaterThan(lastHz * 1.1);
    lastHz = hz;
  }
});

test("every sound can be heard, and none leans on the limiter", async ({ page }) => {
  for (const sound of [...Object.values(SOUNDS), selectSound(2), popSound(2), popSound(900)]) {
    const peak = peakOf(await recordSound(page, sound));
    expect(peak).toBeGreaterThan(0.05);
    expect(peak).toBeLessThan(0.8);
  }
});

test("the thud of a fall comes on the step that the bubbles land", async ({ page }) => {
  expect(onsetsOf(await recordSound(page, afterSteps(12, SOUNDS.fall)))[0]).toBeCloseTo(0.2, 1);
});
