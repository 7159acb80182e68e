import { describe, expect, test } from "vitest";
import { STEPS_A_BAR, secondsAStep } from "../platform/sound/music.ts";
import { polka } from "./balloons/play/music.ts";
import { calypso } from "./blitz/play/music.ts";
import { duel } from "./blitz/play/versus-music.ts";
import { musicBox } from "./drop/play/music.ts";

const WHITE_KEYS = [0, 2, 4, 5, 7, 9, 11];
const lengthOf = (notes) => notes.reduce((sum, { steps }) => sum + steps, 0);

describe.each(Object.entries({ calypso, duel, polka, musicBox }))("%s", (_, arrange) => {
  const track = arrange();
  const [lead] = track.parts;

  test("lasts over a minute, in whole sections, with every part in step", () => {
    expect(lengthOf(lead.notes) * secondsAStep(track)).toBeGreaterThan(60);
    expect(lengthOf(lead.notes) % (8 * STEPS_A_BAR)).toBe(0);
    for (const { notes } of track.parts) expect(lengthOf(lead.notes) % lengthOf(notes)).toBe(0);
  });

  test("has a note or a rest of its lead on every bar line", () => {
    const starts = lead.notes.map((_note, index) => lengthOf(lead.notes.slice(0, index)));
    expect(starts.filter((step) => step % STEPS_A_BAR === 0)).toHaveLength(lengthOf(lead.notes) / STEPS_A_BAR);
  });

  test("keeps to the scale of the effects", () => {
    const pitches = track.parts.flatMap(({ notes }) => notes.flatMap(({ pitch }) => pitch ?? []));
    expect(pitches.filter((pitch) => !WHITE_KEYS.includes(pitch % 12))).toEqual([]);
  });
});
