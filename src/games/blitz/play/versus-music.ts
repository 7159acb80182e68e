import { drum, melodyOf, overChords, plucked, type Section, sung, verse } from "../../../platform/sound/arranging.ts";
import { readNotes, type Track } from "../../../platform/sound/music.ts";

const [asks, answers] = verse(
  "Am Am F G Am Am",
  `A4:3 A4:1 C5:2 E5:2 -:2 D5:2 C5:2 D5:2 | E5:3 A5:3 G5:2 E5:6 -:2 | F5:3 F5:1 E5:2 C5:2 -:2 A4:2 C5:2 E5:2 |
   D5:3 G5:3 D5:2 B4:6 -:2 | A4:3 A4:1 C5:2 E5:2 -:2 D5:2 C5:2 D5:2 | E5:3 A5:3 B5:2 C6:4 B5:2 A5:2`,
  [
    ["F Em", "A5:3 F5:3 C5:2 F5:2 G5:2 A5:2 F5:2 | G5:3 E5:3 B4:2 E5:6 -:2"],
    ["G Am", "B5:3 G5:3 D5:2 G5:2 A5:2 B5:2 G5:2 | A5:10 -:6"],
  ],
);

const chorus: Section = {
  chords: "F G Am Am F G C Em",
  melody: `C6:6 A5:6 F5:4 | B5:6 G5:6 D5:4 | C6:2 B5:2 A5:2 E5:2 A5:2 B5:2 C6:2 E6:2 | D6:2 C6:2 B5:2 A5:6 -:4 |
   C6:6 A5:6 C6:4 | D6:6 B5:6 G5:4 | E6:3 D6:3 C6:2 G5:3 A5:3 C6:2 | B5:8 G5:2 E5:2 D5:2 B4:2`,
};

const standOff: Section = {
  chords: "Dm Dm Am Am Dm F G Em",
  melody: `D4:2 -:4 F4:2 -:4 A4:4 | G4:2 F4:2 D4:4 -:8 | E4:2 -:4 A4:2 -:4 C5:4 | B4:2 A4:2 E4:4 -:8 |
   D5:2 -:4 F5:2 -:4 A5:4 | A5:2 G5:2 F5:2 C5:2 F5:2 G5:2 A5:4 | B4:2 D5:2 G5:2 D5:2 B4:2 D5:2 G5:2 B5:2 |
   E5:1 E5:1 -:2 G5:1 G5:1 -:2 B5:4 -:4`,
};

const TUNE = [asks, answers, chorus, standOff, answers];

/** A driving chip tune in A minor. Danger brings in an alarm of high arpeggios. */
export const duel = (): Track => ({
  beatsAMinute: 144,
  parts: [
    { notes: melodyOf(TUNE), voice: sung("pulse", 0.05, 0.004) },
    { notes: overChords(TUNE, "C3:2 C3:2 C4:2 C3:4 C3:2 C4:2 G3:2"), voice: plucked("triangle", 0.11, 0.26) },
    { notes: readNotes("C3:8 C3:8"), voice: drum(0.09) },
    { notes: readNotes("-:4 G6:8 G6:4"), voice: plucked("noise", 0.11, 0.1) },
    {
      notes: overChords(TUNE, "C6:2 G5:2 E6:2 G5:2 ".repeat(2)),
      voice: plucked("square", 0.035, 0.13),
      inDanger: true,
    },
    { notes: readNotes("-:2 C9:2"), voice: plucked("noise", 0.07, 0.05), inDanger: true },
  ],
});
