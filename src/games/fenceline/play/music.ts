import { drum, melodyOf, overChords, plucked, sung } from "../../../platform/sound/arranging.ts";
import { type Part, readNotes, type Track } from "../../../platform/sound/music.ts";
import type { Look } from "../view/looks.ts";
import { type CalledSection, TUNES } from "./tunes.ts";

const kick = drum(0.16);

/** `call` is one bar. */
const whistle = (tune: readonly CalledSection[], call: string): Part => ({
  notes: tune.flatMap(({ called }) => readNotes(called ? `${call} -:48 ${call} -:48` : "-:128")),
  voice: sung("sine", 0.07, 0.03),
  echoes: true,
});

const { day, night, handheld } = TUNES;

/** The first part of each track is its lead, and the second the call. Each is worked out only when it plays. */
export const TRACKS: Readonly<Record<Look, () => Track>> = {
  day: () => ({
    beatsAMinute: 92,
    echo: { steps: 3, level: 0.28 },
    parts: [
      { notes: melodyOf(day), voice: sung("triangle", 0.15, 0.015), echoes: true },
      whistle(day, "B5:3 G5:5 -:8"),
      { notes: overChords(day, "C3:3 -:3 C3:2 G2:3 -:3 G2:2"), voice: sung("triangle", 0.13, 0.006) },
      { notes: overChords(day, "-:4 E4:8 E4:2 G3:2"), voice: plucked("triangle", 0.07, 0.35) },
      { notes: readNotes("C3:8 C3:8"), voice: kick },
      { notes: readNotes("-:4 C7:3 C8:5 C7:2 C8:2"), voice: plucked("noise", 0.09, 0.07) },
      {
        notes: overChords(day, "C4:1 C4:1 G4:1 C4:1 ".repeat(4)),
        voice: plucked("square", 0.03, 0.09),
        inDanger: true,
      },
    ],
  }),
  night: () => ({
    beatsAMinute: 72,
    echo: { steps: 3, level: 0.36 },
    parts: [
      { notes: melodyOf(night), voice: sung("sine", 0.11, 0.025), echoes: true },
      whistle(night, "E6:4 C6:6 -:6"),
      { notes: overChords(night, "C3:12 G2:4"), voice: sung("triangle", 0.09, 0.03) },
      { notes: overChords(night, "-:2 G3:2 C4:2 E4:4 C4:2 G3:4"), voice: plucked("triangle", 0.06, 0.8) },
      { notes: readNotes("-:8 C8:6 G8:2"), voice: plucked("noise", 0.04, 0.16) },
      // A heartbeat.
      { notes: readNotes("E3:1 C3:3"), voice: drum(0.11), inDanger: true },
      { notes: overChords(night, "G5:1 E5:1 ".repeat(8)), voice: plucked("triangle", 0.025, 0.12), inDanger: true },
    ],
  }),
  handheld: () => ({
    beatsAMinute: 104,
    parts: [
      { notes: melodyOf(handheld), voice: sung("pulse", 0.085, 0.004) },
      whistle(handheld, "F#6:2 D6:4 -:10"),
      {
        notes: overChords(handheld, "C3:2 -:1 C3:1 C4:2 C3:2 G2:2 G3:2 E3:2 G3:2"),
        voice: sung("triangle", 0.13, 0.004),
      },
      { notes: readNotes("C3:6 C3:2 C3:8"), voice: kick },
      { notes: readNotes("-:2 C9:2 G6:6 C9:2 G6:2 C9:2"), voice: plucked("noise", 0.12, 0.08) },
      {
        notes: overChords(handheld, "C5:1 E5:1 G5:1 C6:1 ".repeat(4)),
        voice: plucked("square", 0.03, 0.08),
        inDanger: true,
      },
    ],
  }),
};
