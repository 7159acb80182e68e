import { expect, test } from "@playwright/test";
import { GO, KNOCKOUT, ROUND_LOST, ROUND_WON } from "../src/shell/play/match/sounds.ts";
import { between, peakOf, pitchOf, recordSound } from "./support/audio.ts";

test("a knockout's bell is followed by a tune that rises for a win and falls for a loss", async ({ page }) => {
  const [won, lost] = [await recordSound(page, ROUND_WON), await recordSound(page, ROUND_LOST)];
  for (const recording of [won, lost, await recordSound(page, GO), await recordSound(page, KNOCKOUT)]) {
    expect(peakOf(recording)).toBeGreaterThan(0.1);
    expect(peakOf(recording)).toBeLessThan(0.6);
  }
  const rise = (tune) => pitchOf(between(tune, 1.03, 1.12), 200) / pitchOf(between(tune, 0.7, 0.78), 200);
  expect(peakOf(between(won, 0, 0.69))).toBe(0);
  expect([rise(won), rise(lost)]).toEqual([expect.closeTo(2, 1), expect.closeTo(2 / 3, 1)]);
});
