import { describe, expect, it } from "vitest";
import { readNotes, STEPS_A_BAR, secondsAStep } from "../../../platform/sound/music.ts";
import { LOOKS, lookFor } from "../view/looks.ts";
import { TRACKS } from "./music.ts";
import { TUNES } from "./tunes.ts";

const lengthOf = (notes) => notes.reduce((sum, { steps }) => sum + steps, 0);

it("reads notes", () => {
  expect(readNotes("A4:2 -:3 | C#5:11")).toEqual([
    { pitch: 69, steps: 2 },
    { pitch: undefined, steps: 3 },
    { pitch: 73, steps: 11 },
  ]);
});

it("changes the look with each level, unless one is pinned", () => {
  expect([1, 2, 3, 4].map((level) => lookFor(level, "changing"))).toEqual(["day", "night", "handheld", "day"]);
  expect([1, 2, 3].map((level) => lookFor(level, "night"))).toEqual(["night", "night", "night"]);
});

describe.each(LOOKS)("the %s tune", (look) => {
  const track = TRACKS[look]();
  const [lead, call] = track.parts;

  it("has a verse and a bridge of eight full bars", () => {
    expect(new Set(TUNES[look].map(({ called }) => called)).size).toBe(2);
    for (const { chords, melody } of TUNES[look]) {
      expect(chords.split(" ")).toHaveLength(8);
      expect(melody.split("|").map((bar) => lengthOf(readNotes(bar)))).toEqual(Array(8).fill(STEPS_A_BAR));
    }
  });

  it("lasts over a minute, with every part in step", () => {
    expect(lengthOf(lead.notes) * secondsAStep(track)).toBeGreaterThan(60);
    for (const { notes } of track.parts) expect(lengthOf(lead.notes) % lengthOf(notes)).toBe(0);
  });

  it("opens with a falling major third", () => {
    expect(call.notes[0].pitch - call.notes[1].pitch).toBe(4);
  });
});
