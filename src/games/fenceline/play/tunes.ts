import { type Section, verse } from "../../../platform/sound/arranging.ts";
import type { Look } from "../view/looks.ts";

export interface CalledSection extends Section {
  /** Whether the whistled call opens its first and fifth bars. The melody waits for it, then answers. */
  called: boolean;
}

const calledVerse = (...parts: Parameters<typeof verse>): CalledSection[] =>
  verse(...parts).map((section) => ({ ...section, called: true }));

const [dayAsks, dayAnswers] = calledVerse(
  "G G C G Em C",
  `-:8 D4:2 E4:2 G4:2 A4:2 | B4:3 G4:3 B4:2 D5:6 -:2 | E5:3 C5:3 E5:2 G5:2 E5:2 D5:2 C5:2 |
   B4:3 D5:1 B4:2 A4:2 G4:6 -:2 | -:8 E4:2 G4:2 A4:2 B4:2 | C5:3 B4:1 C5:2 E5:2 D5:2 C5:2 B4:2 G4:2`,
  [
    ["Am D", "A4:3 B4:1 C5:2 E5:2 C5:4 B4:2 G4:2 | A4:10 -:6"],
    ["D G", "A4:3 B4:1 C5:2 A4:2 D5:4 F#4:4 | G4:10 -:6"],
  ],
);

const dayBridge: CalledSection = {
  chords: "C D Bm Em C G Am D",
  melody: `E5:6 D5:2 E5:2 G5:4 E5:2 | F#5:3 D5:5 -:2 A4:2 D5:2 E5:2 | F#5:6 E5:2 D5:2 B4:4 D5:2 |
   E5:3 B4:5 -:4 G4:2 B4:2 | E5:3 C5:3 G4:2 C5:2 D5:2 E5:4 | D5:3 B4:3 G4:2 B4:2 C5:2 D5:4 |
   C5:2 B4:2 A4:2 E4:2 A4:2 B4:2 C5:2 E5:2 | D5:8 C5:2 B4:2 A4:4`,
  called: false,
};

const [nightAsks, nightAnswers] = calledVerse(
  "Am F C G Am F",
  `-:10 A4:2 B4:2 C5:2 | A5:4 F5:6 E5:2 C5:4 | E5:6 D5:2 C5:4 G4:4 | B4:4 D5:8 -:4 |
   -:10 C5:2 D5:2 E5:2 | A5:4 F5:4 G5:2 A5:2 C6:4`,
  [
    ["Dm E", "A5:6 F5:2 E5:4 D5:4 | E5:8 B4:4 G#4:4"],
    ["E Am", "B5:4 G#5:4 E5:4 B4:4 | A4:12 -:4"],
  ],
);

const nightBridge: CalledSection = {
  chords: "F G Em Am Dm G C E",
  melody: `C5:2 F5:2 A5:8 G5:2 F5:2 | B5:4 G5:8 D5:4 | B4:2 E5:2 G5:8 F5:2 E5:2 | E5:4 C5:8 -:4 |
   D5:2 F5:2 A5:4 G5:2 F5:2 E5:2 D5:2 | B4:4 D5:4 G5:6 F5:2 | E5:4 C5:4 G5:4 E5:4 | G#5:4 E5:8 -:4`,
  called: false,
};

const [handheldAsks, handheldAnswers] = calledVerse(
  "D D G A D Bm",
  `-:8 A4:1 B4:1 D5:2 E5:2 F#5:2 | A5:2 -:1 F#5:2 -:1 D5:2 E5:1 F#5:1 E5:2 D5:2 A4:2 |
   B5:2 G5:4 B4:2 D5:2 G5:2 F#5:1 G5:1 A5:2 | E5:3 C#5:3 A4:2 E5:4 -:4 |
   -:8 D5:1 E5:1 F#5:2 G5:2 A5:2 | B5:2 -:1 F#5:2 -:1 D5:2 B4:2 D5:2 F#5:2 B5:2`,
  [
    ["Em A", "G5:2 F#5:1 E5:1 B4:2 E5:2 G5:2 B5:2 A5:2 G5:2 | A5:3 E5:3 C#5:2 A4:4 -:4"],
    ["A D", "A5:2 G5:1 F#5:1 E5:2 A4:2 C#5:2 E5:2 G5:2 E5:2 | F#5:2 D5:6 -:2 D5:1 -:1 D5:2 -:2"],
  ],
);

const handheldBridge: CalledSection = {
  chords: "Bm G D A Bm G C A",
  melody: `B4:1 -:1 B4:1 -:1 D5:2 F#5:4 E5:2 D5:2 F#5:2 | B5:2 G5:6 -:2 G5:1 A5:1 B5:2 G5:2 |
   A4:1 -:1 A4:1 -:1 D5:2 F#5:4 G5:2 A5:2 F#5:2 | C#6:2 A5:6 -:2 E5:1 F#5:1 E5:2 C#5:2 |
   B4:1 -:1 B4:1 -:1 D5:2 F#5:4 E5:2 D5:2 F#5:2 | B5:2 G5:4 D5:2 G5:2 A5:2 B5:4 |
   C6:3 G5:3 E5:2 C5:2 E5:2 G5:2 C6:2 | C#6:3 A5:3 E5:2 G5:2 F#5:2 E5:2 C#5:2`,
  called: false,
};

export const TUNES: Readonly<Record<Look, readonly CalledSection[]>> = {
  day: [dayAsks, dayAnswers, dayBridge, dayAnswers],
  night: [nightAsks, nightBridge, nightAnswers],
  handheld: [handheldAsks, handheldAnswers, handheldBridge, handheldAnswers],
};
