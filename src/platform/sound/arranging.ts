import { type Note, type Part, readNotes } from "./music.ts";
import type { Tone } from "./tone.ts";

type Voice = Part["voice"];

/** Eight bars: a chord for each, and the melody in the notation of `readNotes`. */
export interface Section {
  chords: string;
  melody: string;
}

/** A verse asks its question the first time and answers it after, so it has two endings. */
export const verse = (chords: string, melody: string, endings: [chords: string, melody: string][]): Section[] =>
  endings.map(([lastChords, lastBars]) => ({ chords: `${chords} ${lastChords}`, melody: `${melody} | ${lastBars}` }));

/** Holds for half of the note, then dies away into the next. */
export const sung =
  (wave: Tone["wave"], gain: number, attackSeconds: number): Voice =>
  (hz, seconds) => ({ wave, hz, gain, attackSeconds, holdSeconds: seconds / 2, seconds: seconds * 1.3 });

export const plucked =
  (wave: Tone["wave"], gain: number, seconds: number): Voice =>
  (hz) => ({ wave, hz, gain, seconds });

export const drum =
  (gain: number): Voice =>
  (hz) => ({ wave: "sine", hz, toHz: hz / 3, gain, seconds: 0.14 });

export const melodyOf = (tune: readonly Section[]): Note[] => tune.flatMap(({ melody }) => readNotes(melody));

const MAJOR_THIRD = 4;

/** Plays a bar that is written over C major on each chord of a tune, moved to the nearest root. */
export function overChords(tune: readonly Section[], bar: string): Note[] {
  const notes = readNotes(bar);
  return tune
    .flatMap(({ chords }) => chords.split(" "))
    .flatMap((chord) => {
      const root = (readNotes(`${chord[0]}0:1`)[0].pitch as number) % 12;
      const shift = root > 7 ? root - 12 : root;
      const flattened = (pitch: number): number => (chord.endsWith("m") && pitch % 12 === MAJOR_THIRD ? 1 : 0);
      return notes.map(({ pitch, steps }) => ({ pitch: pitch && pitch + shift - flattened(pitch), steps }));
    });
}
