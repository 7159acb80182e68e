import { drum, melodyOf, overChords, plucked, type Section, sung, verse } from "../../../platform/sound/arranging.ts";
import { readNotes, type Track } from "../../../platform/sound/music.ts";

const [asks, answers] = verse(
  "C F C G C F",
  `E5:3 G5:3 E5:2 C5:3 D5:3 E5:2 | F5:3 A5:3 F5:2 C5:6 -:2 | E5:3 G5:3 C6:2 G5:3 E5:3 C5:2 |
   D5:3 B4:3 D5:2 G5:6 -:2 | E5:3 G5:3 E5:2 C5:3 D5:3 E5:2 | A5:3 C6:3 A5:2 F5:3 G5:3 A5:2`,
  [
    ["Dm G", "F5:3 D5:3 F5:2 A5:3 G5:3 F5:2 | D5:3 E5:3 D5:2 G4:4 -:4"],
    ["G C", "G5:3 D5:3 B4:2 D5:3 F5:3 D5:2 | C5:3 E5:3 G4:2 C5:4 -:4"],
  ],
);

const bridge: Section = {
  chords: "Am Em F C Dm Am F G",
  melody: `-:2 A4:2 C5:2 E5:4 D5:2 C5:4 | -:2 G4:2 B4:2 E5:4 D5:2 B4:4 | -:2 A4:2 C5:2 F5:4 G5:2 A5:4 |
   G5:3 E5:3 C5:2 G5:6 -:2 | -:2 D5:2 F5:2 A5:4 G5:2 F5:4 | -:2 C5:2 E5:2 A5:4 G5:2 E5:4 |
   F5:3 A5:3 C6:2 A5:3 G5:3 F5:2 | G5:3 G5:3 G5:2 B5:3 A5:3 G5:2`,
};

const TUNE = [asks, answers, bridge, answers];

/** A calypso on a marimba, in the key of the pops. Danger brings in hand drums and a restless figure. */
export const calypso = (): Track => ({
  beatsAMinute: 108,
  parts: [
    { notes: melodyOf(TUNE), voice: plucked("triangle", 0.12, 0.42) },
    { notes: overChords(TUNE, "C3:3 -:3 E3:2 G3:3 -:1 G2:3 -:1"), voice: sung("triangle", 0.075, 0.008) },
    { notes: overChords(TUNE, "-:2 G4:4 E4:4 G4:4 E4:2"), voice: plucked("sine", 0.045, 0.16) },
    { notes: readNotes("-:4 C8:8 C8:4"), voice: plucked("noise", 0.05, 0.06) },
    { notes: readNotes("G3:3 G3:3 C3:2 G3:2 G3:2 C3:4"), voice: drum(0.07), inDanger: true },
    { notes: overChords(TUNE, "C4:2 G4:2 ".repeat(4)), voice: plucked("pulse", 0.04, 0.12), inDanger: true },
  ],
});
