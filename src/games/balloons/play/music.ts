import { drum, melodyOf, overChords, plucked, type Section, sung, verse } from "../../../platform/sound/arranging.ts";
import { readNotes, type Track } from "../../../platform/sound/music.ts";

const [asks, answers] = verse(
  "C C G G C F",
  `G4:2 C5:1 D5:1 E5:2 G5:2 E5:2 C5:2 E5:4 | G5:1 A5:1 G5:1 F5:1 E5:2 G5:2 C6:4 -:4 |
   B5:2 A5:1 G5:1 F5:2 D5:2 B4:2 D5:2 F5:4 | A5:1 B5:1 A5:1 G5:1 F5:2 D5:2 G5:4 -:4 |
   E5:2 G5:1 E5:1 C5:2 E5:2 G5:2 C6:2 G5:4 | A5:2 F5:1 A5:1 C6:2 A5:2 F5:2 A5:2 C5:4`,
  [
    ["Dm G", "D5:2 F5:2 A5:2 F5:2 D5:1 E5:1 F5:1 E5:1 D5:4 | G5:2 -:2 B4:2 -:2 D5:4 -:4"],
    ["G C", "G5:1 A5:1 B5:2 G5:2 F5:2 D5:2 B4:2 G4:2 B4:2 | C5:2 -:2 G5:2 -:2 C6:2 -:6"],
  ],
);

const trio: Section = {
  chords: "F F C C Dm Am G G",
  melody: `A5:6 G5:2 F5:4 C5:4 | F5:4 A5:4 C6:6 -:2 | G5:6 F5:2 E5:4 C5:4 | E5:4 G5:4 C5:6 -:2 |
   F5:6 E5:2 D5:4 A5:4 | E5:6 D5:2 C5:4 A4:4 | B4:2 C5:2 D5:2 E5:2 F5:2 G5:2 A5:2 B5:2 |
   G5:1 A5:1 G5:1 A5:1 G5:1 A5:1 G5:2 G4:4 -:4`,
};

const TUNE = [asks, answers, trio, asks, answers];

/** A fairground organ's polka, in the key of the pops. Danger brings in the circus drums. */
export const polka = (): Track => ({
  beatsAMinute: 126,
  parts: [
    { notes: melodyOf(TUNE), voice: sung("triangle", 0.07, 0.018) },
    { notes: overChords(TUNE, "C3:2 -:2 G2:2 -:2 ".repeat(2)), voice: sung("triangle", 0.085, 0.01) },
    { notes: overChords(TUNE, "-:2 E4:4 G4:4 E4:4 G4:2"), voice: plucked("square", 0.03, 0.15) },
    { notes: readNotes("G6:2 G6:1 G6:1 G6:2 G6:2"), voice: plucked("noise", 0.13, 0.07), inDanger: true },
    { notes: readNotes("E3:4"), voice: drum(0.08), inDanger: true },
  ],
});
