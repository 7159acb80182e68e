import { expect, test } from "@playwright/test";
import { soundFor as carnivalSoundFor } from "../src/games/balloons/play/carnival/sounds.ts";
import { soundFor } from "../src/games/balloons/play/sounds.ts";
import { rules } from "../src/games/balloons/rules/rules.ts";
import { POWERS } from "../src/games/balloons/rules/tuning.ts";
import { between, peakOf, pitchOf, recordSound } from "./support/audio.ts";

const state = rules.start({ version: 1, seed: "sound", options: { difficulty: "medium" } });
const pop = (combo) => ({ type: "pop", balloon: { size: "medium" }, combo });
const caught = (power) => ({ type: "catch", gift: { power } });

const EVENTS = [
  pop(1),
  { type: "gear", gear: 4 },
  { type: "comboTier", multiplier: 2 },
  { type: "expire", power: "tri" },
  ...["shot", "level", "milestone", "danger", "gift", "over"].map((type) => ({ type })),
  ...["nothing", "shield", "life"].map((cost) => ({ type: "escape", cost })),
  ...POWERS.map(caught),
];

test("every event has a sound of its own, audible and clear of the limiter's ceiling", async ({ page }) => {
  const sounds = EVENTS.map((event) => soundFor([event], state));
  expect(new Set(sounds.map((sound) => JSON.stringify(sound))).size).toBe(EVENTS.length);
  for (const [index, sound] of sounds.entries()) {
    const peak = peakOf(await recordSound(page, sound));
    expect(peak, JSON.stringify(EVENTS[index])).toBeGreaterThan(0.04);
    expect(peak, JSON.stringify(EVENTS[index])).toBeLessThan(0.8);
  }
});

const CARNIVAL_EVENTS = [
  ...["glance", "blast", "flight", "gust", "act", "cleared", "stage", "bossDown", "offer"].map((type) => ({ type })),
  { type: "hit", balloon: { health: 2, fullHealth: 3 } },
  { type: "pop", balloon: { kind: "golden", radius: 21 }, combo: 1 },
  ...["water", "pie"].flatMap((missile) => [
    { type: "signal", missile },
    { type: "strike", strike: { missile }, cost: "nothing" },
  ]),
  { type: "strike", strike: { missile: "water" }, cost: "stun" },
];

test("the carnival's events are audible, and eight of one at once do not clip", async ({ page }) => {
  for (const event of CARNIVAL_EVENTS) {
    expect(peakOf(await recordSound(page, carnivalSoundFor([event]))), JSON.stringify(event)).toBeGreaterThan(0.04);
    expect(peakOf(await recordSound(page, carnivalSoundFor(Array(8).fill(event))))).toBeLessThan(0.95);
  }
});

test("pops climb in pitch with the combo", async ({ page }) => {
  for (const [combo, hz] of [
    [1, 261.6],
    [5, 440],
    [10, 1046.5],
  ]) {
    const recording = await recordSound(page, soundFor([pop(combo)], state));
    expect(pitchOf(between(recording, 0.03, 0.15), 200, 1200) / hz).toBeCloseTo(1, 1.5);
  }
});

test("a Bomb among thirty balloons takes few voices and does not clip", async ({ page }) => {
  const sound = soundFor([caught("bomb"), ...Array.from({ length: 30 }, (_, index) => pop(index + 1))], state);
  expect(sound.length).toBeLessThan(16);
  expect(peakOf(await recordSound(page, sound))).toBeLessThan(0.95);
});
