import { drum, melodyOf, overChords, plucked, type Section, sung, verse } from "../../../platform/sound/arranging.ts";
import { readNotes, type Track } from "../../../platform/sound/music.ts";
import type { Board } from "../rules/board.ts";
import { bubblesLeft, groupsOf } from "../rules/position.ts";

const [asks, answers] = verse(
  "C Em F C Am Em",
  "G5:6 E5:2 D5:4 E5:4 | B4:12 -:4 | A5:6 G5:2 F5:4 C5:4 | E5:12 -:4 | C6:6 B5:2 A5:4 E5:4 | G5:8 E5:4 B4:4",
  [
    ["F G", "A4:4 C5:4 F5:4 E5:4 | D5:12 -:4"],
    ["G C", "D5:4 G5:4 F5:4 D5:4 | C5:12 -:4"],
  ],
);

const bridge: Section = {
  chords: "F G Em Am Dm Em F G",
  melody: `-:4 C5:2 F5:2 A5:8 | -:4 D5:2 G5:2 B5:8 | G5:4 B5:4 E6:6 D6:2 | C6:8 A5:4 -:4 |
   -:4 F5:2 A5:2 D6:6 C6:2 | B5:8 G5:4 E5:4 | A5:6 G5:2 F5:4 A5:4 | G5:12 -:4`,
};

const TUNE = [asks, bridge, answers];

/** A slow music box to think to, in the key of the pops. Danger brings in a heartbeat and a clock. */
export const musicBox = (): Track => ({
  beatsAMinute: 76,
  echo: { steps: 3, level: 0.25 },
  parts: [
    { notes: melodyOf(TUNE), voice: plucked("sine", 0.09, 1.6), echoes: true },
    { notes: overChords(TUNE, "C3:14 -:2"), voice: sung("triangle", 0.045, 0.12) },
    { notes: overChords(TUNE, "-:2 G3:4 E4:4 C4:4 G4:2"), voice: plucked("triangle", 0.045, 0.9) },
    { notes: readNotes("E3:1 C3:7"), voice: drum(0.1), inDanger: true },
    { notes: readNotes("-:2 C7:4 G6:2"), voice: plucked("noise", 0.12, 0.04), inDanger: true },
  ],
});

const DANGER = { mostGroups: 3, fewestLoneBubbles: 8 };

/** Few groups are left, among many bubbles that are in none. */
export function isRunningDry(board: Board): boolean {
  const groups = groupsOf(board);
  return groups.length <= DANGER.mostGroups && bubblesLeft(board) - groups.flat().length >= DANGER.fewestLoneBubbles;
}
