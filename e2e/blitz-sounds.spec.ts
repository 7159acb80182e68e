import { expect, test } from "@playwright/test";
import { attack, plinks, pop, SOUNDS } from "../src/games/blitz/play/sounds.ts";
import { between, peakOf, pitchOf, recordSound } from "./support/audio.ts";

test("every sound is audible, and stays below the limiter", async ({ page }) => {
  for (const [name, sound] of Object.entries({
    ...SOUNDS,
    pop: pop(10, 5),
    attack: attack(40),
    plinks: plinks(5, 0),
  })) {
    const peak = peakOf(await recordSound(page, sound));
    expect(peak, name).toBeGreaterThan(0.03);
    expect(peak, name).toBeLessThan(0.6);
  }
});

test("a pop is a rising run, longer for a bigger group", async ({ page }) => {
  const [small, big] = [await recordSound(page, pop(3, 1)), await recordSound(page, pop(8, 1))];
  expect(big.length).toBeGreaterThan(1.5 * small.length);
  const pitches = [0, 2, 4, 6].map((note) => pitchOf(between(big, 0.005 + note * 0.045, 0.04 + note * 0.045), 300));
  expect(pitches[0] / 523.25).toBeCloseTo(1, 1);
  for (const note of [1, 2, 3]) expect(pitches[note]).toBeGreaterThan(1.15 * pitches[note - 1]);
});
