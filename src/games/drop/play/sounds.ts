import { TICKS_PER_SECOND } from "../../../core/rules.ts";
import { chime, degreeHz, later } from "../../../platform/sound/phrases.ts";
import type { Sound, Tone } from "../../../platform/sound/tone.ts";

const MAX_POP_NOTES = 7;
const HIGHEST_DEGREE = 11;

/** Climbs a degree for each bubble at first, then more slowly. */
const degreeOf = (groupSize: number): number => Math.min(HIGHEST_DEGREE, Math.round(3 * Math.log2(groupSize / 2)));

export const afterSteps = (steps: number, sound: Sound): Sound => later(sound, steps / TICKS_PER_SECOND);

export const selectSound = (groupSize: number): Sound => [
  { wave: "sine", hz: degreeHz(5 + degreeOf(groupSize)), seconds: 0.05, gain: 0.08 },
];

/** A run of plops that starts higher, and goes on longer, the larger the group. */
export function popSound(groupSize: number): Sound {
  const plops = Array.from({ length: Math.min(groupSize, MAX_POP_NOTES) }, (_, index): Tone => {
    const hz = degreeHz(2 + degreeOf(groupSize) + index);
    return { wave: "sine", hz, toHz: hz * 1.5, at: index * 0.035, seconds: 0.11, gain: 0.3 };
  });
  const snap: Tone = { wave: "noise", hz: 2400, seconds: 0.035, gain: 0.18 };
  const boom: Tone = { wave: "sine", hz: 130, toHz: 55, seconds: 0.35, gain: 0.35 };
  return [snap, ...plops, ...(groupSize >= 12 ? [boom] : [])];
}

export const SOUNDS = {
  fall: [
    { wave: "triangle", hz: 190, toHz: 95, seconds: 0.1, gain: 0.26 },
    { wave: "triangle", hz: 230, toHz: 130, at: 0.06, seconds: 0.07, gain: 0.12 },
  ],
  close: [
    { wave: "noise", hz: 1500, toHz: 450, attackSeconds: 0.05, seconds: 0.17, gain: 0.22 },
    { wave: "triangle", hz: 330, toHz: 220, at: 0.12, seconds: 0.07, gain: 0.22 },
  ],
  undo: [{ wave: "sine", hz: 660, toHz: 300, attackSeconds: 0.03, seconds: 0.16, gain: 0.24 }],
  lone: [{ wave: "triangle", hz: 165, toHz: 140, seconds: 0.09, gain: 0.18 }],
  hint: [chime(11, 0, 0.18, 0.14), chime(13, 0.08, 0.3, 0.14)],
  cleared: [
    ...[5, 7, 8, 10, 12].map((degree, index) => chime(degree, index * 0.09, 0.25, 0.22)),
    ...[0, 8, 12, 15].map((degree) => chime(degree, 0.5, 1.1, 0.14)),
  ],
  noMoves: [chime(4, 0, 0.25, 0.24), chime(2, 0.18, 0.25, 0.24), chime(0, 0.36, 0.6, 0.24)],
} satisfies Record<string, Sound>;
