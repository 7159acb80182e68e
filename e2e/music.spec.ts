import { soundFor } from "../src/games/balloons/play/sounds.ts";
import { pop } from "../src/games/blitz/play/sounds.ts";
import { popSound } from "../src/games/drop/play/sounds.ts";
import { noteHz } from "../src/platform/sound/tone.ts";
import { expect, test } from "./support/arcade.ts";
import { between, onsetsOf, peakOf, pitchOf, recordSound } from "./support/audio.ts";
import { everyAbout, recordTrack } from "./support/music.ts";

const balloonPop = soundFor([{ type: "pop", balloon: { size: "medium" }, combo: 1 }], {});

for (const { name, file, tempo, firstNote, seconds, effect } of [
  { name: "calypso", file: "blitz/play/music", tempo: 108, firstNote: 76, seconds: 72, effect: pop(3, 1) },
  { name: "duel", file: "blitz/play/versus-music", tempo: 144, firstNote: 69, seconds: 67, effect: pop(3, 1) },
  { name: "polka", file: "balloons/play/music", tempo: 126, firstNote: 67, seconds: 77, effect: balloonPop },
  { name: "musicBox", file: "drop/play/music", tempo: 76, firstNote: 79, seconds: 76, effect: popSound(3) },
]) {
  const recordTune = (page, length, options) => recordTrack(page, `src/games/${file}.ts`, name, length, options);

  test(`${name} keeps its tempo and key, and gains a layer in danger`, async ({ page }) => {
    const beat = 60 / tempo;
    const notes = await recordTune(page, 9 * beat, { lead: "A4:1 -:31" });
    const loud = onsetsOf(notes).filter((time) => peakOf(between(notes, time, time + 0.05)) > 0.6 * peakOf(notes));
    expect(60 / ((loud.find((time) => time > 7 * beat) - loud[0]) / 8)).toBeCloseTo(tempo, 0);

    const [calm, tense] = [await recordTune(page, 4), await recordTune(page, 4, { dangerFrom: 2 })];
    expect(pitchOf(between(calm, 0.07, 0.25), 300) / noteHz(firstNote)).toBeCloseTo(1, 1);
    // Each render has its own hiss, which is all that differs before the danger.
    const added = tense.map((sample, index) => sample - calm[index]);
    const energyOf = (from, to) => between(added, from, to).reduce((sum, sample) => sum + sample * sample, 0);
    expect(energyOf(2.5, 4)).toBeGreaterThan(3 * energyOf(0.5, 2));
  });

  test(`the whole of ${name}, in danger, is audible and quieter than a small pop`, async ({ page }) => {
    const recording = await recordTune(page, seconds, { timerAt: everyAbout(seconds, () => 0.17), dangerFrom: 0 });
    for (let time = 0; time < seconds - 4; time += 4) {
      expect(peakOf(between(recording, time, time + 4))).toBeGreaterThan(0.1);
    }
    expect(peakOf(recording)).toBeLessThan(0.6);
    const DEFAULT_MUSIC_TO_EFFECTS = (70 / 90) ** 2;
    expect(peakOf(recording) * DEFAULT_MUSIC_TO_EFFECTS).toBeLessThan(peakOf(await recordSound(page, effect)));
  });
}
