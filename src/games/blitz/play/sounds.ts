import { range } from "../../../core/numbers.ts";
import { chime, DEGREES_AN_OCTAVE, degreeHz } from "../../../platform/sound/phrases.ts";
import type { Sound, Tone } from "../../../platform/sound/tone.ts";

const LONGEST_RUN = 10;
const RUN_NOTE_SECONDS = 0.045;
const MAX_STREAK_LIFT = 4;
const MAX_PLINKS = 5;

/** A rising run with a note for each bubble. It starts higher as a streak grows. */
export function pop(bubbles: number, streak: number): Sound {
  const first = DEGREES_AN_OCTAVE + Math.min(streak - 1, MAX_STREAK_LIFT);
  const notes = range(Math.min(bubbles, LONGEST_RUN)).map((note): Tone => {
    const hz = degreeHz(Math.max(0, first + note));
    return { wave: "sine", hz, toHz: hz * 1.12, seconds: 0.13, gain: 0.28, at: note * RUN_NOTE_SECONDS };
  });
  return [{ wave: "noise", hz: 2400, seconds: 0.04, gain: 0.25 }, ...notes];
}

/** Fallen bubbles reaching the ground, the first after `seconds`. */
export const plinks = (bubbles: number, seconds: number): Sound =>
  range(Math.min(bubbles, MAX_PLINKS)).map((note) => chime(14 - note, seconds + note * 0.05, 0.12, 0.1));

/** An attack setting off. A larger one is longer, and climbs higher. */
export function attack(bubbles: number): Sound {
  const size = Math.min(bubbles, LONGEST_RUN * 2);
  const seconds = 0.2 + size * 0.015;
  return [
    { wave: "noise", hz: 500, toHz: 2400, seconds, gain: 0.2, attackSeconds: 0.08 },
    { wave: "triangle", hz: 260, toHz: 520 + size * 40, seconds, gain: 0.14, attackSeconds: 0.05 },
  ];
}

export const SOUNDS = {
  shoot: [
    { wave: "sine", hz: 190, toHz: 620, seconds: 0.12, gain: 0.32 },
    { wave: "noise", hz: 900, toHz: 300, seconds: 0.08, gain: 0.22 },
  ],
  bounce: [{ wave: "triangle", hz: 620, toHz: 840, seconds: 0.06, gain: 0.2 }],
  land: [{ wave: "sine", hz: 330, toHz: 150, seconds: 0.11, gain: 0.36 }],
  swap: [chime(7, 0, 0.06, 0.14), chime(9, 0.05, 0.08, 0.14)],
  megaPop: [
    { wave: "sine", hz: 170, toHz: 55, seconds: 0.35, gain: 0.36 },
    ...[10, 12, 13].map((degree) => chime(degree, 0.28, 0.55, 0.12)),
  ],
  blast: [{ wave: "noise", hz: 700, toHz: 70, seconds: 0.55, gain: 0.8 }],
  special: [10, 13, 15, 17].map((degree, note) => chime(degree, 0.3 + note * 0.06, 0.25, 0.12)),
  warning: [0.12, 0.26].map((at): Tone => ({ wave: "square", hz: 220, seconds: 0.09, gain: 0.05, at })),
  newRow: [
    { wave: "noise", hz: 160, toHz: 320, seconds: 0.42, gain: 0.5, attackSeconds: 0.25 },
    { wave: "triangle", hz: 150, toHz: 62, seconds: 0.3, gain: 0.4, at: 0.38 },
  ],
  levelUp: [
    ...[5, 7, 8, 10, 8].map((degree, note) => chime(degree, 0.3 + note * 0.1, 0.2, 0.24)),
    ...[5, 10, 12, 13].map((degree) => ({ ...chime(degree, 0.82, 0.9, 0.13), holdSeconds: 0.15 })),
  ],
  bigDrop: [8, 10, 12].map((degree, note) => chime(degree, 0.1 + note * 0.05, 0.22, 0.15)),
  bankShot: [13, 15].map((degree, note) => chime(degree, 0.1 + note * 0.07, 0.28, 0.15)),
  finish: [7, 8, 10].map((degree, note) => chime(degree, 0.45 + note * 0.13, 0.2 + note * 0.2, 0.2)),
  arrival: [0, 0.06].map((at): Tone => ({ wave: "square", hz: 196, toHz: 147, seconds: 0.06, gain: 0.06, at })),
  siren: [0, 0.43, 0.86].map(
    (at): Tone => ({ wave: "sawtooth", hz: 440, toHz: 587, seconds: 0.3, holdSeconds: 0.14, gain: 0.06, at }),
  ),
  slam: [
    { wave: "noise", hz: 420, toHz: 110, seconds: 0.22, gain: 0.4 },
    { wave: "triangle", hz: 170, toHz: 58, seconds: 0.28, gain: 0.4 },
  ],
  // A triangle's overtones carry it on a phone's speaker, which has no bass.
  heartbeat: [0, 0.16].map((at): Tone => ({ wave: "triangle", hz: 165, toHz: 82, seconds: 0.15, gain: 0.4 - at, at })),
  hurry: [{ wave: "square", hz: 880, seconds: 0.07, gain: 0.06 }],
  crack: [
    { wave: "noise", hz: 5200, toHz: 2600, seconds: 0.3, gain: 0.3, at: 0.17 },
    { wave: "sine", hz: 140, toHz: 50, seconds: 0.5, gain: 0.3, at: 0.17 },
    ...[19, 17, 20].map((degree, shard) => chime(degree, 0.24 + shard * 0.06, 0.12, 0.06)),
  ],
  gameOver: [
    ...[9, 7, 6].map((degree, note) => chime(degree, 0.2 + note * 0.2, 0.32, 0.24)),
    { ...chime(4, 0.8, 0.9, 0.26), toHz: degreeHz(3), holdSeconds: 0.2 },
    { wave: "sine", hz: 110, toHz: 50, seconds: 0.6, gain: 0.34 },
  ],
} satisfies Record<string, Sound>;
