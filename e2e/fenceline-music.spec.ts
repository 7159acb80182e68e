import { soundOf } from "../src/games/fenceline/play/sounds.ts";
import { noteHz } from "../src/platform/sound/tone.ts";
import { button, expect, expectState, openWith, storedSettings, test } from "./support/arcade.ts";
import { between, levelAt, onsetsOf, peakOf, pitchOf, recordSound } from "./support/audio.ts";
import { everyAbout, recordTrack } from "./support/music.ts";

const recordLook = (page, ...rest) => recordTrack(page, "src/games/fenceline/play/music.ts", ...rest);

/** How far each note is from the nearest line of a grid that starts with the first, in seconds. */
const offGrid = (onsets, spacing) =>
  onsets.map((onset) => Math.abs(onset - onsets[0] - Math.round((onset - onsets[0]) / spacing) * spacing));

for (const { look, tempo, second, third, echo } of [
  { look: "day", tempo: 92, second: 0, third: 1 / 9, echo: true },
  { look: "night", tempo: 72, second: 0, third: 0, echo: true },
  { look: "handheld", tempo: 104, second: Math.SQRT1_2, third: 1 / 3, echo: false },
]) {
  test(`the ${look} track has its tempo, lead and echo`, async ({ page }) => {
    const beat = 60 / tempo;
    const notes = await recordLook(page, look, 9 * beat, { lead: "A4:1 -:15" });
    const [first, , last] = onsetsOf(notes).filter(
      (time) => peakOf(between(notes, time, time + 0.05)) > 0.6 * peakOf(notes),
    );
    expect(60 / ((last - first) / 8)).toBeCloseTo(tempo, 0);

    const note = between(notes, first + 0.02, first + 0.09);
    const overtone = (number) => levelAt(note, 440 * number) / levelAt(note, 440);
    expect(pitchOf(note) / 440).toBeCloseTo(1, 2);
    expect([overtone(2), overtone(3)]).toEqual([expect.closeTo(second, 1), expect.closeTo(third, 1)]);

    const afterwards = peakOf(between(notes, first + 0.7 * beat, first + beat)) / peakOf(note);
    if (echo) expect(afterwards).toBeGreaterThan(0.2);
    else expect(afterwards).toBeLessThan(0.001);
  });

  test(`the ${look} track gains a layer in danger`, async ({ page }) => {
    const [calm, tense] = [await recordLook(page, look, 4), await recordLook(page, look, 4, { dangerFrom: 2 })];
    // Each render has its own hiss, which is all that differs before the danger.
    const added = tense.map((sample, index) => sample - calm[index]);
    const energyOf = (from, to) => between(added, from, to).reduce((sum, sample) => sum + sample * sample, 0);
    expect(energyOf(2.5, 4)).toBeGreaterThan(3 * energyOf(0.5, 2));
  });

  test(`the whole ${look} track, in danger, is audible, and stays below the limiter`, async ({ page }) => {
    const recording = await recordLook(page, look, 84, { timerAt: everyAbout(84, () => 0.17), dangerFrom: 0 });
    expect(peakOf(recording)).toBeLessThan(0.6);
    for (let time = 0; time < 84; time += 4) expect(peakOf(between(recording, time, time + 4))).toBeGreaterThan(0.1);
  });
}

const EIGHTH = 30 / 104;
const EIGHTHS = "A5:1 -:1";

test("notes land on the grid though the timer is up to 100 ms late", async ({ page }) => {
  const timerAt = everyAbout(6, (count) => 0.025 + ((count * 37) % 101) / 1000);
  const onsets = onsetsOf(await recordLook(page, "handheld", 6, { lead: EIGHTHS, timerAt }));
  expect(onsets).toHaveLength(21);
  expect(Math.max(...offGrid(onsets, EIGHTH))).toBeLessThan(0.005);
});

test("after a stall it skips ahead, with no burst", async ({ page }) => {
  const timerAt = everyAbout(5, () => 0.025).filter((time) => time < 1 || time > 3);
  const recording = await recordLook(page, "handheld", 5, { lead: EIGHTHS, timerAt });
  const onsets = onsetsOf(recording);
  expect(onsets.filter((time) => time > 3)).toHaveLength(7);
  expect(Math.max(...offGrid(onsets, EIGHTH))).toBeLessThan(0.005);
  expect(peakOf(between(recording, 1.5, 3))).toBe(0);
  expect(peakOf(between(recording, 3, 5))).toBeCloseTo(peakOf(between(recording, 0, 1)), 2);
});

test("stopping silences booked notes and the echo", async ({ page }) => {
  const recording = await recordLook(page, "night", 2, { stopAt: 0.99 });
  expect(peakOf(between(recording, 0.8, 1))).toBeGreaterThan(0.05);
  expect(peakOf(between(recording, 1.15, 2))).toBeLessThan(0.001);
});

test("a bigger claim climbs higher, and no effect reaches the limiter", async ({ page }) => {
  const claim = (cells, slow) => recordSound(page, soundOf({ type: "claimed", cells, slow }));
  const [small, large] = [await claim(10, false), await claim(3000, false)];
  expect(pitchOf(between(small, 0.13, 0.23)) / noteHz(69)).toBeCloseTo(1, 1);
  expect(pitchOf(between(large, 0.42, 0.52)) / noteHz(86)).toBeCloseTo(1, 1);
  const others = ["fenceStarted", "fuseLit", "gnawed", "moleCaught", "hit", "returned", "cleared", "levelStarted"];
  const expeditions = [
    "parted",
    "crateOpened",
    "starWon",
    "shieldBroke",
    "spat",
    "signalled",
    "bossAttacked",
    "bossCrashed",
    "scorched",
  ];
  for (const type of [...others, ...expeditions]) {
    const peak = peakOf(
      await recordSound(page, soundOf({ type, extraLife: true, power: "speed", stars: 3, boss: "dragon" })),
    );
    expect(peak, type).toBeGreaterThan(0.02);
    expect(peak, type).toBeLessThan(0.6);
  }
});

async function playCountingVoices(page, volumes) {
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    window.voices = 0;
    AudioScheduledSourceNode.prototype.start = function (...times) {
      window.voices++;
      start.apply(this, times);
    };
  });
  await openWith(page, "fenceline", [storedSettings(volumes)]);
  await button(page, "Play").click();
  await expectState(page, "playing");
  return () => page.evaluate(() => window.voices);
}

test("music plays with effects off, stops on pause and comes back", async ({ page }) => {
  const voices = await playCountingVoices(page, { effectsPercent: 0 });
  await expect.poll(voices).toBeGreaterThan(3);
  await page.keyboard.press("p");
  await expectState(page, "paused");
  const atPause = await voices();
  await page.waitForTimeout(900);
  expect(await voices()).toBe(atPause);
  await button(page, "Continue").click();
  await expect.poll(voices).toBeGreaterThan(atPause);
});

test("with the music's own volume at zero, only effects play", async ({ page }) => {
  const voices = await playCountingVoices(page, { musicPercent: 0 });
  await page.waitForTimeout(900);
  expect(await voices()).toBe(0);
  await page.keyboard.press("ArrowUp");
  await expect.poll(voices).toBe(1);
});
